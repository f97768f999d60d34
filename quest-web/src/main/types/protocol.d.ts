// The bodies and messages of docs/protocol.md.

type Options = Record<string, string[] | number | string>;
type Mode = {
  id: string;
  title: string;
  pitch?: string;
  suggested?: boolean;
  daily?: boolean;
  cover?: Picture[];
  fields?: Field[];
  bots: string[];
  art?: string[];
  styles?: string[];
};
type GameInfo = { modes: Mode[]; picked: boolean; share: { url: string; advice?: string } };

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
  mode: string;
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
type Prompt = {
  step: number;
  seat: number;
  errands?: string[];
  summary: string;
  scene: Scene;
  score?: Score;
  helped?: boolean;
};
type Forecast = { win: number; escape: number; lose: number };

type ServerMessage =
  | ({ type: "room" } & Room)
  | ({ type: "prompt" } & Prompt)
  | { type: "start"; guide?: Guide }
  | { type: "log" | "lines"; lines?: Line[] }
  | { type: "more"; step: number; list: number; rows?: Choice[] }
  | { type: "reply"; step: number; action?: string; choice?: Choice; forecast?: Forecast }
  | { type: "rejected"; input?: string; code: string; reason: string }
  | { type: "end" | "accepted" | "pong" };
