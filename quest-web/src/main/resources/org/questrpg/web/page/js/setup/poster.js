import { Art, Backdrop, drawingOf } from "../ui/art.js";
import { html } from "../ui/html.js";
import { partyOf } from "./fields.js";

/**
 * The game's name over a picture of its cast.
 * @param {{mode: Mode, options: Options}} props
 */
export function Poster({ mode: { title, pitch, cover = [], fields }, options }) {
  // A party that has been chosen stands in place of the cover's own.
  const party = fields?.find((field) => field.type === "party");
  const chosen = party
    ? partyOf(party, options).map((id) => party.cards.find(({ who }) => who.id === id)?.picture)
    : [];
  const others = cover.filter(
    (picture) => !party?.cards.some((card) => drawingOf(card.picture) === drawingOf(picture)),
  );
  return html`
    <section class="poster">
      <${Backdrop} id="scene-realm" />
      <h1>${title}</h1>
      <p>${pitch}</p>
      <div class="cast">${[...chosen, ...others].map((picture) => html`<${Art} picture=${picture} />`)}</div>
    </section>`;
}
