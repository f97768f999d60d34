import { useEffect } from "preact/hooks";
import { canAct } from "../room/client.js";
import { useTable } from "../room/context.js";
import { isSame, opponents } from "../room/lookup.js";
import { Action } from "../table/action.js";
import { Art } from "../ui/art.js";
import { percent, range } from "../ui/format.js";
import { html } from "../ui/html.js";

/** @import { Look } from "./scene.js" */

/**
 * @typedef {object} AimedProps
 * @property {Battle} battle
 * @property {string} move the action without its target
 * @property {string} name
 * @property {Picture} picture
 * @property {string} [cost]
 * @property {Look} look
 */

/**
 * An attack or a spell: a button for each target, with the odds.
 * @param {AimedProps} props
 */
export function Aimed({ battle, move, name, picture, cost, look }) {
  const choices = battle.choices.filter(({ action }) => action.startsWith(`${move} `));
  if (choices.length === 0) return null;
  const isAttack = move === "attack";
  const foes = opponents(battle);
  return html`
    <div class="aimed" role="group" aria-label=${name}>
      <p><${Art} ...${picture} class="icon" /><b>${name}</b><small>${cost}</small></p>
      ${choices.map(({ action, target, chance, minDamage, maxDamage }) => {
        const place = foes.findIndex(({ who }) => isSame(who, target));
        const { who } = foes[place];
        const damage = range(minDamage, maxDamage);
        return html`
          <${Action} key=${action} action=${action} class=${isAttack ? "primary aim" : "aim"} icon=${look(who).picture}
            keys=${isAttack ? String(place + 1) : undefined} title=${who.name}
            aria-label=${`${name}: ${who.name} (${place + 1}), ${percent(chance)} to hit for ${damage}`}>
            <span><b>${damage} <span class="unit">damage</span></b><small>${percent(chance)} hit</small></span>
          <//>`;
      })}
    </div>`;
}

/** How the fight is likely to end. The last answer stays up while the next is worked out, so nothing jumps. */
export function Forecast() {
  const table = useTable();
  const { client, prompt, odds } = table;
  const ready = canAct(table);
  useEffect(() => {
    if (ready && odds?.step !== prompt.step) client.ask("odds");
  }, [ready, prompt.step]);
  const endings = odds
    ? /** @type {const} */ (["win", "escape", "lose"]).filter((ending) => odds.forecast[ending] > 0)
    : [];
  return html`
    <div class="forecast" title="How this fight ends when a bot plays it out" data-fresh=${odds?.step === prompt.step}>
      <p>${odds ? endings.map((ending) => html`<span class=${ending}>${odds.forecast[ending]}% ${ending} </span>`) : "Working out the odds…"}</p>
      <div>${endings.map((ending) => html`<i key=${ending} class=${ending} style=${{ flexGrow: odds?.forecast[ending] }} />`)}</div>
    </div>`;
}
