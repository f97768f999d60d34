// The records of org.questrpg.content.scene, whose Javadoc says what each part means. What is empty is left out.

type Who = { monster?: boolean; index: number; id: string; name: string };
type Picture = { ids: string[]; color?: string };
type Words = (string | { text: string; tone?: string; bold?: boolean })[];
type Figure = { name: string; brief?: string; value?: string; before?: string; tone?: string; icon?: string };
type Odds = { chance: number; minDamage: number; maxDamage: number; kills?: boolean; note?: string };
/** Where the rest of a long list is to be had. */
type More = { list: number; total: number };

type Choice = Partial<Record<"action" | "verb" | "name" | "tag" | "detail" | "about" | "key" | "confirm", string>> & {
  group?: "main" | "other" | "leave" | "up" | "down" | "left" | "right" | "cell" | "exit";
  picture?: Picture;
  figures?: Figure[];
  price?: number;
  target?: Who;
  odds?: Odds;
  suggested?: boolean;
  closed?: { message: string };
  errand?: string;
};

type Gauge = { kind: "hp" | "mana" | "xp"; value: number; full: number };
type Status = { name: string; extent?: string; about?: string; harmful?: boolean; picture?: Picture };
type Intent = { name?: string; target?: Who; odds?: Odds; about?: string };
type Sheet = {
  who: Who;
  name: string;
  picture?: Picture;
  note?: string;
  level: number;
  gauges?: Gauge[];
  money?: Figure;
  figures?: Figure[];
  details?: Figure[];
  gear?: string[];
  statuses?: Status[];
  intent?: Intent;
  bag?: Choice[];
  more?: More;
  advice?: string;
  out?: boolean;
  boss?: boolean;
};

type Spot = { row: number; column: number };
type Tile = { symbol: string; name: string; about?: string; ground?: string; pictures?: Picture[]; solid?: boolean };
type CellWords = Partial<Record<"action" | "mark" | "badge" | "about", string>>;
type Cell = CellWords & { spot: Spot; owner?: Who; picture?: Picture; district: number; dwellers?: Picture[] };
type Token = { who: Who; spot: Spot; picture?: Picture };
type Grid = { rows: string[]; tiles: Tile[]; cells?: Cell[]; tokens?: Token[]; theme?: string; centre?: Picture };

type Fight = { round: number; near?: Who[]; far?: Who[]; sky: string; lastRound?: number };
type Shelf = { name: string; wares?: Choice[]; more?: More };
type Shop = { title: string; counters: { customer: Who; shelves: Shelf[] }[] };
type Rank = { place: number; who: Who; figures?: Figure[]; note?: string };
type Chart = { title: string; step: string; series: { who: Who; values: number[] }[] };
type Result = { title: string; cause?: string; won?: boolean; ranking?: Rank[]; totals?: Figure[]; chart?: Chart };

type Score = { points: number; summary: string; share?: string; next?: { label: string; key: string; value: number } };

type Scene = {
  heading: { kind: "travel" | "roll" | "fight" | "shop" | "decide" | "over"; who?: Who; text: string };
  progress?: Figure[];
  sheets?: Sheet[];
  grid?: Grid;
  fight?: Fight;
  shop?: Shop;
  notes?: Words[];
  choices?: Choice[];
  result?: Result;
};

type Banner = { title: string; text?: string; pictures?: Picture[] };
/** A flash or a motion, on one fighter. */
type Effect = { who: Who; motion?: string; text?: string; tone?: string; picture?: Picture };
type Cue =
  | { type: "fight-starts" }
  | ({ type: "move" | "flash" | "refresh" } & Effect)
  | { type: "gauge"; who: Who; kind: Gauge["kind"]; value: number }
  | { type: "roll"; faces: number[] }
  | { type: "walk"; who: Who[]; path?: Spot[] }
  | ({ type: "banner" } & Banner)
  | { type: "play"; sound: string };
type Line = { text?: Words; weight: string; cues?: Cue[] };

type Named = { key: string; label: string; help?: string; min: number; max: number };
type PartyField = Named & { type: "party"; cards: Sheet[]; usual?: string[] };
type Preset = { name: string; value: number };
type CountField = Named & { type: "count"; usual: number; presets?: Preset[]; suggested: number };
type Field = PartyField | CountField | (Named & ({ type: "seats" } | { type: "one-of"; values: string[] }));
type Guide = { rules?: string[] };

type Children = import("preact").ComponentChildren;
