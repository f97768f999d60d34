import { joined } from "../ui/format.js";

/** @type {(a: Who, b: Who | undefined) => boolean} */
export const isSame = (a, b) => a.index === b?.index && a.monster === b.monster;

/** @type {(scene: Scene, who: Who) => Sheet} */
export const sheetOf = ({ sheets }, who) =>
  sheets?.find((sheet) => isSame(sheet.who, who)) ?? { who, name: who.name, level: 0 };

/** @param {Scene} scene */
export const people = ({ sheets = [] }) => sheets.filter(({ who }) => !who.monster);

/**
 * The heroes or the players, and any monster that has a token on the grid.
 * @param {Scene} scene
 */
export const roster = ({ sheets = [], grid }) =>
  sheets.filter(({ who }) => !who.monster || grid?.tokens?.some((token) => isSame(token.who, who)));

/** @param {Choice} choice */
export const labelOf = ({ verb, name }) => joined(" ", verb, name);

/** @type {(scene: Scene, ...groups: Choice["group"][]) => Choice[]} */
export const choicesIn = ({ choices = [] }, ...groups) => choices.filter(({ group }) => groups.includes(group));

/**
 * What is on each customer's shelves and in each bag.
 * @type {(scene: Scene) => {owner: Who, rows: Choice[]}[]}
 */
export const holdings = ({ shop, sheets = [] }) => [
  ...(shop?.counters ?? []).map((at) => ({ owner: at.customer, rows: at.shelves.flatMap(({ wares = [] }) => wares) })),
  ...sheets.map(({ who, bag = [] }) => ({ owner: who, rows: bag })),
];

/** @type {(info: GameInfo, id: string | undefined) => Mode} */
export const modeOf = ({ modes }, id) => modes.find((mode) => mode.id === id) ?? modes[0];

/** @type {(mode: Mode) => {min: number, max: number}} */
export const seatRange = ({ fields }) => fields?.find((field) => field.type === "seats") ?? { min: 1, max: 1 };

/** @param {Seat} seat */
export function describeSeat({ kind, bot, yours, present, host, reopened }) {
  if (kind === "open") return "Open seat";
  if (kind === "bot") return `Bot (${bot})`;
  const person = yours ? "This screen" : present ? "Online" : "Away";
  return joined(", ", person, host && "host", bot && "a bot stands in", reopened && "seat reopened");
}
