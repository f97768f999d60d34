/** @type {Record<Tile, {name: string, phrase: string, help: string}>} */
export const TILES = {
  start: { name: "Start", phrase: "the start", help: "Pass it or land on it to gain a level." },
  shop: { name: "Shop", phrase: "a shop", help: "Buy, sell, and upgrade your weapon." },
  chest: { name: "Chest", phrase: "the chest", help: "Gold or an item. Rare items come only from here." },
  empty: { name: "Empty tile", phrase: "an empty tile", help: "Use items or change weapon in peace." },
  "sin-m": { name: "1 monster", phrase: "one monster", help: "A battle, for gold and experience." },
  "duo-m": { name: "2 monsters", phrase: "two monsters", help: "A harder battle, for more." },
  "tri-m": { name: "3 monsters", phrase: "three monsters", help: "The hardest battle, for the most." },
};
