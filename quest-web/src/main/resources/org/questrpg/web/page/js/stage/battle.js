import { canAct } from "../room/client.js";
import { useTable } from "../room/context.js";
import { isSame, sheetOf } from "../room/lookup.js";
import { Art, Backdrop, likeness } from "../ui/art.js";
import { Meters, Stats, Statuses } from "../ui/figures.js";
import { damage, isCertain, joined, percent } from "../ui/format.js";
import { classes, html } from "../ui/html.js";
import { Effects, useEffectsOn } from "./effects.js";

/**
 * Two sides, face to face. With no round, it is only a picture of who is there.
 * @param {{fight: Fight, aim?: Choice[], onOpen: (who: Who) => void}} props
 */
export function Battle({ fight: { round, lastRound, near = [], far = [], sky }, aim, onOpen }) {
  /** @type {(name: string, side: Who[], foes: Who[]) => Children} */
  const drawSide = (name, side, foes) => html`
    <ul class=${`side ${name}`}>
      ${side.map((who) => {
        const choice = aim?.find(({ target }) => isSame(who, target));
        return html`<${Fighter} who=${who} choice=${choice} numbered=${choice && side.length > 1} foes=${foes} onOpen=${onOpen} />`;
      })}
    </ul>`;
  return html`
    <section class=${classes("battle", near.length === 1 && far.length === 1 && "one-on-one")} aria-label=${round ? "Battle" : "Scene"} data-sky=${sky}>
      <${Backdrop} id="scene-wilds" box="0 70 400 330" />
      ${drawSide("far", far, near)} ${drawSide("near", near, far)}
      ${round > 0 && html`<p class="round">Round ${round}${lastRound ? ` of ${lastRound}` : ""}</p>`}
    </section>`;
}

/** @param {{who: Who, choice?: Choice, numbered: boolean, foes: Who[], onOpen: (who: Who) => void}} props */
function Fighter({ who, choice, numbered, foes, onOpen }) {
  const table = useTable();
  const sheet = sheetOf(table.scene, who);
  const { name, level, gauges, intent, out, boss } = sheet;
  const move = useEffectsOn(who).findLast(({ motion }) => motion);
  const target = intent?.target && foes.length > 1 && `→ ${sheetOf(table.scene, intent.target).name}`;
  // A shortcut for the pointer. The same choice is a button in the menu.
  const strike = (/** @type {MouseEvent} */ click) => choice && click.detail !== 2 && table.client.choose(choice);
  return html`
    <li class=${classes("fighter", out && "down", boss && "boss", !who.monster && "person", isSame(who, table.scene.heading.who) && "acting")}>
      ${intent && !out && drawIntent(intent, target)}
      <div class=${classes("body", choice && canAct(table) && "target")} onClick=${strike}>
        <span key=${move?.key} class="sprite" data-motion=${move?.motion}><${Art} picture=${likeness(sheet)} /></span>
        <${Effects} who=${who} />
      </div>
      <button type="button" class="plate" aria-haspopup="dialog" onClick=${() => onOpen(who)}>
        <span class="title">
          ${numbered && html`<span class="number">${who.index + 1}</span>`}<b>${name} </b>${level > 0 && html`<small>Lv ${level}</small>`}
        </span>
        <${Meters} gauges=${gauges?.filter(({ kind }) => kind !== "xp")} />
        <${Stats} figures=${sheet.figures} /><${Statuses} statuses=${sheet.statuses} />
      </button>
    </li>`;
}

/** @type {(intent: Intent, target: string | false | undefined) => Children} */
const drawIntent = ({ name, odds, about }, target) => html`
  <p class=${classes("intent", name && "named")} title=${joined(": ", "Its next move", about)}>
    ${name && html`<b>${name} </b>`}
    ${odds?.maxDamage ? html`<b>${isCertain(odds) ? `${damage(odds)} damage` : `${percent(odds.chance)} for ${damage(odds)}`} </b>` : !odds?.note && html`<span>${about} </span>`}
    ${odds?.note && html`<span>${odds.note} </span>`} ${target && html`<span>${target}</span>`}
  </p>`;
