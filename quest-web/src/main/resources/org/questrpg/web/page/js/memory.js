// What this browser remembers: its settings, its best runs, and its token for each room.
import { Store } from "./store.js";

/** @typedef {{token: string, game?: string, label?: string, seen: number}} Visit */

const PREFIX = "quest.1.";
const ROOM = "room.";
const BEST = "best.";
const RUNS_KEPT = 10;
export const NO_STORAGE = "Allow this site to store data: that is how it knows your seat.";

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {object} value
 * @returns {boolean} false where the browser forbids storage or has run out of it
 */
function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {Store<{muted: boolean, shortcuts: boolean, name: string, mode?: string}>} */
export const settings = new Store({ muted: false, shortcuts: true, name: "", ...read("settings") });
settings.follow((state) => write("settings", state));

/**
 * @param {string} room
 * @returns {Visit | undefined}
 */
const recall = (room) => read(ROOM + room);

/**
 * Each room has a key of its own, so that tabs in different rooms cannot overwrite each other's tokens.
 * @param {string} room
 * @param {Partial<Visit>} visit
 */
export const remember = (room, visit) => write(ROOM + room, { ...recall(room), ...visit, seen: Date.now() });

/**
 * This browser's token for a room. It is drawn here, and stored before it is ever used, so that all tabs are one player
 * and no lost answer can leave a seat that nobody holds. It is never deleted: a server that knows no such room may only
 * have been started on the wrong folder.
 * @param {string} room
 * @returns {string | undefined} nothing where it cannot be stored
 */
export function tokenFor(room) {
  const draw = () =>
    crypto.getRandomValues(new Uint8Array(32)).reduce((hex, byte) => hex + byte.toString(16).padStart(2, "0"), "");
  if (!recall(room)?.token) remember(room, { token: draw() });
  return recall(room)?.token;
}

/**
 * The rooms of some games in which this browser plays, the latest first.
 * @param {string[]} games
 * @returns {(Visit & {room: string})[]}
 */
export function visits(games) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + ROOM))
      .map((key) => key.slice((PREFIX + ROOM).length))
      .map((room) => ({ room, ...read(ROOM + room) }))
      .filter((visit) => games.includes(visit.game))
      .sort((a, b) => b.seen - a.seen);
  } catch {
    return [];
  }
}

/**
 * Adds a finished game to a mode's best, unless it is there already.
 * @template {{id: string, points: number}} Run
 * @param {string} mode
 * @param {Run} run
 * @returns {Run[]} the best first
 */
export function keepRun(mode, run) {
  /** @type {Run[]} */
  const earlier = read(BEST + mode) ?? [];
  const all = earlier.some(({ id }) => id === run.id) ? earlier : [...earlier, run];
  const best = all.toSorted((a, b) => b.points - a.points).slice(0, RUNS_KEPT);
  write(BEST + mode, best);
  return best;
}
