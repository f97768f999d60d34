import { render } from "preact";
import { loadArt } from "./art/sprites.js";
import { fetchGameInfo } from "./net/api.js";
import { RoomClient } from "./room/client.js";
import { DeadEnd } from "./screens/dead-end.js";
import { Home } from "./screens/home.js";
import { RoomScreen } from "./screens/room.js";
import { html } from "./ui/html.js";
import { listenForKeys } from "./ui/keys.js";

async function firstScreen() {
  const [info] = await Promise.all([fetchGameInfo(), loadArt()]);
  const room = new URLSearchParams(location.search).get("room");
  document.title = info.catalog.name;
  return room ? html`<${RoomScreen} info=${info} client=${new RoomClient(room)} />` : html`<${Home} info=${info} />`;
}

listenForKeys();
const screen = await firstScreen().catch((error) => html`<${DeadEnd} reason=${error.message} />`);
render(screen, /** @type {HTMLElement} */ (document.getElementById("app")));
