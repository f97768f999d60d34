import { NO_STORAGE, remember } from "../memory.js";

/**
 * Fetches, and turns a refusal into an error that carries the server's reason.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function request(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server cannot be reached. Check that it is running, and try again.");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.reason ?? `The server answered with status ${response.status}.`);
}

/** @returns {Promise<GameInfo>} */
export const fetchGameInfo = async () => (await request("api/game")).json();

/** @param {string} room */
export const roomPath = (room) => `api/rooms/${encodeURIComponent(room)}`;

/** @param {string} room */
export const roomQuery = (room) => `?${new URLSearchParams({ room })}`;

/** @type {(path: string, body: BodyInit) => Promise<void>} */
async function enterNewRoom(path, body) {
  const response = await request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body });
  const { room, token } = await response.json();
  if (!remember(room, { token })) throw new Error(NO_STORAGE);
  location.assign(roomQuery(room));
}

/** @type {(plan: {mode: string, options: Options, seats: SeatRequest[], daily?: boolean}) => Promise<void>} */
export const createRoom = (plan) => enterNewRoom("api/rooms", JSON.stringify(plan));

/** @param {File} file */
export const uploadSave = (file) => enterNewRoom("api/uploads", file);

/** @type {(path: string, token: string | undefined, fileName: string) => Promise<void>} */
export async function downloadSave(path, token, fileName) {
  const response = await request(path, token ? { headers: { Authorization: `Bearer ${token}` } } : {});
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
