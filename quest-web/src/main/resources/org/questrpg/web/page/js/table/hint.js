import { useTable } from "../room/context.js";
import { findEntry, opponents } from "../room/lookup.js";
import { capitalized } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Action } from "./action.js";

/** What the bot would do, and a button that does it: the hinted choice may be in a closed bag or on another shelf. */
export function Hint() {
  const { hint, prompt, catalog } = useTable();
  return html`
    <div class="hint" role="status">
      ${
        hint?.step === prompt.step &&
        html`<${Action} action=${hint.action} icon="lamp" keys="Y">${inWords(hint.action, prompt.view, catalog)}<//>`
      }
    </div>`;
}

/** @type {(action: string, view: View, catalog: Catalog | undefined) => string} */
function inWords(action, { battle }, catalog) {
  const [verb, ...operands] = action.split(" ");
  const words = [capitalized(verb)];
  let hero;
  for (const [place, operand] of operands.entries()) {
    const isLast = place === operands.length - 1;
    if (battle && isLast && (verb === "attack" || verb === "cast")) {
      words.push(`${verb === "cast" ? "at " : ""}${opponents(battle)[Number(operand) - 1].who.name}`);
    } else if (!isLast && verb !== "cast") {
      hero = findEntry(catalog, operand, ["heroes"])?.name;
    } else {
      words.push(findEntry(catalog, operand)?.name ?? operand);
    }
  }
  return hero ? `${hero}: ${words.join(" ")}` : words.join(" ");
}
