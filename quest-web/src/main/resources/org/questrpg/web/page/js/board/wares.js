// The board game's items, in words.
import { itemPicture } from "../art/pictures.js";
import { capitalized, figure, signed, statName } from "../ui/format.js";

const STATS = /** @type {const} */ (["strength", "defense", "agility"]);

/** @type {Record<BoardWeapon["ability"], (power: number) => string>} */
const ABILITIES = {
  none: () => "",
  stun: (power) => `${power}% chance to stun`,
  pierce: (power) => `ignores ${power}% of defense`,
  cleave: (power) => `${power}% carries to other foes`,
  critical: (power) => `${power}% chance of double damage`,
};

/** @type {Record<Consumable["effect"], (item: Consumable) => string>} */
const EFFECTS = {
  heal: ({ amount }) => `Restores ${amount}% of HP`,
  boost: ({ amount = 0, stat = "" }) => `${signed(amount)} ${statName(stat)} for good`,
  escape: () => "Ends a battle",
  damage: ({ amount = 0 }) => `${figure(amount)} damage to every foe`,
};

/** @type {(name: string, upgrades: number) => string} */
export const upgraded = (name, upgrades) => (upgrades > 0 ? `${name} +${upgrades}` : name);

/** @type {(goods: BoardGoods, player: Player, catalog: Catalog | undefined) => Ware} */
function ware(goods, player, catalog) {
  const { item, stats, healing } = goods;
  const common = { name: item.name, picture: itemPicture(item.id, catalog) };
  if (goods.kind === "consumable") {
    return {
      ...common,
      detail: EFFECTS[goods.item.effect](goods.item),
      change: healing ? `+${figure(healing)} HP` : undefined,
    };
  }
  const weapon = goods.item;
  const bonuses = STATS.filter((stat) => weapon[stat] !== 0).map((stat) => `${signed(weapon[stat])} ${stat}`);
  const changes = STATS.flatMap((stat) =>
    stats && stats[stat] !== player.stats[stat]
      ? `${capitalized(stat)} ${figure(player.stats[stat])} → ${figure(stats[stat])}`
      : [],
  );
  const detail = [...bonuses, ABILITIES[weapon.ability](weapon.power)].filter(Boolean).join(", ");
  return { ...common, detail, change: changes.join(" · ") || undefined };
}

/** @type {(row: Player["bag"][number], player: Player, usable: boolean, catalog: Catalog | undefined) => Ware} */
export function bagWare(row, player, usable, catalog) {
  const verb = row.kind === "weapon" ? "equip" : "use";
  const offer = { action: `${verb} ${row.item.id}`, verb: capitalized(verb), refusal: row.refusal?.message };
  return {
    ...ware(row, player, catalog),
    name: upgraded(row.item.name, row.upgrades),
    tag: row.inUse ? "In hand" : row.kind === "consumable" ? `×${row.count}` : undefined,
    offer: usable && !row.inUse ? offer : undefined,
  };
}

/** @type {(view: BoardView, catalog: Catalog | undefined) => Record<string, Ware[]>} */
export function shelves({ players, seat, shop, upgrade }, catalog) {
  const player = players[seat];
  /** @type {(kind: string) => Ware[]} */
  const onSale = (kind) =>
    shop
      .filter((row) => row.kind === kind)
      .map((row) => ({
        ...ware(row, player, catalog),
        tag: row.owned === 0 ? undefined : kind === "weapon" ? "Owned" : `×${row.owned}`,
        offer: { action: `buy ${row.item.id}`, verb: "Buy", price: row.item.price, refusal: row.refusal?.message },
      }));
  const anvil = upgrade && {
    picture: { id: "anvil" },
    name: upgraded(player.weapon.name, player.upgrades),
    detail: `${signed(upgrade.strength)} strength. ${player.upgrades} of ${upgrade.maxUpgrades} upgrades made.`,
    offer: { action: "upgrade", verb: "Upgrade", price: upgrade.price, refusal: upgrade.refusal?.message },
  };
  return {
    Weapons: [...(anvil ? [anvil] : []), ...onSale("weapon")],
    Items: onSale("consumable"),
    Sell: player.bag
      .filter((row) => !row.inUse)
      .map((row) => ({
        ...bagWare(row, player, false, catalog),
        change: undefined,
        offer: { action: `sell ${row.item.id}`, verb: "Sell", price: row.salePrice },
      })),
  };
}
