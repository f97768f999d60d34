import { GAMES } from "../games.js";
import { Art, Backdrop } from "../ui/art.js";
import { html } from "../ui/html.js";

/**
 * The game's name over a picture of its cast.
 * @param {{info: GameInfo, options: Options}} props
 */
export function Poster({ info, options }) {
  const { tagline, cast } = GAMES[info.game];
  return html`
    <section class="poster">
      <${Backdrop} id="scene-realm" />
      <h1>${info.catalog.name}</h1>
      <p>${tagline}</p>
      <div class="cast">${cast(info, options).map((picture) => html`<${Art} key=${picture.id} ...${picture} />`)}</div>
    </section>`;
}
