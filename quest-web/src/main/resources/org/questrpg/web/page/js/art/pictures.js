// Chooses a drawing for each fighter and item. What a mod adds gets its family's, in a colour made from its id.
import { findEntry } from "../room/lookup.js";
import { isDrawn } from "./sprites.js";

export const SEAT_COLORS = ["#e8504a", "#3f8cf0", "#35b06b", "#b268e8"];

export const SPELL_MARKS = { fire: "flame", ice: "snowflake", lightning: "bolt" };

/** @type {Map<string, string>} */
const ITEMS = new Map(
  Object.entries({
    sword: "weapon-sword",
    hammer: "weapon-hammer",
    spear: "weapon-spear",
    "war-axe": "weapon-axe",
    dagger: "weapon-dagger",
    potion: "potion #f2555a",
    "hi-potion": "potion-great #f2555a",
    elixir: "potion-great #ffc94a",
    "smoke-bomb": "smoke",
    "fire-bomb": "bomb #c9463d",
    "thunder-scroll": "scroll",
    "giants-brew": "potion #e08a2e",
    "wind-feather": "feather",
    "hunting-knife": "weapon-dagger",
    "short-sword": "weapon-sword",
    "yew-longbow": "weapon-bow",
    "bearded-axe": "weapon-axe",
    "boar-spear": "weapon-spear",
    "moonsteel-saber": "weapon-saber",
    "thunder-maul": "weapon-hammer",
    "wyrmbone-glaive": "weapon-glaive",
    "starfall-blade": "weapon-starblade",
    worldsplitter: "weapon-greatsword",
    "padded-coat": "armor-cloth",
    "leather-jerkin": "armor-leather",
    "ring-mail": "armor-mail #b4c0d2",
    "scale-hauberk": "armor-mail #c9a062",
    "knights-plate": "armor-plate #cfd8e6",
    "runed-cuirass": "armor-plate #7b8fe0",
    "dragonhide-mantle": "armor-mail #3f9b72",
    "aegis-of-dawn": "armor-plate #ffc94a",
    "healing-draught": "potion #f2555a",
    "great-healing-draught": "potion-great #f2555a",
    "phoenix-draught": "potion-great #ff8a2e",
    "mana-tonic": "potion #5aa9ff",
    "ox-blood": "potion #8e2a3c",
    "owls-eye": "potion #b06be0",
    quicksilver: "potion #9be6c8",
    "heros-feast": "potion-great #8fca5a",
  }),
);

/** @type {Record<string, string>} */
const FAMILIES = {
  weapons: "blade",
  armors: "armor",
  potions: "potion",
  heal: "potion",
  boost: "potion-great",
  escape: "smoke",
  damage: "bomb",
};

/** @param {string} id */
function colorOf(id) {
  const hue = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  return `hsl(${hue} 55% 56%)`;
}

/** @type {(group: string, id: string, family: string) => Picture} */
const ownOrFamily = (group, id, family) => ({
  id: `${group}-${isDrawn(`${group}-${id}`) ? id : family}`,
  color: colorOf(id),
});

/** @type {(seat: number) => Picture} */
export const playerPicture = (seat) => ({ id: `player-${seat}`, color: SEAT_COLORS[seat] });

/** @type {(hero: Hero) => Picture} */
export const heroPicture = (hero) => ownOrFamily("hero", hero.who.id, hero.class);

/** @type {(id: string, kind?: string) => Picture} */
export const monsterPicture = (id, kind = "unknown") => ownOrFamily("monster", id, kind);

/** @type {(id: string, catalog: Catalog | undefined) => Picture} */
export function itemPicture(id, catalog) {
  const known = ITEMS.get(id)?.split(" ");
  if (known) return { id: known[0], color: known[1] };
  const entry = findEntry(catalog, id, ["weapons", "armors", "potions", "spells", "items"]);
  if (entry?.element) return { id: `spell-${entry.element}` };
  return { id: FAMILIES[String(entry?.effect ?? entry?.section)] ?? "bag", color: colorOf(id) };
}
