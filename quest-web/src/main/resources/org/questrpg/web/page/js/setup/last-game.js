import { useRoom } from "../room/context.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";

/** What a rematch has replaced, for whoever was away at the end. */
export function LastGame() {
  const { client, room } = useRoom();
  if (!room.lastResult) return null;
  return html`
    <div class="last-game">
      <p>${room.lastResult}</p>
      <${Button} icon="download" onPress=${() => client.download("last-save")}>Its save<//>
    </div>`;
}
