// The views and events of quest-core, as JSON. Only what the page reads is listed.

type Who = { monster: boolean; index: number; id: string; name: string };
type Refusal = { reason: string; message: string };
type Outcome = { ending: string; winners: number[] };
type Chance = { chance: number; minDamage: number; maxDamage: number };
type Odds = Chance & { action: string; target?: Who };
type Threat = Chance & { attacker: Who; target: Who };
type Fighter = { who: Who; level: number; hp: number; fullHp: number; stunned: boolean };
type Battle = {
  round: number;
  actor: Who;
  attackers: Fighter[];
  defenders: Fighter[];
  choices: Odds[];
  threats: Threat[];
};
type Item = { id: string; name: string; price: number };

type Stats = { strength: number; defense: number; agility: number };
type BoardWeapon = Item & Stats & { ability: "none" | "stun" | "pierce" | "cleave" | "critical"; power: number };
type Consumable = Item & { effect: "heal" | "boost" | "escape" | "damage"; stat?: string; amount?: number };
type BoardGoods = ({ kind: "weapon"; item: BoardWeapon } | { kind: "consumable"; item: Consumable }) & {
  stats?: Stats;
  healing?: number;
  refusal?: Refusal;
};
type Tile = "start" | "shop" | "chest" | "empty" | "sin-m" | "duo-m" | "tri-m";
type Player = {
  who: Who;
  out: boolean;
  position: number;
  laps: number;
  level: number;
  hp: number;
  fullHp: number;
  stats: Stats;
  gold: number;
  experience: number;
  experienceNeeded: number;
  weapon: BoardWeapon;
  upgrades: number;
  bag: (BoardGoods & { count: number; upgrades: number; salePrice: number; inUse: boolean })[];
  orderRolls: number[];
};
type BoardView = {
  ring: Tile[];
  round: number;
  maxRounds: number;
  monsterLevel: number;
  duelLevel: number;
  phase: "roll" | "shop" | "rest" | "battle" | "vote" | "over";
  turn: number;
  seat: number;
  order: number[];
  players: Player[];
  battle?: Battle;
  monsters: { who: Who; stats: Stats }[];
  shop: (BoardGoods & { owned: number })[];
  upgrade?: { price: number; strength: number; maxUpgrades: number; refusal?: Refusal };
  proposer?: number;
  mayProposeEnd: boolean;
  outcome?: Outcome;
};

type SpellElement = "fire" | "ice" | "lightning";
type QuestItem = Item & { level: number };
type QuestGoods =
  | { kind: "weapon"; item: QuestItem & { damage: number; hands: number } }
  | { kind: "armor"; item: QuestItem & { reduction: number } }
  | { kind: "potion"; item: QuestItem & { raises: string[]; amount: number } }
  | { kind: "spell"; item: QuestItem & { element: SpellElement; minDamage: number; maxDamage: number; mana: number } };
type Change = { before: number; after: number };
type QuestStack = QuestGoods & { count: number; salePrice: number; inUse: boolean; change: Change; refusal?: Refusal };
type Hero = {
  who: Who;
  class: string;
  level: number;
  hp: number;
  fullHp: number;
  mana: number;
  fullMana: number;
  experience: number;
  experienceNeeded: number;
  strength: number;
  dexterity: number;
  agility: number;
  money: number;
  attack: number;
  reduction: number;
  dodge: number;
  weapon?: QuestItem;
  armor?: QuestItem;
  bag: QuestStack[];
};
type QuestMonster = {
  who: Who;
  kind: string;
  damage: number;
  fullDamage: number;
  defense: number;
  fullDefense: number;
  dodge: number;
  fullDodge: number;
};
type QuestView = {
  map: string[];
  row: number;
  column: number;
  stepsToMarket: number;
  goalLevel: number;
  fightsWon: number;
  fightsLost: number;
  heroes: Hero[];
  battle?: Battle;
  monsters: QuestMonster[];
  market: (QuestGoods & { offers: { owned: number; change: Change; refusal?: Refusal }[] })[];
  outcome?: Outcome;
};

type View = BoardView | QuestView;

type Named = { who: Who; item: string; itemName: string };
type Sides = { attackers: Who[]; defenders: Who[] };

/** The fields of each event, by its name. */
type EventFields = {
  note: { text: string };
  "battle-started": Sides;
  hit: { attacker: Who; target: Who; damage: number; hp: number };
  missed: { attacker: Who; target: Who };
  hurt: { target: Who; damage: number; hp: number };
  fell: { who: Who };
  stunned: { who: Who };
  "lost-action": { who: Who };
  escaped: { who: Who };
  "battle-ended": Sides & { result: "attackers-won" | "defenders-won" | "escaped"; rounds: number };
  bought: Named & { price: number; money: number };
  sold: Named & { price: number; money: number };
  equipped: Named;
  rewarded: { who: Who; money: number; experience: number };
  "leveled-up": { who: Who; level: number; hp: number };

  "turn-started": { who: Who; round: number };
  rolled: { who: Who; die: number; from: number; to: number; tile: Tile };
  "passed-start": { who: Who };
  crowded: { who: Who };
  "found-gold": { who: Who; source: "chest" | "drop"; amount: number; money: number };
  "found-item": Named & { source: "chest" | "drop"; kept: boolean; gold: number };
  upgraded: Named & { upgrades: number; price: number };
  used: Named & { effect: Consumable["effect"] };
  healed: { who: Who; amount: number; hp: number };
  boosted: { who: Who; stat: string; amount: number };
  critical: { who: Who };
  cleaved: { who: Who };
  "flee-failed": { who: Who };
  "gold-lost": { who: Who; amount: number };
  resigned: { who: Who };
  eliminated: { who: Who };
  "end-proposed": { who: Who };
  voted: { who: Who; agrees: boolean };
  "game-ended": { winners: Who[]; round: number };

  moved: { direction: string; row: number; column: number; terrain: string };
  drank: Named & { raises: string[]; amount: number; hp: number; mana: number };
  "spell-cast": Named & { element: SpellElement; target: Who; mana: number };
  weakened: { who: Who; element: SpellElement; before: number; after: number };
  regained: { who: Who; hpGained: number; manaGained: number; hp: number; mana: number };
  exhausted: { round: number };
  revived: { who: Who; hp: number };
  "coins-lost": { who: Who; amount: number };
  "goal-reached": { who: Who; level: number };
};
type GameEvent = { [Name in keyof EventFields]: { type: "event"; event: Name } & EventFields[Name] }[keyof EventFields];

/** What to do for some of the events. A newer server's other events are passed over. */
type ByEvent<Result, Context = void> = {
  [Name in keyof EventFields]?: (event: EventFields[Name], context: Context) => Result;
};
