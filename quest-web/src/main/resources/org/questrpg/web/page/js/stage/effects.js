// What flashes by. The log says the same in words, so screen readers are spared it.
import { useTable } from "../room/context.js";
import { isSame } from "../room/lookup.js";
import { Art } from "../ui/art.js";
import { html } from "../ui/html.js";

/** @param {Who} who */
export const useEffectsOn = (who) => useTable().effects?.filter((effect) => isSame(effect.who, who)) ?? [];

/** @param {{who: Who}} props */
export const Effects = ({ who }) => html`
  <span class="effects" aria-hidden="true">
    ${useEffectsOn(who).map(
      ({ key, motion, text, tone, picture }) =>
        (!motion || motion === "glow") &&
        html`<span key=${key} data-effect=${motion ?? (text ? "words" : "burst")} data-tone=${tone}><${Art} picture=${picture} />${text}</span>`,
    )}
  </span>`;

/** @param {Banner} props */
export const Banner = ({ title, text, pictures = [] }) => html`
  <div class="banner" aria-hidden="true">
    ${pictures.length > 0 && html`<div class="prize">${pictures.map((picture) => html`<${Art} picture=${picture} />`)}</div>`}
    <p><b>${title}</b>${text}</p>
  </div>`;
