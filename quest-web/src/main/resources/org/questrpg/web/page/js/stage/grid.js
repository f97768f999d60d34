// A map or a ring: its tiles, what is particular to some places, and who stands where.
import { useMemo, useState } from "preact/hooks";
import { canAct, isMyMove } from "../room/client.js";
import { useTable } from "../room/context.js";
import { choicesIn, isSame, labelOf, sheetOf } from "../room/lookup.js";
import { Art, Backdrop, drawingOf, likeness, Portrait } from "../ui/art.js";
import { joined } from "../ui/format.js";
import { classes, html } from "../ui/html.js";
import { Dice } from "./dice.js";

/** A map with more tiles along a side scrolls with the first token. */
const TILES_IN_SIGHT = 11;
/** Where tokens stand on a tile that they share. */
const HUDDLE = ["start", "end", "start end", "end start"];

/** @param {Grid} grid */
export const isRing = ({ rows }) => rows.some((row) => row.includes(" "));
/** @param {Grid} grid */
export const scrolls = (grid) => !isRing(grid) && Math.max(grid.rows.length, grid.rows[0].length) > TILES_IN_SIGHT;
/** @param {Spot} spot */
const place = ({ row, column }) => ({ "--row": row, "--column": column });
/** @type {(a: Spot, b: Spot) => boolean} */
const meet = (a, b) => a.row === b.row && a.column === b.column;
/** @type {(grid: Grid, spot: Spot) => Tile | undefined} */
const tileAt = ({ rows, tiles }, { row, column }) => tiles.find(({ symbol }) => symbol === rows[row][column]);

/** @param {{grid: Grid, whole: boolean, onTrade?: () => void}} props */
export function Grid({ grid, whole, onTrade }) {
  const { scene, client, mode } = useTable();
  const { rows, tiles, cells = [], tokens = [] } = grid;
  const [height, width] = [rows.length, rows[0].length];
  const across = scrolls(grid) && !whole ? TILES_IN_SIGHT - 2 : Math.max(height, width);
  const { row, column } = tokens[0]?.spot ?? { row: 0, column: 0 };
  /** @type {(centre: number, size: number) => number} */
  const corner = (centre, size) => Math.max(0, Math.min(size - across, centre - Math.floor(across / 2)));
  const view = { "--across": across, "--wide": Math.min(width, across), "--high": Math.min(height, across) };
  const [pointed, point] = useState(/** @type {Spot | undefined} */ (undefined));
  const terrain = useMemo(
    () => rows.flatMap((symbols, row) => [...symbols].map((_, column) => drawTile(grid, { row, column }, point))),
    [JSON.stringify([rows, tiles, cells.filter(({ picture }) => picture)])],
  );
  const roll = () =>
    scene.heading.kind === "roll" &&
    choicesIn(scene, "main")
      .slice(0, 1)
      .map((it) => client.choose(it));
  const standing = tokens.map(
    ({ who, spot }) => `${who.name} is in row ${spot.row + 1}, column ${spot.column + 1}: ${tileAt(grid, spot)?.name}.`,
  );
  return html`
    <section class=${isRing(grid) ? "grid ring" : "grid map"} aria-label=${isRing(grid) ? "The ring" : "The map"} style=${view}>
      <p class="unseen">${standing.join(" ")}</p>
      ${isRing(grid) && html`<div class="hole" aria-hidden="true" onClick=${roll}><${Backdrop} id="scene-realm" /><p>${mode.title}</p><${Art} picture=${grid.centre} class="centre" /><${Dice} /></div>`}
      <div class="world" style=${{ "--left": corner(column, width), "--top": corner(row, height) }} onMouseLeave=${() => point(undefined)}>
        ${terrain}
        ${cells.map((cell) => html`<${Place} grid=${grid} cell=${cell} onPoint=${point} />`)}
        ${tokens.map((token) => drawToken(grid, token, isSame(token.who, scene.heading.who), onTrade))}
      </div>
      ${pointed && rows[pointed.row] && html`<p class="caption" role="status">${describe(grid, pointed)}</p>`}
    </section>`;
}

/** @type {(grid: Grid, spot: Spot) => string} */
function describe(grid, spot) {
  const tile = tileAt(grid, spot);
  const cell = grid.cells?.find((one) => meet(one.spot, spot));
  return joined(": ", joined(", ", tile?.name, cell?.owner && `${cell.owner.name}'s`), cell?.about ?? tile?.about);
}

