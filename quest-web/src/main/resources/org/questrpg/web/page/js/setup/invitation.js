import { useRef, useState } from "preact/hooks";
import { roomQuery } from "../net/api.js";
import { useRoom } from "../room/context.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";

/**
 * The room's link, and how far it reaches.
 * @param {{label?: string, fragment?: string}} props
 */
export function Invitation({ label = "The room's link", fragment = "" }) {
  const { info, room } = useRoom();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const copy = () => {
    field.current?.select();
    // The Clipboard API is missing over plain HTTP, which is how a game on a home network is served.
    setCopied(document.execCommand("copy"));
  };
  return html`
    <div class="invitation">
      <input ref=${field} readonly aria-label=${label} value=${info.share.url + roomQuery(room.room) + fragment} />
      <${Button} onPress=${copy}>${copied ? "Copied" : "Copy"}<//>
    </div>
    ${info.share.advice && html`<p class="note">${info.share.advice}</p>`}`;
}
