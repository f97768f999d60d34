import { canAct } from "../room/client.js";
import { useTable } from "../room/context.js";
import { labelOf } from "../room/lookup.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { classes, html } from "../ui/html.js";

/**
 * A button that makes a choice.
 * @param {{choice: Choice, class?: string, onDone?: () => void}} props
 */
export function Action({ choice, class: name, onDone, ...rest }) {
  const table = useTable();
  const { action, picture, key, closed, about } = choice;
  const hinted = table.hint?.step === table.prompt.step && table.hint.choice.action === action;
  const press = () => {
    table.client.choose(choice);
    onDone?.();
  };
  return html`
    <${Button} class=${classes(name, hinted && "hinted", closed && "closed")} data-action=${action} icon=${picture}
      keys=${key?.toUpperCase()} title=${closed?.message ?? about} off=${closed || !canAct(table)} onPress=${press} ...${rest} />`;
}

/** Says what a choice will do before it is made. */
export function Confirmation() {
  const table = useTable();
  const { client, confirming: choice } = table;
  const cancel = () => client.store.set({ confirming: undefined });
  if (!choice) return null;
  return html`
    <${Dialog} title=${labelOf(choice)} onClose=${cancel}>
      <p>${choice.confirm}</p>
      <div class="row">
        <${Button} autofocus onPress=${cancel}>Cancel<//>
        <${Button} class="danger" keys="Y" off=${!canAct(table)} onPress=${() => client.choose(choice, true)}>Yes, go ahead<//>
      </div>
    <//>`;
}
