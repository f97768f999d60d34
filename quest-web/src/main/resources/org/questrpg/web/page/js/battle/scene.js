import { canAct } from "../room/client.js";
import { useTable } from "../room/context.js";
import { isSame } from "../room/lookup.js";
import { Effects, useEffectsOn } from "../table/effects.js";
import { Art, Backdrop, Icon } from "../ui/art.js";
import { Meter, Stat } from "../ui/figures.js";
import { percent, range } from "../ui/format.js";
import { classes, html } from "../ui/html.js";

/** @typedef {(who: Who) => Pick<Character, "picture" | "mana"> & {stats?: Figure[]}} Look */

const SKIES = ["day", "dusk", "frost", "night"];
const MOTIONS = ["lunge", "hit", "miss", "flee"];

/**
 * Both sides of a battle, face to face. The scenery changes as the monsters grow.
 * @param {{battle: Battle, look: Look}} props
 */
export function BattleScene({ battle, look }) {
  const [foe] = battle.defenders;
  /** @type {(name: string, fighters: Fighter[]) => Children} */
  const side = (name, fighters) => html`
    <ul class=${`side ${name}`}>
      ${fighters.map(
        (fighter) =>
          html`<${Combatant} battle=${battle} fighter=${fighter} numbered=${name === "far" && fighters.length > 1} look=${look} />`,
      )}
    </ul>`;
  return html`
    <section class="battle" aria-label="Battle" data-sky=${foe.who.monster ? SKIES[(foe.level - 1) % SKIES.length] : "duel"}>
      <${Backdrop} id="scene-wilds" box="0 70 400 330" />
      ${side("far", battle.defenders)} ${side("near", battle.attackers)}
      <p class="round">Round ${battle.round}</p>
    </section>`;
}

/** @param {{battle: Battle, fighter: Fighter, numbered: boolean, look: Look}} props */
function Combatant({ battle, fighter: { who, level, hp, fullHp, stunned }, numbered, look }) {
  const table = useTable();
  const { picture, mana, stats } = look(who);
  const motion = useEffectsOn(who).findLast((effect) => MOTIONS.includes(effect.kind));
  const threat = hp > 0 && battle.threats.find(({ attacker }) => isSame(attacker, who));
  // A shortcut for the pointer. The same attack is a button among the choices.
  const attack =
    canAct(table) && battle.choices.find(({ action, target }) => isSame(who, target) && action.startsWith("attack"));
  return html`
    <li class=${classes("fighter", hp <= 0 && "down", !who.monster && "person", isSame(who, battle.actor) && "acting", attack && "target")}
      onClick=${(/** @type {MouseEvent} */ click) => attack && click.detail !== 2 && table.client.act(attack.action)}>
      <div class="body">
        <span key=${motion?.key} class="sprite" data-motion=${motion?.kind}><${Art} ...${picture} /></span>
        ${stunned && html`<span class="stunned"><${Icon} id="star" />Stunned</span>`}
        <${Effects} who=${who} />
      </div>
      <div class="plate">
        <p>${numbered && html`<span class="number">${who.index + 1}</span>`}<b>${who.name} </b><small>Lv ${level}</small></p>
        <${Meter} kind="hp" value=${hp} full=${fullHp} />
        ${mana && html`<${Meter} kind="mana" ...${mana} />`}
        ${stats && html`<span class="stats">${stats.map((stat) => html`<${Stat} ...${stat} />`)}</span>`}
      </div>
      ${
        threat &&
        html`<p class="threat" title=${`Its next attack, on ${threat.target.name}`}>
          ${percent(threat.chance)} to hit<span class="unseen"> ${threat.target.name}</span> for ${range(threat.minDamage, threat.maxDamage)}
        </p>`
      }
    </li>`;
}
