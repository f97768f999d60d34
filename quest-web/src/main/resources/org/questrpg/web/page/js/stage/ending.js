import { useTable } from "../room/context.js";
import { sheetOf } from "../room/lookup.js";
import { Art, Backdrop, likeness, Portrait } from "../ui/art.js";
import { html } from "../ui/html.js";
import { Chart } from "./chart.js";
import { BestRuns } from "./score.js";

const CONFETTI = Array.from({ length: 36 }, (_, piece) => ({ "--n": piece, "--luck": ((piece * 37) % 23) / 23 }));

/** @param {Result} props */
export function Ending({ title, cause, won, ranking = [], totals, chart }) {
  const { scene, room } = useTable();
  const ranks = ranking.map((rank) => ({ ...rank, sheet: sheetOf(scene, rank.who) }));
  // A party that one seat leads wins or loses together.
  const podium = ranks.filter(({ place }) => place === 1 || room.seats.length === 1);
  return html`
    <section class="ending" data-sky=${won ? "dusk" : "night"} aria-label="Result">
      <${Backdrop} id="scene-wilds" />
      ${won && html`<div class="confetti">${CONFETTI.map((style) => html`<i style=${style} />`)}</div>`}
      <h2>${title}</h2>
      ${cause && html`<p>${cause}</p>`}
      <div class="podium">
        ${podium.map(({ sheet }) => html`<span>${won && html`<${Art} id="crown" class="crown" />`}<${Art} picture=${likeness(sheet)} /></span>`)}
      </div>
      <div class="paper">
        <table hidden=${!ranks[0]?.figures}>
          <thead><tr><td />${ranks[0]?.figures?.map(({ name }) => html`<th>${name}</th>`)}</tr></thead>
          <tbody>
            ${ranks.map(
              ({ place, sheet, figures, note }) => html`<tr>
                <th scope="row"><small>${place} </small><${Portrait} of=${sheet} /> ${sheet.name} <small>${note}</small></th>
                ${figures?.map(({ value }) => html`<td>${value}</td>`)}
              </tr>`,
            )}
          </tbody>
        </table>
        ${chart && html`<${Chart} ...${chart} />`}
        ${totals && html`<p class="totals">${totals.map(({ name, value }) => html`<span>${name} <b>${value} </b></span>`)}</p>`}
        <${BestRuns} />
      </div>
    </section>`;
}
