// A player or a hero: in brief on a card, and in full on a sheet.
import { useTable } from "../room/context.js";
import { Art, Portrait } from "../ui/art.js";
import { Switch } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Meter, Stat } from "../ui/figures.js";
import { classes, html } from "../ui/html.js";
import { Effects } from "./effects.js";
import { Wares } from "./shop.js";

/** @param {{character: Character, onOpen: () => void}} props */
export function Card({ character, onOpen }) {
  const { who, picture, level, note, money, stats, gear, active, out } = character;
  const { battle } = useTable().scene.view;
  return html`
    <li>
      <button type="button" class=${classes("card panel", active && "active", out && "out")} aria-haspopup="dialog"
        style=${{ "--own": picture.color }} onClick=${onOpen}>
        <span class="medal"><${Portrait} picture=${picture} /><span class="level"><span class="unseen">Level </span>${level} </span></span>
        <span class="title"><b>${who.name} </b><small>${note} </small></span>
        <${Stat} ...${money} />
        <${Meters} character=${character} />
        <span class="stats">${stats.map((stat) => html`<${Stat} ...${stat} />`)}</span>
        <small class="gear">${gear}</small>
        ${!battle && html`<${Effects} who=${who} />`}
      </button>
    </li>`;
}

/** @param {{character: Character}} props */
const Meters = ({ character: { hp, mana, experience } }) => html`
  <span class="meters">
    <${Meter} kind="hp" ...${hp} />
    ${mana && html`<${Meter} kind="mana" ...${mana} />`}
    <${Meter} kind="xp" ...${experience} />
  </span>`;

/**
 * Chooses one of several characters.
 * @param {{characters: Character[], index: number, label: string, onPick: (index: number) => void}} props
 */
export function CharacterSwitch({ characters, index, label, onPick }) {
  const options = characters.map(({ who, picture }) => ({
    value: who.index,
    text: html`<${Portrait} picture=${picture} /><span>${who.name}</span>`,
  }));
  return characters.length > 1 && html`<${Switch} label=${label} options=${options} value=${index} onPick=${onPick} />`;
}

/** @param {{characters: Character[], index: number, onPick: (index: number) => void, onClose: () => void}} props */
export function Sheet({ characters, index, onPick, onClose }) {
  const character = /** @type {Character} */ (characters.find(({ who }) => who.index === index));
  const { who, picture, level, note, money, stats, skills = [], bag } = character;
  return html`
    <${Dialog} title=${who.name} onClose=${onClose}>
      <${CharacterSwitch} label="Whose bag" characters=${characters} index=${index} onPick=${onPick} />
      <div class="sheet">
        <${Art} ...${picture} />
        <div><b>Level ${level} <small>${note}</small></b><${Meters} character=${character} /></div>
        <div class="stats">${[money, ...stats, ...skills].map((stat) => html`<${Stat} ...${stat} spelled />`)}</div>
      </div>
      <${Wares} wares=${bag} empty="The bag is empty." />
    <//>`;
}
