// The menu of a scene: steps, choices with targets, and the rest.
import { useTable } from "../room/context.js";
import { choicesIn, labelOf, sheetOf } from "../room/lookup.js";
import { Art, likeness } from "../ui/art.js";
import { Button } from "../ui/button.js";
import { Changes } from "../ui/figures.js";
import { chances, damage, figure, isCertain, joined, percent } from "../ui/format.js";
import { classes, html } from "../ui/html.js";
import { Action } from "./action.js";

/** More choices of a cell than this are left to the grid. */
const CELLS_LISTED = 6;
/** @type {Record<string, string>} */
const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

/**
 * The choices that have targets, in a row for each move.
 * @param {Scene} scene
 */
export function aimedRows(scene) {
  const aimed = choicesIn(scene, "main", "other").filter(({ target }) => target);
  return [...new Set(aimed.map(labelOf))].map((label) => aimed.filter((choice) => labelOf(choice) === label));
}

/** @param {{aim: Choice[] | undefined, onAim: (label: string) => void, trade: Children}} props */
export function Choices({ aim, onAim, trade }) {
  const { scene } = useTable().prompt;
  const steps = choicesIn(scene, "up", "left", "right", "down");
  const cells = choicesIn(scene, "cell");
  const rows = aimedRows(scene).filter((row) => row.length > 1 || row[0] === aim?.[0]);
  const menu = choicesIn(scene, "main", "other").filter((choice) => !choice.errand && !rows.flat().includes(choice));
  const listed = [...(cells.length <= CELLS_LISTED && steps.length === 0 ? cells : []), ...menu];
  const leaves = choicesIn(scene, "leave");
  /** @param {Choice} choice */
  const keysOf = (choice) => choice.key?.toUpperCase() ?? (aim ? undefined : String(listed.indexOf(choice) + 1));
  return html`
    ${steps.length > 0 ? html`<div class="compass">${steps.map(step)}${trade}</div>` : trade}
    ${rows.map((row) => html`<${AimedRow} key=${labelOf(row[0])} row=${row} chosen=${row[0] === aim?.[0]} />`)}
    <div class=${classes("options", scene.fight && "compact")}>
      ${rows.map((row) => row[0] !== aim?.[0] && html`<${Aimer} row=${row} onAim=${onAim} />`)}
      ${listed.map((choice) => html`<${Option} key=${choice.action} choice=${choice} keys=${keysOf(choice)} />`)}
      ${leaves.map((choice) => html`<${Option} key=${choice.action} choice=${choice} keys=${joined(" ", choice.key?.toUpperCase(), "Escape")} />`)}
    </div>`;
}

/** @param {Choice} choice */
const step = (choice) => html`
  <${Action} choice=${choice} style=${{ gridArea: choice.group }} icon=${choice.picture ?? `arrow-${choice.group}`}
    repeats aria-label=${joined(": ", labelOf(choice), choice.detail)}
    keys=${joined(" ", choice.key?.toUpperCase(), ARROWS[choice.group ?? ""])}><small>${choice.detail}</small><//>`;

/** @param {{choice: Choice, keys?: string}} props */
function Option({ choice, keys }) {
  const { scene } = useTable().prompt;
  const { group, tag, price, detail, about, figures, odds, target, closed, suggested } = choice;
  const side = target?.monster ? scene.fight?.far : scene.fight?.near;
  const aimedAt = target && side?.length !== 1 && `→ ${sheetOf(scene, target).name}`;
  // A fight has many choices and little room, so there the figures stand for the description.
  const brief = scene.fight && (figures || odds?.maxDamage);
  const facts = joined(", ", aimedAt, odds && chances(odds), odds?.kills && "kills", !brief && detail);
  const primary = group === "main" || (group === "leave" && (suggested || scene.shop));
  const marked = scene.grid?.cells?.some(({ action, mark }) => mark && action === choice.action);
  return html`
    <${Action} choice=${choice} keys=${keys} data-suggested=${suggested} title=${closed?.message ?? joined(". ", detail, about)}
      class=${classes("choice", primary && "primary", marked && "has-mark", !scene.fight && about && "wide")}>
      <span>
        <b>${joined(" ", labelOf(choice), tag, price !== undefined && `for ${figure(price)}`)}</b>
        ${facts && html`<small> ${facts}</small>`}
        ${odds?.note && html`<small class="change"> ${odds.note}</small>`}
        ${closed ? html`<small> ${closed.message}</small>` : html`<${Changes} figures=${figures} />`}
        ${!scene.fight && group !== "leave" && about && html`<small> ${about}</small>`}
      </span>
    <//>`;
}

/**
 * A move with a button for each target. The digits, and a tap on a fighter, go to the one that is `chosen`.
 * @param {{row: Choice[], chosen: boolean}} props
 */
function AimedRow({ row, chosen }) {
  const { scene } = useTable().prompt;
  const [first] = row;
  /** @param {Choice} choice */
  const drawTarget = (choice) => {
    const { odds, target, closed } = choice;
    const sheet = sheetOf(scene, /** @type {Who} */ (target));
    const number = sheet.who.index + 1;
    return html`
      <${Action} key=${choice.action} choice=${choice} class=${classes("aim", chosen && "primary")} icon=${likeness(sheet)}
        keys=${chosen ? joined(" ", number, row.length === 1 && choice.key?.toUpperCase()) : undefined}
        title=${closed?.message ?? sheet.name} data-suggested=${choice.suggested}
        aria-label=${`${labelOf(choice)}: ${joined(", ", sheet.name, odds && chances(odds), odds?.kills && "kills", odds?.note)}`}>
        ${row.length > 1 && html`<span class="number">${number}</span>`}
        <span>
          ${odds?.maxDamage ? html`<b>${damage(odds)} <span class="unit">damage</span></b>` : html`<b class="name">${sheet.name}</b>`}
          ${odds && chances(odds) && html`<small>${verdict(odds, row.length > 1)}</small>`}
          ${odds?.note && html`<small class="change">${odds.note}</small>`}
        </span>
      <//>`;
  };
  return html`
    <div class=${classes("aimed", chosen && "chosen", !first.target?.monster && "on-ally")} role="group" aria-label=${labelOf(first)}>
      <p title=${first.about}>
        <${Art} picture=${first.picture} class="icon" /><b>${joined(" ", labelOf(first), first.tag)}</b>
        <small>${row.every(({ closed }) => closed) ? first.closed?.message : first.detail}</small>
      </p>
      ${row.map(drawTarget)}
    </div>`;
}

/**
 * What stands under a target's damage. Beside other targets there is no room for the word next to the figure.
 * @type {(odds: Odds, crowded: boolean) => string}
 */
function verdict(odds, crowded) {
  if (!isCertain(odds)) return `${percent(odds.chance)} ${odds.kills ? "kill" : "hit"}`;
  return odds.kills ? "kills" : crowded && !odds.note ? "damage" : "";
}

/**
 * A small screen shows the targets of one move at a time, and this brings up another's.
 * @param {{row: Choice[], onAim: (label: string) => void}} props
 */
function Aimer({ row, onAim }) {
  const [first] = row;
  const notes = [...new Set(row.map(({ odds }) => odds?.note))];
  return html`
    <${Button} class=${classes("choice aimer", !first.target?.monster && "on-ally", row.every(({ closed }) => closed) && "closed")} icon=${first.picture}
      keys=${first.key?.toUpperCase()} onPress=${() => onAim(labelOf(first))}>
      <span><b>${labelOf(first)}…</b><small>${joined(", ", ...notes) || first.detail}</small></span>
    <//>`;
}
