import { roomQuery } from "../net/api.js";
import { useRoom } from "../room/context.js";
import { CopyField } from "../ui/copy-field.js";
import { html } from "../ui/html.js";

/**
 * The room's link, and how far it reaches.
 * @param {{label?: string, fragment?: string}} props
 */
export function Invitation({ label = "The room's link", fragment = "" }) {
  const { info, room } = useRoom();
  return html`
    <${CopyField} label=${label} value=${info.share.url + roomQuery(room.room) + fragment} />
    ${info.share.advice && html`<p class="note">${info.share.advice}</p>`}`;
}
