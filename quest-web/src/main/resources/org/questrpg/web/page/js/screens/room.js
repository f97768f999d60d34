import { useEffect } from "preact/hooks";
import { remember } from "../memory.js";
import { RoomContext } from "../room/context.js";
import { modeOf } from "../room/lookup.js";
import { Arrival } from "../setup/move.js";
import { useStore } from "../store.js";
import { Table } from "../table/table.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/notice.js";
import { DeadEnd } from "./dead-end.js";
import { Lobby } from "./lobby.js";

/** @import { RoomClient } from "../room/client.js" */

/** @param {{info: GameInfo, client: RoomClient}} props */
export function RoomScreen({ info, client }) {
  const state = useStore(client.store);
  const { link, room, prompt, notice, turnedAway } = state;

  const mode = modeOf(info, room?.mode);
  const label = prompt?.summary ?? room?.seats.map((seat) => seat.name).join(", ");
  useEffect(() => {
    const plays = room?.phase !== "over" && (room?.you.host || room?.seats.some((seat) => seat.yours));
    if (room) remember(room.room, { game: plays ? room.mode : undefined, label });
  }, [room, label]);

  if (link === "gone") return html`<${DeadEnd} reason=${turnedAway ?? "This room is closed."} />`;
  const trouble =
    link === "silent"
      ? "The server is not answering…"
      : link === "offline" && (turnedAway ?? "Offline. Trying to rejoin…");
  const Screen = room?.phase === "lobby" ? Lobby : prompt && Table;
  return html`
    <${RoomContext.Provider} value=${{ ...state, client, info, mode }}>
      ${Screen ? html`<${Screen} /><${Arrival} />` : html`<main class="loading" role="status">${trouble || "Joining the room…"}</main>`}
    <//>
    <${Notice} notice=${notice} />
    <div role="alert">${Screen && trouble && html`<p class="offline">${trouble}</p>`}</div>`;
}
