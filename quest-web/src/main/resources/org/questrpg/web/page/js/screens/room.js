import { useEffect } from "preact/hooks";
import { GAMES } from "../games.js";
import { recall, remember } from "../memory.js";
import { RoomContext } from "../room/context.js";
import { useStore } from "../store.js";
import { list } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/notice.js";
import { DeadEnd } from "./dead-end.js";
import { Lobby } from "./lobby.js";

/** @import { RoomClient } from "../room/client.js" */

/** @param {{info: GameInfo, client: RoomClient}} props */
export function RoomScreen({ info, client }) {
  const state = useStore(client.store);
  const { link, room, scene, notice } = state;

  const view = scene?.view;
  const cast = view && "heroes" in view ? view.heroes.map((hero) => hero.who) : room?.seats;
  const label = list(cast?.map((one) => one.name) ?? []);
  useEffect(() => {
    if (room && recall(room.room)) remember(room.room, { game: room.phase === "over" ? undefined : info.game, label });
  }, [room, label]);

  if (link === "gone") return html`<${DeadEnd} reason=${notice?.text ?? "This room is closed."} />`;
  const Screen = room?.phase === "lobby" ? Lobby : scene && GAMES[info.game].Play;
  return html`
    <${RoomContext.Provider} value=${{ ...state, client, info }}>
      ${Screen ? html`<${Screen} />` : html`<main class="loading">Joining the room…</main>`}
    <//>
    <${Notice} notice=${notice} />
    <div role="alert">${link === "offline" && html`<p class="offline">Offline. Trying to rejoin…</p>`}</div>`;
}
