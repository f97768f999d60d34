import { playerPicture } from "../art/pictures.js";
import { useTable } from "../room/context.js";
import { Art, Backdrop, Portrait } from "../ui/art.js";
import { list } from "../ui/format.js";
import { classes, html } from "../ui/html.js";
import { Die } from "./die.js";
import { TILES } from "./tiles.js";

/** Where tokens stand on a tile that they share, in tiles from its middle. */
const HUDDLE = [
  [-0.21, -0.21],
  [0.21, 0.21],
  [0.21, -0.21],
  [-0.21, 0.21],
];

/**
 * The column and row of a tile, clockwise from the top left.
 * @type {(position: number, tiles: number) => [number, number]}
 */
function cell(position, tiles) {
  const side = tiles / 4;
  const along = position % side;
  /** @type {[number, number][]} */
  const edges = [
    [along, 0],
    [side, along],
    [side - along, side],
    [0, side - along],
  ];
  return edges[Math.floor(position / side)];
}

/** @param {{view: BoardView}} props */
export function Ring({ view }) {
  const { scene, catalog, client } = useTable();
  const { ring } = view;
  const players = view.players.filter((player) => !player.out);
  /** @param {number} position */
  const standingOn = (position) => players.filter((player) => player.position === position);

  /** @type {(tile: Tile, position: number) => Children} */
  const drawTile = (tile, position) => {
    const [column, row] = cell(position, ring.length);
    const names = list(standingOn(position).map(({ who }) => who.name));
    return html`
      <li data-tile=${tile} title=${TILES[tile].name} style=${{ gridArea: `${row + 1} / ${column + 1}` }}>
        <${Art} id=${`tile-${tile}`} /><span class="unseen">${TILES[tile].name}${names && `: ${names}`}</span>
      </li>`;
  };

  /** @param {Player} player */
  const drawToken = (player) => {
    const { who, position } = player;
    const company = standingOn(position);
    const [column, row] = cell(position, ring.length);
    const [right, down] = company.length > 1 ? HUDDLE[company.indexOf(player)] : [0, 0];
    return html`
      <div key=${who.index} class=${classes("token", company.length > 1 && "huddled", who.index === view.turn && "moving")}
        style=${{ "--column": column + right, "--row": row + down }}>
        <${Portrait} key=${position} picture=${playerPicture(who.index)} />
      </div>`;
  };

  return html`
    <div class="ring" style=${{ "--across": ring.length / 4 + 1 }}>
      <div class="realm" aria-hidden="true" onClick=${() => view.phase === "roll" && client.act("roll")}>
        <${Backdrop} id="scene-realm" /><p>${catalog?.name}</p><${Die} ...${scene.die} />
      </div>
      <ol aria-label="The ring, from the start">${ring.map(drawTile)}</ol>
      ${players.map(drawToken)}
    </div>`;
}
