// Moves a player's seats to another device. The link's secret is in its fragment, which no proxy or log sees.
import { useEffect, useState } from "preact/hooks";
import { useRoom } from "../room/context.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Invitation } from "./invitation.js";

const MARK = "#move=";
const linkedToken = () => (location.hash.startsWith(MARK) ? location.hash.slice(MARK.length) : "");

export function MoveLink() {
  const { client, room } = useRoom();
  const [open, setOpen] = useState(false);
  if (!room.seats.some((seat) => seat.yours)) return null;
  return html`
    <${Button} onPress=${() => setOpen(true)}>Move to another device<//>
    ${
      open &&
      html`<${Dialog} title="Move to another device" onClose=${() => setOpen(false)}>
        <p>Open this link on the other device. <b>Keep it to yourself:</b> whoever opens it can take your seat.</p>
        <${Invitation} label="Your private link" fragment=${MARK + client.token} />
      <//>`
    }`;
}

/** Asks first, since a messenger that previews the link would otherwise walk off with the seat. */
export function Arrival() {
  const { client, link } = useRoom();
  const [from, setFrom] = useState(linkedToken);
  useEffect(() => {
    window.onhashchange = () => setFrom(linkedToken);
  }, []);
  if (!from) return null;
  const close = () => {
    history.replaceState(null, "", location.search);
    setFrom("");
  };
  const move = () => {
    if (from !== client.token) client.takeSeat({ type: "move-here", from });
    close();
  };
  return html`
    <${Dialog} title="Play on this device?" onClose=${close}>
      <p>Your seat moves to this browser, and the other one goes on as a watcher.</p>
      <${Button} class="primary large" off=${link !== "online"} onPress=${move}>Move my seat here<//>
    <//>`;
}
