/** @type {(a: Who, b: Who | undefined) => boolean} */
export const isSame = (a, b) => a.monster === b?.monster && a.index === b.index;

/**
 * The hero, monster or item with an id.
 * @param {Catalog | undefined} catalog
 * @param {string} id
 * @param {string[]} [sections] where to look, if not everywhere
 * @returns {{id: string, name: string, section: string, [field: string]: unknown} | undefined}
 */
export function findEntry(catalog, id, sections = Object.keys(catalog ?? {})) {
  for (const section of sections) {
    const entries = catalog?.[section];
    const entry = Array.isArray(entries) && entries.find((candidate) => candidate.id === id);
    if (entry) return { ...entry, section };
  }
  return undefined;
}

/** @param {Battle} battle */
export const opponents = ({ actor, attackers, defenders }) =>
  attackers.some((fighter) => isSame(fighter.who, actor)) ? defenders : attackers;

/** @param {Seat} seat */
export function describeSeat({ kind, bot, yours, present, host, reopened }) {
  if (kind === "open") return "Open seat";
  if (kind === "bot") return `Bot (${bot})`;
  const person = yours ? "This screen" : present ? "Online" : "Away";
  return [person, host && "host", bot && "a bot stands in", reopened && "seat reopened"].filter(Boolean).join(", ");
}
