// What flashes by. The log says the same in words, so screen readers are spared it.
import { useTable } from "../room/context.js";
import { isSame } from "../room/lookup.js";
import { Art } from "../ui/art.js";
import { html } from "../ui/html.js";

/** @param {Who} who */
export const useEffectsOn = (who) => useTable().scene.effects.filter((effect) => isSame(effect.who, who));

/** @param {{who: Who}} props */
export const Effects = ({ who }) => html`
  <span class="effects" aria-hidden="true">
    ${useEffectsOn(who).map(
      ({ key, kind, text, picture }) =>
        html`<span key=${key} data-effect=${kind}>${picture && html`<${Art} ...${picture} />`}${text}</span>`,
    )}
  </span>`;

/** @param {Banner} props */
export const Banner = ({ title, text, pictures = [] }) => html`
  <div class="banner" aria-hidden="true">
    ${pictures.length > 0 && html`<div class="prize">${pictures.map((picture) => html`<${Art} ...${picture} />`)}</div>`}
    <p><b>${title}</b>${text}</p>
  </div>`;
