import { html } from "../ui/html.js";

export const FACES = [1, 2, 3, 4, 5, 6];

/** The cells of a 3×3 grid that hold each face's pips. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** The turns about x and y, in degrees, that bring each face to the front. */
const TURNS = [
  [0, 0],
  [-90, 0],
  [0, -90],
  [0, 90],
  [90, 0],
  [0, 180],
];

/**
 * A cube that tumbles at each throw, because each throw adds whole turns to where it must end up.
 * @param {Scene["die"]} props
 */
export function Die({ face, throws }) {
  const [x, y] = TURNS[face - 1];
  return html`
    <div class="die" aria-hidden="true" data-throw=${throws === 0 ? undefined : throws % 2}>
      <div style=${{ transform: `rotateX(${x + throws * 720}deg) rotateY(${y + throws * 360}deg)` }}>
        ${TURNS.map(
          ([sideX, sideY], side) => html`
            <span style=${{ "--x": `${-sideX}deg`, "--y": `${-sideY}deg` }}>
              ${[...PIPS[side]].map(Number).map((cell) => html`<i style=${{ gridArea: `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` }} />`)}
            </span>`,
        )}
      </div>
    </div>`;
}
