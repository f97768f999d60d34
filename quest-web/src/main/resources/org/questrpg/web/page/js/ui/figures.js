import { Art, drawingOf, Icon } from "./art.js";
import { figure, joined } from "./format.js";
import { classes, html } from "./html.js";

/**
 * A bar. The value may be above `full`, as a hero's HP can be.
 * @param {Gauge} props
 */
function Meter({ kind, value, full }) {
  const share = full > 0 ? Math.min(1, value / full) : 0;
  const label = { hp: "HP", mana: "Mana", xp: "XP" }[kind];
  return html`
    <span class=${classes("meter", kind, kind === "hp" && share <= 0.3 && "low")} style=${{ "--share": share }}>
      <span>${label} </span><span>${figure(value)}/${figure(full)} </span>
    </span>`;
}

/** @param {{gauges?: Gauge[]}} props */
export const Meters = ({ gauges }) =>
  html`<span class="meters">${gauges?.map((gauge) => html`<${Meter} ...${gauge} />`)}</span>`;

/**
 * A figure beside its icon. Its name is then for screen readers and the pointer, unless it is `spelled`.
 * @param {Figure & {spelled?: boolean}} props
 */
export const Stat = ({ name, brief, value, before, tone, icon, spelled }) => html`
  <span class="stat" title=${joined(", was ", name, before)} data-tone=${before && tone}>
    ${icon && html`<${Icon} id=${icon} />`}
    <span class=${icon && !spelled ? "unseen" : "stat-name"}>${icon || spelled ? name : brief} </span>
    <b>${spelled && before && `${before} → `}${value} </b>
  </span>`;

/** @param {{figures?: Figure[], spelled?: boolean}} props */
export const Stats = ({ figures, spelled }) =>
  figures && html`<span class="stats">${figures.map((one) => html`<${Stat} ...${one} spelled=${spelled} />`)}</span>`;

/**
 * What a choice would change, each as a gain or a loss.
 * @param {{figures?: Figure[]}} props
 */
export const Changes = ({ figures }) =>
  figures &&
  html`<small class="change">
    ${figures.map(({ name, before, value, tone }) => html`<span data-tone=${tone}>${name} ${joined(" → ", before, value)} </span>`)}
  </small>`;

/**
 * Statuses in brief. Many of them go by their icons, and the sheet that a tap opens says what each does.
 * @param {{statuses?: Status[]}} props
 */
export const Statuses = ({ statuses }) =>
  statuses &&
  html`<span class="statuses">
    ${statuses.map(
      ({ name, extent, about, harmful, picture }) => html`
        <span data-harmful=${harmful} title=${joined(": ", joined(", ", name, extent), about)}>
          <${Art} picture=${picture} class="icon" />
          <span class=${statuses.length > 2 && drawingOf(picture) ? "unseen" : undefined}>${name} </span>${extent?.match(/×?\d+/)?.[0]}
        </span>`,
    )}
  </span>`;

/** @param {{words?: Words}} props */
export const Sentence = ({ words = [] }) =>
  words.map((part) =>
    typeof part === "string" ? part : html`<${part.bold ? "b" : "span"} data-tone=${part.tone}>${part.text}<//>`,
  );
