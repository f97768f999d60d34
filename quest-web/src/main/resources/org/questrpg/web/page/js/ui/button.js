import { Art } from "./art.js";
import { classes, html } from "./html.js";

/**
 * @typedef {object} ButtonProps
 * @property {() => void} onPress
 * @property {Children} [children]
 * @property {string} [class]
 * @property {string | Picture} [icon]
 * @property {string} [keys] shortcuts, apart by spaces; the first is shown
 * @property {boolean} [off]
 * @property {boolean} [repeats] whether quick presses each count
 */

/**
 * A button that is `off` keeps the focus, which a disabled one would drop at every move.
 * @param {ButtonProps} props
 */
export function Button({ onPress, children, class: name, icon, keys, off, repeats, ...rest }) {
  /** @param {MouseEvent} event */
  const click = (event) => {
    // The server can answer between the halves of a double click, which would then count as two choices.
    if (!off && (repeats || event.detail !== 2)) onPress();
  };
  return html`
    <button type="button" class=${classes("button", name)} aria-disabled=${Boolean(off)} aria-keyshortcuts=${keys}
      data-repeats=${repeats || undefined} onClick=${click} ...${rest}>
      ${icon && html`<${Art} ...${typeof icon === "string" ? { id: icon } : { picture: icon }} class="icon" />`}
      ${children}
      ${keys && html`<kbd aria-hidden="true">${keys.split(" ")[0].replace("Arrow", "")}</kbd>`}
    </button>`;
}

/**
 * One of a few, as radio buttons that look like tabs.
 * @template T
 * @param {{label: string, labelled?: boolean, options: {value: T, text: Children}[], value: T, onPick: (value: T) => void, off?: boolean}} props
 */
export const Switch = ({ label, labelled, options, value, onPick, off }) => html`
  <div class="field" role="radiogroup" aria-label=${label}>
    ${labelled && html`<span>${label}</span>`}
    <div class="switch">
    ${options.map(
      (option) => html`
        <label>
          <input type="radio" class="unseen" name=${label} checked=${option.value === value} disabled=${off}
            onChange=${() => onPick(option.value)} />
          ${option.text}
        </label>`,
    )}
    </div>
  </div>`;
