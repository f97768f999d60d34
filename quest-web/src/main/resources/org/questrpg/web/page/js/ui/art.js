import { request } from "../net/api.js";
import { classes, html } from "./html.js";

const STOCK = ["controls", "items", "places", "heroes", "creatures", "dragons", "exoskeletons", "spirits"];
const SEAT_COLORS = ["#e8504a", "#3f8cf0", "#35b06b", "#b268e8"];

/** Puts sheets of drawings into the page, where drawings can use each other and outlast a lost connection. */
export async function loadArt(urls = STOCK.map((sheet) => `art/${sheet}.svg`)) {
  const sheets = await Promise.all(urls.map(async (url) => (await request(url)).text()));
  const drawings = sheets.map((text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
  // Of two drawings with one id the first is used, so a game's own go before the stock.
  document.getElementById("sprites")?.prepend(...drawings);
}

/** @param {Picture | undefined} picture */
export const drawingOf = (picture) => picture?.ids.find((id) => document.getElementById(id) instanceof SVGElement);

/**
 * Somebody's picture, with a stock figure and a colour where the game gives none.
 * @type {(one: {who: Pick<Who, "index" | "monster">, picture?: Picture}) => Picture}
 */
export const likeness = ({ who, picture }) => ({
  ids: [...(picture?.ids ?? []), who.monster ? "monster-unknown" : `player-${who.index % SEAT_COLORS.length}`],
  color: picture?.color ?? SEAT_COLORS[who.index % SEAT_COLORS.length],
});

/**
 * A drawing, if there is one. It is decoration: the text beside it says what it shows.
 * @param {{picture?: Picture, id?: string, class?: string, box?: string}} props
 */
export const Art = ({ picture, id = drawingOf(picture), class: name, box = "0 0 100 100" }) =>
  id &&
  html`<svg class=${classes("art", name)} viewBox=${box} color=${picture?.color} aria-hidden="true">
    <use href=${`#${id}`} width="100" height="100" />
  </svg>`;

/** @param {{id: string}} props */
export const Icon = ({ id }) => html`<${Art} id=${id} class="icon" />`;

/**
 * Somebody's head, in a medallion.
 * @param {{of: Parameters<typeof likeness>[0]}} props
 */
export const Portrait = ({ of }) => html`
  <span class="portrait" style=${{ "--own": likeness(of).color }}>
    <${Art} picture=${likeness(of)} box=${of.who.monster ? undefined : "23 4 56 56"} />
  </span>`;

/**
 * Scenery that fills its parent.
 * @param {{id: string, box?: string}} props
 */
export const Backdrop = ({ id, box = "0 0 400 400" }) => html`
  <svg class="art backdrop" viewBox=${box} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <use href=${`#${id}`} />
  </svg>`;
