import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { RoomClient, RoomState } from "./client.js" */
/** @typedef {RoomState & {client: RoomClient, info: GameInfo, mode: Mode, room: Room}} InRoom */

export const RoomContext = createContext(/** @type {InRoom | undefined} */ (undefined));

/** The room, for a component that is shown only inside one. */
export const useRoom = () => /** @type {InRoom} */ (useContext(RoomContext));

/** The room, for a component that is shown only while a game is on the table. */
export const useTable = () => /** @type {InRoom & {prompt: Prompt, scene: Scene}} */ (useRoom());
