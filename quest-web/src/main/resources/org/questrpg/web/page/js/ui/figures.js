import { Icon } from "./art.js";
import { figure } from "./format.js";
import { classes, html } from "./html.js";

/**
 * A bar. The value may be above `full`, as a hero's HP can be.
 * @param {{kind: "hp" | "mana" | "xp", value: number, full: number}} props
 */
export function Meter({ kind, value, full }) {
  const share = full > 0 ? Math.min(1, value / full) : 0;
  const label = { hp: "HP", mana: "Mana", xp: "XP" }[kind];
  return html`
    <span class=${classes("meter", kind, kind === "hp" && share <= 0.3 && "low")} style=${{ "--share": share }}>
      <span>${label} </span><span>${figure(value)}/${figure(full)} </span>
    </span>`;
}

/** @type {Record<string, string>} */
const MARKS = {
  Strength: "weapon-sword",
  Attack: "weapon-sword",
  Damage: "weapon-sword",
  Defense: "shield",
  Armor: "shield",
  Agility: "feather",
  Dodge: "feather",
  Dexterity: "eye",
  Mana: "drop",
  Gold: "coin",
  Coins: "coin",
};

/**
 * A figure beside its mark. Its name is for screen readers and the pointer, unless it is `spelled`.
 * @param {Figure & {spelled?: boolean}} props
 */
export const Stat = ({ name, value, lowered, spelled }) => html`
  <span class=${classes("stat", lowered && "lowered")} title=${name}>
    <${Icon} id=${MARKS[name]} />
    <span class=${spelled ? "stat-name" : "unseen"}>${name} </span>
    <b>${typeof value === "number" ? figure(value) : value} </b>
  </span>`;
