import { useRef, useState } from "preact/hooks";
import { Button } from "./button.js";
import { html } from "./html.js";

/**
 * A line of text, with a button that copies it.
 * @param {{label: string, value: string}} props
 */
export function CopyField({ label, value }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const copy = () => {
    field.current?.select();
    // The Clipboard API is missing over plain HTTP, which is how a game on a home network is served.
    setCopied(document.execCommand("copy"));
  };
  return html`
    <div class="copy-field">
      <input ref=${field} readonly aria-label=${label} value=${value} />
      <${Button} onPress=${copy}>${copied ? "Copied" : "Copy"}<//>
    </div>`;
}
