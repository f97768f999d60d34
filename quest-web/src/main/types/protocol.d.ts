// The bodies and messages of docs/online.md.

type Catalog = { name: string; rules: { encounterPercent?: number } } & Record<string, unknown>;
type Options = { layout?: string; heroes?: string[]; goalLevel?: number; mapSize?: number };
type QuestChoices = {
  heroes: Hero[];
  defaultParty: string[];
  maxHeroes: number;
  goalLevel: number;
  mapSize: number;
  minMapSize: number;
  maxMapSize: number;
  lengths: { name: string; goalLevel: number }[];
};
type Offering<Game, Choices> = {
  game: Game;
  choices: Choices;
  minSeats: number;
  maxSeats: number;
  bots: string[];
  share: { url: string; reach: string; advice?: string };
  catalog: Catalog;
};
type BoardInfo = Offering<"board", { layouts: string[] }>;
type QuestInfo = Offering<"quest", QuestChoices>;
type GameInfo = BoardInfo | QuestInfo;

type SeatRequest = { kind: "local" | "remote" | "bot"; name?: string; bot?: string };
type Seat = {
  name: string;
  kind: "person" | "open" | "bot";
  bot?: string;
  yours: boolean;
  host: boolean;
  present: boolean;
  auto: boolean;
  reopened?: boolean;
};
type Room = {
  room: string;
  phase: "lobby" | "playing" | "over";
  options: Options;
  pace: "slow" | "normal" | "fast";
  watchers: number;
  uploaded: boolean;
  you: { host: boolean; mayDownload: boolean };
  seats: Seat[];
  clock?: number;
  millisLeft?: number;
  lastResult?: string;
};
type Prompt = { step: number; seat: number; legal: string[]; errands: string[]; view: View };
type Forecast = { win: number; escape: number; lose: number };

type ServerMessage =
  | GameEvent
  | ({ type: "room" } & Room)
  | ({ type: "prompt" } & Prompt)
  | { type: "catalog"; catalog: Catalog }
  | { type: "log"; events: GameEvent[] }
  | { type: "reply"; input: string; step: number; action?: string; forecast?: Forecast }
  | { type: "rejected"; input?: string; code: string; reason: string }
  | { type: "start" | "end" | "accepted" | "pong" };
