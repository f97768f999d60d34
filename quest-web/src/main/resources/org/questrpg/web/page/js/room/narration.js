// The log's sentence for each event.
import { TILES } from "../board/tiles.js";
import { figure, hundredths, list, statName, WEAKENS } from "../ui/format.js";

/** @param {Who[]} side */
const names = (side) => list(side.map((who) => who.name));

/** @param {string} source */
const where = (source) => (source === "chest" ? "in the chest" : "among the spoils");

/** @type {ByEvent<string | undefined, string>} */
const SENTENCES = {
  "battle-started": ({ attackers, defenders }) =>
    `${defenders[0].monster ? "Battle" : "Duel"}: ${names(attackers)} against ${names(defenders)}.`,
  hit: (e) => `${e.attacker.name} hits ${e.target.name} for ${figure(e.damage)}, leaving ${figure(e.hp)} HP.`,
  missed: (e) => `${e.attacker.name} misses ${e.target.name}.`,
  hurt: (e) => `${e.target.name} loses ${figure(e.damage)} HP, leaving ${figure(e.hp)}.`,
  fell: (e) => `${e.who.name} falls.`,
  stunned: (e) => `${e.who.name} is stunned.`,
  "lost-action": (e) => `${e.who.name} is too dazed to act.`,
  escaped: (e) => `${e.who.name} gets away.`,
  "battle-ended": ({ result, attackers, defenders }) =>
    result === "escaped" ? undefined : `Victory for ${names(result === "attackers-won" ? attackers : defenders)}.`,
  bought: (e) => `${e.who.name} buys ${e.itemName} for ${figure(e.price)}.`,
  sold: (e) => `${e.who.name} sells ${e.itemName} for ${figure(e.price)}.`,
  equipped: (e) => `${e.who.name} equips ${e.itemName}.`,
  rewarded: (e, currency) =>
    `${e.who.name} earns ${figure(e.money)} ${currency} and ${figure(e.experience)} experience.`,
  "leveled-up": (e) => `${e.who.name} reaches level ${e.level}!`,

  "turn-started": (e) => `Round ${e.round}: ${e.who.name}`,
  rolled: (e) => `${e.who.name} rolls ${e.die} and lands on ${TILES[e.tile].phrase}.`,
  "passed-start": (e) => `${e.who.name} completes a lap.`,
  crowded: (e) => `${e.who.name} joins a crowd, so no battle starts.`,
  "found-gold": (e) => `${e.who.name} finds ${figure(e.amount)} gold ${where(e.source)}.`,
  "found-item": (e) =>
    `${e.who.name} finds ${e.itemName} ${where(e.source)}${e.kept ? "" : `, has no room, and takes ${figure(e.gold)} gold`}.`,
  upgraded: (e) => `${e.who.name} upgrades ${e.itemName} to +${e.upgrades} for ${figure(e.price)}.`,
  used: (e) => `${e.who.name} uses ${e.itemName}.`,
  healed: (e) => `${e.who.name} regains ${figure(e.amount)} HP.`,
  boosted: (e) => `${e.who.name} gains ${figure(e.amount)} ${statName(e.stat)} for good.`,
  critical: (e) => `${e.who.name} lands a critical blow!`,
  cleaved: (e) => `${e.who.name}'s blow cleaves through.`,
  "flee-failed": (e) => `${e.who.name} fails to get away.`,
  "gold-lost": (e) => `${e.who.name} gives up ${figure(e.amount)} gold.`,
  resigned: (e) => `${e.who.name} resigns.`,
  eliminated: (e) => `${e.who.name} is out of the game.`,
  "end-proposed": (e) => `${e.who.name} proposes to end the game.`,
  voted: (e) => `${e.who.name} ${e.agrees ? "agrees" : "refuses, and play goes on"}.`,
  "game-ended": (e) => `${names(e.winners)} ${e.winners.length > 1 ? "share the win" : "wins"} in round ${e.round}!`,

  moved: (e) => `The party moves ${e.direction}${e.terrain === "market" ? ", to a market" : ""}.`,
  drank: (e) => `${e.who.name} drinks ${e.itemName}: +${figure(e.amount)} ${list(e.raises.map(statName))}.`,
  "spell-cast": (e) => `${e.who.name} casts ${e.itemName} at ${e.target.name}.`,
  weakened: (e) =>
    `${e.who.name}'s ${WEAKENS[e.element]} falls from ${hundredths(e.before)} to ${hundredths(e.after)}.`,
  regained: (e) => `${e.who.name} regains ${figure(e.hpGained)} HP and ${figure(e.manaGained)} mana.`,
  exhausted: (e) => `Round ${e.round}: exhaustion wears everyone down.`,
  revived: (e) => `${e.who.name} is back up, with ${figure(e.hp)} HP.`,
  "coins-lost": (e) => `${e.who.name} loses ${figure(e.amount)} coins.`,
  "goal-reached": (e) => `${e.who.name} has reached level ${e.level}. The quest is won!`,
};

const TONES = {
  heading: ["turn-started", "battle-started"],
  good: ["leveled-up", "rewarded", "found-gold", "found-item", "game-ended", "goal-reached", "critical"],
  bad: ["fell", "eliminated", "resigned", "coins-lost", "gold-lost", "exhausted"],
  quiet: ["moved", "regained", "missed", "weakened"],
};

/**
 * @param {GameEvent} event
 * @param {Catalog | undefined} catalog
 * @returns {Omit<LogLine, "key"> | undefined}
 */
export function narrate(event, catalog) {
  const currency = catalog?.game === "board" ? "gold" : "coins";
  const text = SENTENCES[event.event]?.(/** @type {never} */ (event), currency);
  const [tone] = Object.entries(TONES).find(([, events]) => events.includes(event.event)) ?? ["plain"];
  return text === undefined ? undefined : { text, tone };
}
