import { BOARD } from "./board/game.js";
import { QUEST } from "./quest/game.js";

/** @type {Record<GameInfo["game"], GameScreens>} */
export const GAMES = { board: BOARD, quest: QUEST };
