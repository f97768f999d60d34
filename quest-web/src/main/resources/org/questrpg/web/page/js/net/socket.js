import { roomPath } from "./api.js";

const PULSE_MS = 15_000;
/** After this long with no answer: ask whether the server is there, say that it is not, and connect afresh. */
const ASK_MS = 1000;
const WARN_MS = 2500;
const GIVE_UP_MS = 12_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 4000;
const DO_NOT_RETRY = 4000;

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(frame: ServerMessage[]) => void} received
 * @property {() => void} silent
 * @property {(forGood: boolean) => void} lost
 */

/** A room's WebSocket, which connects again whenever it closes or falls silent. */
export class RoomSocket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {number[]} */
  #alarms = [];
  #retryMs = FIRST_RETRY_MS;
  #url;
  #listener;

  /**
   * @param {string} room
   * @param {SocketListener} listener
   */
  constructor(room, listener) {
    this.#url = new URL(`${roomPath(room)}/socket`, location.href).href.replace(/^http/, "ws");
    this.#listener = listener;
    this.#connect();
    // A dead network closes nothing, so silence has to be noticed.
    setInterval(() => this.send({ type: "ping" }), PULSE_MS);
  }

  /**
   * Nothing is queued for later: a click made while offline must not play itself on a game that has moved on.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (this.#alarms.length > 0) return;
    this.#alarms = [
      setTimeout(() => this.send({ type: "ping" }), ASK_MS),
      setTimeout(() => this.#listener.silent(), WARN_MS),
      setTimeout(() => this.#drop(false), GIVE_UP_MS),
    ];
  }

  #connect() {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#alarms = [setTimeout(() => this.#drop(false), GIVE_UP_MS)];
    socket.onopen = () => {
      this.#stopAlarms();
      this.#listener.opened();
    };
    socket.onclose = ({ code }) => this.#drop(code === DO_NOT_RETRY);
    socket.onmessage = ({ data }) => {
      /** @type {ServerMessage[]} */
      const frame = JSON.parse(data);
      this.#stopAlarms();
      if (frame.some((message) => message.type === "room")) this.#retryMs = FIRST_RETRY_MS;
      this.#listener.received(frame);
    };
  }

  /** @param {boolean} forGood */
  #drop(forGood) {
    const socket = /** @type {WebSocket} */ (this.#socket);
    this.#stopAlarms();
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#listener.lost(forGood);
    if (forGood) return;
    // The spread keeps every page of a restarted server from coming back in the same instant.
    setTimeout(() => this.#connect(), this.#retryMs * (0.75 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 1.5, LONGEST_RETRY_MS);
  }

  #stopAlarms() {
    for (const alarm of this.#alarms.splice(0)) clearTimeout(alarm);
  }
}
