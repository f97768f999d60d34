const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const ROUGH = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const LIST = new Intl.ListFormat("en-GB");

export const WEAKENS = { fire: "defense", ice: "damage", lightning: "dodge chance" };

/** @param {number} value */
export const figure = (value) => (Math.abs(value) < 1e6 ? NUMBER : SHORT).format(value);

/** @param {number} value */
export const hundredths = (value) => figure(value / 100);

/** @param {number} chance in hundredths of a percent */
export const percent = (chance) => `${ROUGH.format(chance / 100)}%`;

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${figure(-value)}` : `+${figure(value)}`);

/** @type {(low: number, high: number) => string} */
export const range = (low, high) => (low === high ? figure(low) : `${figure(low)}–${figure(high)}`);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} words */
export const list = (words) => LIST.format(words);

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} stat */
export const statName = (stat) => (stat === "hp" ? "HP" : stat);
