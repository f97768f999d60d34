// The Quest's items, in words.
import { itemPicture } from "../art/pictures.js";
import { capitalized, figure, list, range, statName, WEAKENS } from "../ui/format.js";

const SHELVES = { Weapons: "weapon", Armor: "armor", Potions: "potion", Spells: "spell" };

/**
 * What an item is, and the name of the figure that it changes.
 * @type {(goods: QuestGoods) => [string, string]}
 */
function describe({ kind, item }) {
  switch (kind) {
    case "weapon":
      return [`${figure(item.damage)} damage, ${item.hands === 1 ? "one hand" : "two hands"}`, "Attack"];
    case "armor":
      return [`Takes ${figure(item.reduction)} off each blow`, "Armor"];
    case "potion":
      return [`+${figure(item.amount)} ${list(item.raises.map(statName))}`, capitalized(statName(item.raises[0]))];
    case "spell":
      return [
        `${range(item.minDamage, item.maxDamage)} damage for ${figure(item.mana)} mana, lowers ${WEAKENS[item.element]}`,
        "Average blow",
      ];
  }
}

/** @type {(goods: QuestGoods, change: Change, catalog: Catalog | undefined) => Ware} */
function ware(goods, { before, after }, catalog) {
  const [detail, changed] = describe(goods);
  const change = before === after ? undefined : `${changed} ${figure(before)} → ${figure(after)}`;
  return { name: goods.item.name, picture: itemPicture(goods.item.id, catalog), detail, change };
}

/** @type {(row: QuestStack, hero: Hero, catalog: Catalog | undefined) => Ware} */
export function bagWare(row, hero, catalog) {
  const verb = row.kind === "potion" ? "drink" : "equip";
  const offer = {
    action: `${verb} ${hero.who.id} ${row.item.id}`,
    verb: capitalized(verb),
    refusal: row.refusal?.message,
  };
  return {
    ...ware(row, row.change, catalog),
    tag: row.inUse ? "In use" : row.kind === "potion" ? `×${row.count}` : undefined,
    offer: row.inUse || row.kind === "spell" ? undefined : offer,
  };
}

/** @type {(view: QuestView, hero: Hero, catalog: Catalog | undefined) => Record<string, Ware[]>} */
export function shelves({ market }, hero, catalog) {
  /** @type {(row: QuestView["market"][number]) => Ware} */
  const onSale = (row) => {
    const { owned, change, refusal } = row.offers[hero.who.index];
    const goods = ware(row, change, catalog);
    return {
      ...goods,
      detail: `Level ${row.item.level} · ${goods.detail}`,
      tag: owned === 0 ? undefined : row.kind === "potion" ? `×${owned}` : "Owned",
      offer: {
        action: `buy ${hero.who.id} ${row.item.id}`,
        verb: "Buy",
        price: row.item.price,
        refusal: refusal?.message,
      },
    };
  };
  return {
    ...Object.fromEntries(
      Object.entries(SHELVES).map(([name, kind]) => [name, market.filter((row) => row.kind === kind).map(onSale)]),
    ),
    Sell: hero.bag.map((row) => ({
      ...bagWare(row, hero, catalog),
      change: undefined,
      offer: { action: `sell ${hero.who.id} ${row.item.id}`, verb: "Sell", price: row.salePrice },
    })),
  };
}
