import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.js";
import { html } from "./html.js";

/**
 * Is open for as long as it is rendered. The browser keeps the focus inside, and hands it back on closing.
 * @param {{title: string, onClose: () => void, children: Children}} props
 */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  /** @param {MouseEvent} event */
  const clickOutside = (event) => event.target === dialog.current && event.detail < 2 && onClose();
  return html`
    <dialog ref=${dialog} aria-label=${title} onClose=${onClose} onClick=${clickOutside}>
      <div class="paper">
        <header>
          <h2>${title}</h2>
          <${Button} class="plain" icon="close" aria-label="Close" onPress=${onClose} />
        </header>
        ${children}
      </div>
    </dialog>`;
}
