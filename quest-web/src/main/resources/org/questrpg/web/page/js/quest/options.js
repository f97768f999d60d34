import { heroPicture } from "../art/pictures.js";
import { Art } from "../ui/art.js";
import { Switch } from "../ui/button.js";
import { Stat } from "../ui/figures.js";
import { capitalized } from "../ui/format.js";
import { html } from "../ui/html.js";
import { skills } from "./heroes.js";

/** @param {OptionsProps<QuestInfo>} props */
export function QuestOptions({ info: { choices }, options, onChange, off }) {
  const { heroes: party = [], goalLevel = choices.goalLevel, mapSize = choices.mapSize } = options;
  /** @param {string} id */
  const toggle = (id) =>
    onChange({
      ...options,
      heroes: party.includes(id) ? party.filter((other) => other !== id) : [...party, id].slice(-choices.maxHeroes),
    });
  // A mod's own goal may be none of the usual ones.
  const isUsual = choices.lengths.some((length) => length.goalLevel === choices.goalLevel);
  const own = isUsual ? [] : [{ name: "standard", goalLevel: choices.goalLevel }];
  const lengths = [...choices.lengths, ...own].map((length) => ({
    value: length.goalLevel,
    text: html`<span>${capitalized(length.name)} <small>to level ${length.goalLevel}</small></span>`,
  }));

  /** @param {Hero} hero */
  const drawHero = (hero) => {
    const place = party.indexOf(hero.who.id);
    return html`
      <label class="hero">
        <input type="checkbox" class="unseen" checked=${place >= 0} disabled=${off} onChange=${() => toggle(hero.who.id)} />
        <${Art} ...${heroPicture(hero)} />
        <span class="title"><b>${hero.who.name} </b><small>${capitalized(hero.class)} </small></span>
        <span class="stats">
          ${[...skills(hero), { name: "Mana", value: hero.mana }].map((stat) => html`<${Stat} ...${stat} />`)}
        </span>
        ${place >= 0 && html`<span class="number" aria-hidden="true">${place + 1}</span>`}
      </label>`;
  };

  return html`
    <h2>Choose your party <small>up to ${choices.maxHeroes} heroes</small></h2>
    <div class="heroes" role="group" aria-label="Heroes">${choices.heroes.map(drawHero)}</div>
    <p class="stats legend" aria-hidden="true">
      ${["Strength", "Dexterity", "Agility", "Mana"].map((name) => html`<${Stat} name=${name} value="" spelled />`)}
    </p>
    <${Switch} label="Length" labelled options=${lengths} value=${goalLevel} off=${off}
      onPick=${(/** @type {number} */ level) => onChange({ ...options, goalLevel: level })} />
    <label class="field">
      <span>Map</span>
      <select value=${mapSize} disabled=${off}
        onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ edit) => onChange({ ...options, mapSize: Number(edit.currentTarget.value) })}>
        ${Array.from(
          { length: choices.maxMapSize - choices.minMapSize + 1 },
          (_, more) => choices.minMapSize + more,
        ).map((size) => html`<option value=${size}>${size} × ${size} tiles</option>`)}
      </select>
    </label>`;
}
