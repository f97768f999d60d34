import { playerPicture } from "../art/pictures.js";
import { describeSeat } from "../room/lookup.js";
import { bagWare, upgraded } from "./wares.js";

/** @type {(stats: Stats) => Figure[]} */
export const statFigures = ({ strength, defense, agility }) => [
  { name: "Strength", value: strength },
  { name: "Defense", value: defense },
  { name: "Agility", value: agility },
];

/** @type {(player: Player, view: BoardView, table: {room: Room, catalog?: Catalog}) => Character} */
export function character(player, view, { room, catalog }) {
  const { who, level, out } = player;
  const active = view.seat === who.index && !view.outcome;
  return {
    who,
    level,
    out,
    active,
    picture: playerPicture(who.index),
    note: out ? "Out" : describeSeat(room.seats[who.index]),
    hp: { value: player.hp, full: player.fullHp },
    experience: { value: player.experience, full: player.experienceNeeded },
    money: { name: "Gold", value: player.gold },
    stats: statFigures(player.stats),
    gear: upgraded(player.weapon.name, player.upgrades),
    bag: player.bag.map((row) => bagWare(row, player, active, catalog)),
  };
}
