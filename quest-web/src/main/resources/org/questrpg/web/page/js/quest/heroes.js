import { heroPicture } from "../art/pictures.js";
import { isSame } from "../room/lookup.js";
import { capitalized, percent } from "../ui/format.js";
import { bagWare } from "./wares.js";

/** @type {(hero: Hero) => Figure[]} */
export const skills = ({ strength, dexterity, agility }) => [
  { name: "Strength", value: strength },
  { name: "Dexterity", value: dexterity },
  { name: "Agility", value: agility },
];

/** @type {(hero: Hero, view: QuestView, catalog: Catalog | undefined) => Character} */
export const character = (hero, view, catalog) => ({
  who: hero.who,
  level: hero.level,
  out: hero.hp <= 0,
  active: isSame(hero.who, view.battle?.actor),
  picture: heroPicture(hero),
  note: hero.hp <= 0 ? "Fainted" : capitalized(hero.class),
  hp: { value: hero.hp, full: hero.fullHp },
  mana: { value: hero.mana, full: hero.fullMana },
  experience: { value: hero.experience, full: hero.experienceNeeded },
  money: { name: "Coins", value: hero.money },
  stats: [
    { name: "Attack", value: hero.attack },
    { name: "Armor", value: hero.reduction },
    { name: "Dodge", value: percent(hero.dodge) },
  ],
  skills: skills(hero),
  gear: [hero.weapon?.name ?? "Bare hands", hero.armor?.name].filter(Boolean).join(" · "),
  bag: hero.bag.map((row) => bagWare(row, hero, catalog)),
});
