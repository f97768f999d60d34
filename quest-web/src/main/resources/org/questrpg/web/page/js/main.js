import { render } from "preact";
import { fetchGameInfo } from "./net/api.js";
import { RoomClient } from "./room/client.js";
import { DeadEnd } from "./screens/dead-end.js";
import { Home } from "./screens/home.js";
import { RoomScreen } from "./screens/room.js";
import { loadArt } from "./ui/art.js";
import { html } from "./ui/html.js";
import { listenForKeys } from "./ui/keys.js";

async function firstScreen() {
  const [info] = await Promise.all([fetchGameInfo(), loadArt()]);
  await loadArt(info.modes.flatMap((mode) => mode.art ?? []));
  for (const href of info.modes.flatMap((mode) => mode.styles ?? [])) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  }
  const room = new URLSearchParams(location.search).get("room");
  document.title = info.modes[0].title;
  return room ? html`<${RoomScreen} info=${info} client=${new RoomClient(room)} />` : html`<${Home} info=${info} />`;
}

listenForKeys();
const screen = await firstScreen().catch((error) => html`<${DeadEnd} reason=${error.message} />`);
render(screen, /** @type {HTMLElement} */ (document.getElementById("app")));
