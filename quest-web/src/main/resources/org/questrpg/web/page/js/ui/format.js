const CERTAIN = 10_000;
const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const ROUGH = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** @param {number} value */
export const figure = (value) => (Math.abs(value) < 1e6 ? NUMBER : SHORT).format(value);

/** @param {number} chance in hundredths of a percent */
export const percent = (chance) => `${ROUGH.format(chance / 100)}%`;

/** @param {Odds} odds */
export const isCertain = ({ chance }) => chance >= CERTAIN;

/** @param {Odds} odds */
export const damage = ({ minDamage: low, maxDamage: high }) => (low === high ? "" : `${figure(low)}–`) + figure(high);

/**
 * The chance and the damage. What is certain and harms nobody has no figures worth reading.
 * @param {Odds} odds
 */
export const chances = (odds) =>
  odds.maxDamage > 0
    ? odds.chance < CERTAIN
      ? `${percent(odds.chance)} to hit for ${damage(odds)}`
      : `${damage(odds)} damage`
    : odds.chance < CERTAIN && `${percent(odds.chance)} chance`;

/** @type {(separator: string, ...parts: unknown[]) => string} */
export const joined = (separator, ...parts) => parts.filter(Boolean).join(separator);

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
