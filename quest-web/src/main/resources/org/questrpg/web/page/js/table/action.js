import { canAct } from "../room/client.js";
import { useTable } from "../room/context.js";
import { Button } from "../ui/button.js";
import { classes, html } from "../ui/html.js";

/**
 * A button that plays an action, and is off unless the server lists that action as legal.
 * @param {{action: string, class?: string}} props
 */
export function Action({ action, class: name, ...rest }) {
  const table = useTable();
  const { client, prompt, hint } = table;
  const legal = prompt.legal.includes(action);
  const hinted = hint?.step === prompt.step && hint.action === action;
  return html`
    <${Button} class=${classes(name, hinted && "hinted", !legal && "illegal")} data-action=${action}
      off=${!legal || !canAct(table)} onPress=${() => client.act(action)} ...${rest} />`;
}

/**
 * A button for each ware that can be used now.
 * @param {{wares: Ware[]}} props
 */
export function Usable({ wares }) {
  const { legal } = useTable().prompt;
  const usable = wares.filter(({ offer }) => offer && legal.includes(offer.action));
  if (usable.length === 0) return null;
  return html`
    <div class="usable">
      ${usable.map(
        ({ offer, picture, name, tag, change, detail }) => html`
          <${Action} key=${offer?.action} action=${offer?.action} class="choice" icon=${picture} title=${detail}>
            <span><b><span class="unseen">${offer?.verb} </span>${name} ${tag}</b> <small>${change ?? detail}</small></span>
          <//>`,
      )}
    </div>`;
}
