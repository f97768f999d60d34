import { useMemo, useState } from "preact/hooks";
import { isMyMove } from "../room/client.js";
import { useTable } from "../room/context.js";
import { Art } from "../ui/art.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";

export const BLOCKED = "#";
export const MARKET = "M";

export const DIRECTIONS = [
  { name: "up", down: -1, right: 0, keys: "W ArrowUp" },
  { name: "left", down: 0, right: -1, keys: "A ArrowLeft" },
  { name: "right", down: 0, right: 1, keys: "D ArrowRight" },
  { name: "down", down: 1, right: 0, keys: "S ArrowDown" },
];

/** A larger map scrolls with the party. */
const TILES_IN_SIGHT = 9;
const OBSTACLES = ["mountain", "forest", "mountain", "pond", "forest"];
const GREENERY = ["tuft", "flowers", "tuft", "pebbles", "tuft"];
const AWNINGS = ["#e2483d", "#3b74d9", "#e08a2e", "#8f5fd0", "#e2483d"];

/** @param {{view: QuestView, characters: Character[], onMarket: () => void}} props */
export function WorldMap({ view, characters, onMarket }) {
  const table = useTable();
  const { map, row, column } = view;
  const size = map.length;
  const [whole, setWhole] = useState(false);
  const across = whole ? size : Math.min(size, TILES_IN_SIGHT);
  /** @param {number} centre */
  const corner = (centre) => Math.max(0, Math.min(size - across, centre - Math.floor(across / 2)));
  const terrain = useMemo(() => html`<${Terrain} map=${map} />`, [map.join()]);
  const steps = isMyMove(table) ? DIRECTIONS.filter(({ name }) => table.prompt.legal.includes(`move ${name}`)) : [];

  return html`
    <div class="map" style=${{ "--size": size, "--across": across, "--left": corner(column), "--top": corner(row) }}>
      <div class="world" role="img" aria-label=${`The map, ${size} by ${size}. The party is in row ${row + 1}, column ${column + 1}.`}>
        ${terrain}
        ${steps.map(
          ({ name, down, right }) => html`
            <div key=${name} class="step" style=${{ "--row": row + down, "--column": column + right }}
              onClick=${() => table.client.act(`move ${name}`)} />`,
        )}
        <div class="party" style=${{ "--row": row, "--column": column }} onClick=${() => view.market.length > 0 && onMarket()}>
          ${characters.map(({ picture }) => html`<${Art} key=${`${picture.id} ${row} ${column}`} ...${picture} />`)}
        </div>
      </div>
      ${
        size > TILES_IN_SIGHT &&
        !view.battle &&
        html`<${Button} icon="chart" keys="Z" aria-pressed=${whole} onPress=${() => setWhole(!whole)}>Whole map<//>`
      }
    </div>`;
}

/** @param {{map: string[]}} props */
const Terrain = ({ map }) => html`
  <svg class="art terrain" viewBox=${`0 0 ${map.length * 100} ${map.length * 100}`}>
    ${map.flatMap((tiles, row) => [...tiles].map((tile, column) => drawTile(tile, row, column)))}
  </svg>`;

/** @type {(tile: string, row: number, column: number) => Children} */
function drawTile(tile, row, column) {
  // Scenery varies with the place alone, so that it is the same on every screen.
  const variety = (row * row * 3 + column * column * 7 + row * column + column) % OBSTACLES.length;
  const [ground, drawing] =
    tile === BLOCKED
      ? ["blocked", OBSTACLES[variety]]
      : tile === MARKET
        ? ["market", "stall"]
        : ["common", GREENERY[variety]];
  return html`
    <g class=${ground} transform=${`translate(${column * 100} ${row * 100})`} color=${AWNINGS[variety]}>
      <rect width="100" height="100" class=${(row + column) % 2 ? "odd" : "even"} />
      ${ground !== "common" && html`<rect class="plot" x="5" y="5" width="90" height="90" rx="20" />`}
      <use href=${`#${drawing}`} transform=${ground === "market" ? "translate(16 13) scale(.68)" : "translate(5 2) scale(.9)"} />
    </g>`;
}
