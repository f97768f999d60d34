import { NO_STORAGE, tokenFor } from "../memory.js";
import { downloadSave, roomPath } from "../net/api.js";
import { RoomSocket } from "../net/socket.js";
import { play } from "../sound.js";
import { Store } from "../store.js";
import { holdings, labelOf } from "./lookup.js";
import { Playback } from "./playback.js";

/** How long input waits when another choice may have come under the finger that made the last. */
const SETTLE_MS = 600;

/**
 * @typedef {object} RoomState
 * @property {"connecting" | "online" | "silent" | "offline" | "gone"} link
 * @property {string} [turnedAway] why the server ended the connection
 * @property {number} [deadline] when the turn clock runs out, by `performance.now`
 * @property {Room} [room]
 * @property {Guide} [guide]
 * @property {Prompt} [prompt] the one on screen, which trails the server's while lines play
 * @property {Scene} [scene] the prompt's, with what the cues since have changed
 * @property {(Effect & {key: object})[]} [effects]
 * @property {Banner} [banner]
 * @property {{faces: number[], throws: number, fresh?: boolean}} [dice]
 * @property {Record<number, Choice[]>} [pages] what has been fetched of the prompt's long lists
 * @property {Line[]} log
 * @property {boolean} playing whether lines are being shown
 * @property {boolean} [skipping] whether nothing is acted out until this screen's next move
 * @property {boolean} [settling]
 * @property {Choice} [confirming]
 * @property {number[]} [errands] the seats at this screen that were on an errand when the action being shown was made
 * @property {number} tempo the share of their usual time that animations take
 * @property {boolean | "seat"} waiting whether an action, or a request for a seat, is on its way to the server
 * @property {{step: number, choice: Choice}} [hint]
 * @property {{step?: number, forecast?: Forecast}} [odds]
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
  return Boolean(seat?.yours && !seat.bot && !seat.auto && prompt.scene.heading.kind !== "over");
}

/** @param {RoomState} state */
export const canAct = (state) =>
  isMyMove(state) && state.link === "online" && !state.playing && !state.waiting && !state.settling;

/** @type {(prompt: Prompt, made: {seat: number, choice: Choice}) => boolean} */
const offersAgain = ({ seat, scene }, made) =>
  seat === made.seat &&
  [...(scene.choices ?? []), ...holdings(scene).flatMap(({ rows }) => rows)].some(
    (choice) => choice.action === made.choice.action && labelOf(choice) === labelOf(made.choice),
  );

/** This page's side of one room: what the server has said, and what can be said to it. */
export class RoomClient {
  /** @type {Store<RoomState>} */
  store = new Store(
    /** @type {RoomState} */ ({ link: "connecting", log: [], playing: false, tempo: 1, waiting: false }),
  );
  #playback = new Playback(this.store, ({ step }) => {
    if (onErrand(this.store.state).length > 0) this.send({ type: "shown", step });
    if (isMyMove(this.store.state)) this.store.set({ skipping: false });
  });
  /** @type {{seat: number, choice: Choice} | undefined} */
  #made;
  #settled = 0;
  #socket;
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    this.token = tokenFor(id);
    // Two tabs that open in the same instant each draw a token, and only the one that stays stored may be used.
    addEventListener("storage", () => tokenFor(id) !== this.token && location.reload());
    this.#socket = new RoomSocket(id, {
      opened: () => this.#socket.send({ type: "hello", scenes: true, token: this.token, claim: Boolean(this.token) }),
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

  /**
   * Makes a choice, or asks first if the choice says so.
   * @param {Choice} choice
   */
  choose(choice, confirmed = !choice.confirm) {
    const { prompt } = this.store.state;
    if (!prompt || choice.closed || !canAct(this.store.state)) return;
    this.store.set({ confirming: confirmed ? undefined : choice, waiting: confirmed, notice: undefined });
    if (!confirmed) return this.#settle();
    const { action, errand } = choice;
    this.#made = errand ? undefined : { seat: prompt.seat, choice };
    this.send({ step: prompt.step, ...(errand ? { type: "auto", errand, paced: true } : { type: "act", action }) });
  }

  skip() {
    this.store.set({ skipping: true });
    this.send({ type: "hurry" });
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

  /** @param {"save" | "last-save"} which */
  download(which = "save") {
    downloadSave(`${roomPath(this.#id)}/${which}`, this.token, `${this.store.state.room?.mode}-${which}.json`).catch(
      (error) => this.tell(error.message),
    );
  }

  #settle() {
    this.store.set({ settling: true });
    clearTimeout(this.#settled);
    this.#settled = setTimeout(() => this.store.set({ settling: false }), SETTLE_MS);
  }

  /** @param {ServerMessage[]} frame */
  #receive(frame) {
    /** @type {Line[]} */
    const lines = [];
    const errands = onErrand(this.store.state);
    if (this.store.state.link === "silent") this.store.set({ link: "online" });
    for (const message of frame) {
      switch (message.type) {
        case "lines":
          lines.push(...(message.lines ?? []));
          break;
        case "prompt":
          if (this.#made && !offersAgain(message, this.#made)) this.#settle();
          this.#made = undefined;
          this.#playback.add(lines.splice(0), message, errands);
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
          this.#playback.restart(message.lines ?? []);
          break;
        case "start":
          this.store.set({ guide: message.guide });
          break;
        case "more": {
          const { prompt, pages = {} } = this.store.state;
          const rows = [...(pages[message.list] ?? []), ...(message.rows ?? [])];
          if (message.step === prompt?.step) this.store.set({ pages: { ...pages, [message.list]: rows } });
          break;
        }
        case "reply":
          if (message.action) {
            const choice = message.choice ?? { action: message.action, verb: message.action };
            this.store.set({ hint: { step: message.step, choice } });
          }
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
    // The page asks for these by itself, so nobody is waiting to hear why they did not come.
    if (input === "more") return;
    if (input === "odds") return this.store.set({ odds: {} });
    // What answers no request comes just before the connection is closed.
    if (input === undefined && code !== "bad-request") return this.store.set({ turnedAway: reason });
    play("refused");
    this.store.set({ waiting: false, notice: { text: reason } });
  }
}
