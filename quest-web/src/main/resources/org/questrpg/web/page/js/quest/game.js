import { heroPicture } from "../art/pictures.js";
import { QuestOptions } from "./options.js";
import { QuestPlay } from "./play.js";

/** @type {GameScreens<QuestInfo>} */
export const QUEST = {
  tagline: "Lead your heroes through the wilds, from their first rusty blade to the last dragon.",
  cast: ({ choices }, { heroes = [] }) => [
    ...heroes.flatMap((id) => choices.heroes.filter((hero) => hero.who.id === id)).map(heroPicture),
    { id: "monster-thorn-wyvern" },
  ],
  defaults: ({ choices }) => ({ heroes: choices.defaultParty, goalLevel: choices.goalLevel, mapSize: choices.mapSize }),
  Options: QuestOptions,
  Play: QuestPlay,
};