/** @type {(grid: Grid, spot: Spot, onPoint?: (spot: Spot) => void) => Children} */
function drawTile(grid, spot, onPoint) {
  const { row, column } = spot;
  const tile = tileAt(grid, spot);
  if (!tile) return null;
  const { name, symbol, ground, solid, pictures = [] } = tile;
  // Scenery varies with the place alone, so that it is the same on every screen.
  const usual = pictures[(row * row * 3 + column * column * 7 + row * column + column) % pictures.length];
  const picture = [grid.cells?.find((cell) => meet(cell.spot, spot))?.picture, usual].find(drawingOf);
  return html`
    <div class=${classes("tile", (row + column) % 2 > 0 && "odd", ground && "plot", solid && "solid")} title=${name}
      style=${{ ...place(spot), "--ground": ground }} onClick=${() => onPoint?.(spot)}>
      ${picture ? html`<${Art} picture=${picture} />` : html`<b>${symbol}</b>`}
    </div>`;
}

/** @param {{grid: Grid, cell: Cell, onPoint: (spot: Spot | undefined) => void}} props */
function Place({ grid, cell: { spot, action, mark, badge, owner, district, picture, dwellers }, onPoint }) {
  const table = useTable();
  const choice = action && isMyMove(table) && table.prompt.scene.choices?.find((one) => one.action === action);
  const holder = owner && sheetOf(table.scene, owner);
  const whole =
    district > 0 && owner && grid.cells?.every((one) => one.district !== district || isSame(owner, one.owner));
  const style = { ...place(spot), "--own": holder && likeness(holder).color, "--district": district };
  const press = () => (choice ? table.client.choose(choice) : onPoint(spot));
  return html`
    <button type="button" class=${classes("cell", choice && "lit", holder && "owned", whole && "whole")} style=${style} onClick=${press}
      tabindex=${choice && choice.group === "cell" ? 0 : -1} aria-disabled=${choice && !canAct(table)} title=${describe(grid, spot)}
      aria-keyshortcuts=${choice && choice.group === "cell" ? choice.key?.toUpperCase() : undefined}
      aria-label=${joined(". ", choice && labelOf(choice), describe(grid, spot))}>
      ${dwellers && html`<i class=${classes("dwellers", picture && "small")}>${dwellers.map((one) => html`<${Art} picture=${one} />`)}</i>`}
      ${mark && html`<b class="mark">${mark}</b>`} ${holder && html`<${Portrait} of=${holder} />`}
      <span>${district > 0 && html`<b class="district">${whole ? "★" : String.fromCharCode(96 + district)}</b>`}${badge && html`<b class="badge">${badge}</b>`}</span>
    </button>`;
}

/**
 * On a ring each has a medallion, and those on one tile make room. On a map they stand together.
 * @type {(grid: Grid, token: Token, moving: boolean, onPress?: () => void) => Children}
 */
function drawToken(grid, token, moving, onPress) {
  const { who, spot } = token;
  const company = grid.tokens?.filter((other) => meet(other.spot, spot)) ?? [];
  const key = `${who.monster} ${who.index}`;
  const hop = `${spot.row} ${spot.column}`;
  if (isRing(grid)) {
    const placeItems = company.length > 1 ? HUDDLE[company.indexOf(token) % HUDDLE.length] : "";
    return html`<div key=${key} class=${classes("token", moving && "moving", placeItems && "huddled")} style=${{ ...place(spot), placeItems }}><${Portrait} key=${hop} of=${token} /></div>`;
  }
  const figures = company.map((one, index) => html`<${Art} key=${`${index} ${hop}`} picture=${likeness(one)} />`);
  return (
    token === company[0] &&
    html`<div key=${key} class=${classes("party", who.monster && "foe")} style=${place(spot)} onClick=${onPress}>${figures}</div>`
  );
}

/**
 * The marked places again, beside the dice that decide among them.
 * @param {{grid: Grid}} props
 */
export const Marked = ({ grid }) => html`
  <ol class="marked" aria-label="Where each roll leads">
    ${grid.cells?.map(
      ({ spot, mark }) =>
        mark &&
        html`<li>${drawTile(grid, spot)}<b class="mark">${mark}</b><span class="unseen">: ${tileAt(grid, spot)?.name}</span></li>`,
    )}
  </ol>`;
