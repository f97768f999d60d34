import { Art, Backdrop } from "../ui/art.js";
import { html } from "../ui/html.js";

const CONFETTI = Array.from({ length: 36 }, (_, piece) => piece);

/**
 * The winner's screen.
 * @param {{title: string, text: string, winners: Character[], children: Children}} props
 */
export const Ending = ({ title, text, winners, children }) => html`
  <section class="ending" aria-label="Result">
    <${Backdrop} id="scene-wilds" />
    <div class="confetti">${CONFETTI.map((piece) => html`<i style=${{ "--n": piece, "--luck": ((piece * 37) % 23) / 23 }} />`)}</div>
    <h2>${title}</h2>
    <p>${text}</p>
    <div class="podium">
      ${winners.map(({ picture }) => html`<span><${Art} id="crown" class="crown" /><${Art} ...${picture} /></span>`)}
    </div>
    <div class="paper">${children}</div>
  </section>`;
