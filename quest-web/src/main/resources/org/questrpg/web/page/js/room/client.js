import { NO_STORAGE, tokenFor } from "../memory.js";
import { downloadSave, roomPath } from "../net/api.js";
import { RoomSocket } from "../net/socket.js";
import { play } from "../sound.js";
import { Store } from "../store.js";
import { Playback } from "./playback.js";

/**
 * @typedef {object} RoomState
 * @property {"connecting" | "online" | "silent" | "offline" | "gone"} link
 * @property {string} [turnedAway] why the server ended the connection
 * @property {number} [deadline] when the turn clock runs out, by `performance.now`
 * @property {Room} [room]
 * @property {Catalog} [catalog]
 * @property {Prompt} [prompt] the one on screen, which trails the server's while events play
 * @property {Scene} [scene]
 * @property {LogLine[]} log
 * @property {boolean} playing whether events are being shown
 * @property {number[]} [errands] the seats at this screen that were on an errand when the action being shown was made
 * @property {number} tempo the share of their usual time that animations take
 * @property {boolean | "seat"} waiting whether an action, or a request for a seat, is on its way to the server
 * @property {{step: number, action: string}} [hint]
 * @property {{step: number, forecast: Forecast}} [odds]
 * @property {{text: string}} [notice]
 */

/**
 * The seats at this screen that are on an errand.
 * @param {RoomState} state
 */
const onErrand = ({ room }) => room?.seats.flatMap((seat, index) => (seat.yours && seat.auto ? [index] : [])) ?? [];

/**
 * Whether a bot is seen to run an errand for this screen. The server ends one before its last action has been shown.
 * @param {RoomState} state
 */
export const isOnAuto = (state) => onErrand(state).length > 0 || Boolean(state.errands?.length);

/**
 * Whether the prompt on screen is for somebody at this screen, even if input is held back for the moment.
 * @param {RoomState} state
 */
export function isMyMove({ room, prompt, errands }) {
  if (!prompt || errands?.includes(prompt.seat)) return false;
  const seat = room?.seats[prompt.seat];
  return Boolean(seat?.yours && !seat.bot && !seat.auto && !prompt.view.outcome);
}

/** @param {RoomState} state */
export const canAct = (state) => isMyMove(state) && state.link === "online" && !state.playing && !state.waiting;

/** This page's side of one room: what the server has said, and what can be said to it. */
export class RoomClient {
  /** @type {Store<RoomState>} */
  store = new Store(
    /** @type {RoomState} */ ({ link: "connecting", log: [], playing: false, tempo: 1, waiting: false }),
  );
  #playback = new Playback(this.store, ({ step }) => {
    if (onErrand(this.store.state).length > 0) this.send({ type: "shown", step });
  });
  #socket;
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    this.token = tokenFor(id);
    // Two tabs that open in the same instant each draw a token, and only the one that stays stored may be used.
    addEventListener("storage", () => tokenFor(id) !== this.token && location.reload());
    this.#socket = new RoomSocket(id, {
      opened: () => this.#socket.send({ type: "hello", token: this.token, claim: Boolean(this.token) }),
      received: (frame) => this.#receive(frame),
      silent: () => this.store.state.link === "online" && this.store.set({ link: "silent" }),
      lost: (forGood) => this.store.set({ link: forGood ? "gone" : "offline", waiting: false }),
    });
  }

  /** @param {{type: string} & Record<string, unknown>} message */
  send(message) {
    this.#socket.send(message);
    // Drawing again puts a field that was changed offline back to what the server holds.
    if (this.store.state.link !== "online") this.store.set({});
  }

  /**
   * Asks for a seat, once however often the button is pressed.
   * @param {{type: "sit", seat: number, name?: string} | {type: "move-here", from: string}} request
   */
  takeSeat(request) {
    if (!this.token) return this.tell(NO_STORAGE);
    if (this.store.state.waiting || this.store.state.link !== "online") return;
    this.send(request);
    this.store.set({ waiting: "seat", notice: undefined });
  }

  /** @param {string} action */
  act(action) {
    this.#answer({ type: "act", action });
  }

  /** @param {string} errand */
  auto(errand) {
    this.#answer({ type: "auto", errand, paced: true });
  }

  stopAuto() {
    for (const seat of onErrand(this.store.state)) this.send({ type: "stop-auto", seat });
    this.store.set({ errands: undefined });
  }

  /** @param {"hint" | "odds"} type */
  ask(type) {
    if (canAct(this.store.state)) this.send({ type, step: this.store.state.prompt?.step });
  }

  /** @param {string} text */
  tell(text) {
    this.store.set({ notice: { text } });
  }

  /**
   * @param {string} game
   * @param {"save" | "last-save"} which
   */
  download(game, which = "save") {
    downloadSave(`${roomPath(this.#id)}/${which}`, this.token, `${game}-${which}.json`).catch((error) =>
      this.tell(error.message),
    );
  }

  /** @param {{type: string} & Record<string, unknown>} message */
  #answer(message) {
    if (!canAct(this.store.state)) return;
    this.send({ ...message, step: this.store.state.prompt?.step });
    this.store.set({ waiting: true, notice: undefined });
  }

  /** @param {ServerMessage[]} frame */
  #receive(frame) {
    /** @type {GameEvent[]} */
    const events = [];
    const errands = onErrand(this.store.state);
    if (this.store.state.link === "silent") this.store.set({ link: "online" });
    for (const message of frame) {
      switch (message.type) {
        case "event":
          events.push(message);
          break;
        case "prompt":
          this.#playback.add(events, message, errands);
          this.store.set({ waiting: false });
          break;
        case "room":
          if (message.phase === "lobby") this.#playback.restart([]);
          if (this.store.state.waiting === "seat") this.store.set({ waiting: false });
          this.store.set({
            room: message,
            link: "online",
            turnedAway: undefined,
            deadline: message.millisLeft && performance.now() + message.millisLeft,
          });
          break;
        case "log":
          this.#playback.restart(message.events);
          break;
        case "catalog":
          this.store.set({ catalog: message.catalog });
          break;
        case "reply":
          if (message.action) this.store.set({ hint: { step: message.step, action: message.action } });
          if (message.forecast) this.store.set({ odds: { step: message.step, forecast: message.forecast } });
          break;
        case "rejected":
          this.#refused(message);
          break;
      }
    }
  }

  /** @param {{input?: string, code: string, reason: string}} refusal */
  #refused({ input, code, reason }) {
    // The page asks for the odds by itself, so nobody is waiting to hear why they did not come.
    if (input === "odds") return;
    // What answers no request comes just before the connection is closed.
    if (input === undefined && code !== "bad-request") return this.store.set({ turnedAway: reason });
    play("refused");
    this.store.set({ waiting: false, notice: { text: reason } });
  }
}
