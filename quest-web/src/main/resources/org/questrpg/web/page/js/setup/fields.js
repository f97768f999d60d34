// What is chosen before play: the mode, and a control for each of its fields.
import { Art, likeness } from "../ui/art.js";
import { Switch } from "../ui/button.js";
import { Stats } from "../ui/figures.js";
import { capitalized } from "../ui/format.js";
import { html } from "../ui/html.js";

/** @type {(field: PartyField, options: Options) => string[]} */
export const partyOf = ({ key, usual = [] }, options) => /** @type {string[] | undefined} */ (options[key]) ?? usual;

/** @type {(mode: Mode) => Options} */
export const suggestedOptions = ({ fields = [] }) =>
  Object.fromEntries(fields.flatMap((field) => (field.type === "count" ? [[field.key, field.suggested]] : [])));

/** @param {{modes: Mode[], mode: Mode, onPick: (id: string) => void, off?: boolean}} props */
export const Modes = ({ modes, mode, onPick, off }) =>
  modes.length > 1 &&
  html`<div class="modes" role="radiogroup" aria-label="Mode">
    ${modes.map(
      ({ id, title, pitch, suggested }) => html`
        <label class="pick">
          <input type="radio" class="unseen" name="mode" checked=${id === mode.id} disabled=${off} onChange=${() => onPick(id)} />
          <b>${title} ${suggested && html`<span class="tag">Suggested</span>`}</b><small>${pitch}</small>
        </label>`,
    )}
  </div>`;

/** @param {{mode: Mode, options: Options, onChange: (options: Options) => void, off?: boolean}} props */
export const Fields = ({ mode: { fields = [] }, options, onChange, off }) =>
  fields.map((field) => {
    const { key, label, help } = field;
    const onPick = (/** @type {Options[string]} */ value) => onChange({ ...options, [key]: value });
    if (field.type === "seats") return null;
    if (field.type === "party") return party(field, partyOf(field, options), onPick, off);
    const value = options[key] ?? (field.type === "count" ? field.usual : field.values[0]);
    const named =
      field.type === "count"
        ? presets(field)
        : field.values.map((value) => ({ value, text: capitalized(value.replaceAll("-", " ")) }));
    return named
      ? html`<div title=${help}><${Switch} label=${label} labelled options=${named} value=${value} off=${off} onPick=${onPick} /></div>`
      : html`<label class="field">
          <span>${label}</span>
          <input type="number" aria-label=${label} min=${field.min} max=${field.max} value=${value} disabled=${off}
            onChange=${(/** @type {{currentTarget: HTMLInputElement}} */ edit) => onPick(Number(edit.currentTarget.value))} />
          <small>${help}</small>
        </label>`;
  });

/** @param {CountField} field */
function presets({ presets, usual }) {
  // A catalog's own value may be none of those with a name.
  const own = presets?.some(({ value }) => value === usual) ? [] : [{ name: "standard", value: usual }];
  return presets
    ?.concat(own)
    .map(({ name, value }) => ({ value, text: html`<span>${capitalized(name)} <small>${value}</small></span>` }));
}

/** @type {(field: PartyField, chosen: string[], onPick: (ids: string[]) => void, off?: boolean) => Children} */
function party({ label, help, min, max, cards }, chosen, onPick, off) {
  /** @param {Sheet} card */
  const drawCard = (card) => {
    const place = chosen.indexOf(card.who.id);
    const toggle = () => onPick(place < 0 ? [...chosen, card.who.id].slice(-max) : chosen.toSpliced(place, 1));
    return html`
      <label class="pick member" title=${card.advice}>
        <input type="checkbox" class="unseen" checked=${place >= 0} disabled=${off} onChange=${toggle} />
        <${Art} picture=${likeness(card)} />
        <span class="title"><b>${card.name} </b><small>${capitalized(card.note ?? "")} </small></span>
        <${Stats} figures=${card.figures} />
        ${place >= 0 && html`<span class="number" aria-hidden="true">${place + 1}</span>`}
      </label>`;
  };
  const latest = cards.find(({ who }) => who.id === chosen.at(-1));
  const legend = cards[0].figures?.filter(({ icon }) => icon).map(({ name, icon }) => ({ name, icon }));
  return html`
    <h2 title=${help}>${label} <small>${min < max ? "up to" : "pick"} ${max}</small></h2>
    <div class="members" role="group" aria-label=${label}>${cards.map(drawCard)}</div>
    <p class="legend" aria-hidden="true"><${Stats} figures=${legend} spelled /></p>
    ${latest?.advice && html`<p class="note" role="status"><b>${latest.name}: </b>${latest.advice}</p>`}`;
}
