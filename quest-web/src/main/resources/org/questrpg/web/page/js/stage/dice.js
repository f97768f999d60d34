import { useTable } from "../room/context.js";
import { html } from "../ui/html.js";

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

/** The dice as they last fell. */
export function Dice() {
  const { dice, scene } = useTable();
  const { faces, throws } = dice ?? { faces: scene.heading.kind === "roll" ? [5] : [], throws: 0 };
  return html`<div class=${dice?.fresh ? "dice thrown" : "dice"} aria-hidden="true">${faces.map((face) => html`<${Die} face=${face} throws=${throws} />`)}</div>`;
}

/**
 * A cube that tumbles at each throw, because each throw adds whole turns to where it must end up.
 * @param {{face: number, throws: number}} props
 */
function Die({ face, throws }) {
  const [x, y] = TURNS[face - 1] ?? TURNS[0];
  return html`
    <div class="die">
      <div style=${{ transform: `rotateX(${x + throws * 720}deg) rotateY(${y + throws * 360}deg)` }}>
        ${TURNS.map(
          ([sideX, sideY], side) => html`
            <span style=${{ "--x": `${-sideX}deg`, "--y": `${-sideY}deg` }}>
              ${face > PIPS.length ? html`<b>${face}</b>` : [...PIPS[side]].map(Number).map((cell) => html`<i style=${{ gridArea: `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` }} />`)}
            </span>`,
        )}
      </div>
    </div>`;
}
