import { roomPath } from "./api.js";

const PING_MS = 15_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 4000;
const DO_NOT_RETRY = 4000;

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(frame: ServerMessage[]) => void} received
 * @property {(forGood: boolean) => void} lost
 */

/** A room's WebSocket, which connects again whenever it closes or falls silent. */
export class RoomSocket {
  /** @type {WebSocket | undefined} */
  #socket;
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
  }

  /**
   * Nothing is queued for later: a click made while offline must not play itself on a game that has moved on.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    let heard = true;
    // A dead network closes nothing, so a ping that goes unanswered counts as a close.
    const pulse = setInterval(() => {
      if (!heard) return drop(false);
      heard = false;
      this.send({ type: "ping" });
    }, PING_MS);

    /** @param {boolean} forGood */
    const drop = (forGood) => {
      clearInterval(pulse);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      this.#listener.lost(forGood);
      if (forGood) return;
      // The spread keeps every page of a restarted server from coming back in the same instant.
      setTimeout(() => this.#connect(), this.#retryMs * (0.75 + Math.random() / 2));
      this.#retryMs = Math.min(this.#retryMs * 1.5, LONGEST_RETRY_MS);
    };

    socket.onopen = () => this.#listener.opened();
    socket.onclose = ({ code }) => drop(code === DO_NOT_RETRY);
    socket.onmessage = ({ data }) => {
      /** @type {ServerMessage[]} */
      const frame = JSON.parse(data);
      heard = true;
      if (frame.some((message) => message.type === "room")) this.#retryMs = FIRST_RETRY_MS;
      this.#listener.received(frame);
    };
  }
}
