import { useEffect, useState } from "preact/hooks";
import { isMyMove } from "../room/client.js";
import { useTable } from "../room/context.js";
import { TopBar } from "../screens/top-bar.js";
import { Invitation } from "../setup/invitation.js";
import { play } from "../sound.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Card, Sheet } from "./character.js";
import { Controls } from "./controls.js";
import { Banner } from "./effects.js";
import { Log } from "./log.js";
import { Menu } from "./menu.js";

/**
 * @typedef {object} TableProps
 * @property {Children} status how far the game has come
 * @property {Character[]} characters
 * @property {string} heading what is being decided
 * @property {Children} choices
 * @property {Children} help
 * @property {Children} [exits] the game's own ways to end, for the menu
 * @property {Children} children the stage
 */

/**
 * The layout of both games: who plays, the stage, the choices and the log.
 * @param {TableProps} props
 */
export function Table({ status, characters, heading, choices, help, exits, children }) {
  const { info, catalog, tempo, scene, prompt } = useTable();
  const [dialog, setDialog] = useState(/** @type {"menu" | "invite" | "help" | number | undefined} */ (undefined));
  const close = () => setDialog(undefined);
  const title = catalog?.name ?? info.catalog.name;
  useTurnAlert(title);
  const active = characters.find((character) => character.active) ?? characters[0];

  return html`
    <${TopBar} title=${title} status=${status}>
      <${Button} class="plain" icon="invite" aria-label="Invite" title="Invite" onPress=${() => setDialog("invite")} />
      <${Button} class="plain" icon="question" aria-label="How to play" title="How to play" onPress=${() => setDialog("help")} />
      <${Button} class="plain" icon="menu" aria-label="Menu" title="Menu" onPress=${() => setDialog("menu")} />
    <//>
    <main class="table" style=${{ "--tempo": tempo }} data-step=${prompt.step}>
      <h1 class="unseen">${title}</h1>
      <ul class="roster" aria-label="Characters">
        ${characters.map(
          (character) => html`<${Card} character=${character} onOpen=${() => setDialog(character.who.index)} />`,
        )}
      </ul>
      <div class="stage">${children} ${scene.banner && html`<${Banner} ...${scene.banner} />`}</div>
      <${Controls} heading=${heading} onBag=${() => setDialog(active.who.index)}>${choices}<//>
      <${Log} />
    </main>
    ${dialog === "menu" && html`<${Menu} exits=${exits} onClose=${close} />`}
    ${dialog === "help" && html`<${Dialog} title="How to play" onClose=${close}>${help}<//>`}
    ${
      dialog === "invite" &&
      html`<${Dialog} title="Invite friends" onClose=${close}>
        <p>Anyone with this link can watch. It gives nobody a seat that is taken.</p>
        <${Invitation} />
      <//>`
    }
    ${typeof dialog === "number" && html`<${Sheet} characters=${characters} index=${dialog} onPick=${setDialog} onClose=${close} />`}`;
}

/**
 * Calls back a player who looked away while the others moved.
 * @param {string} title
 */
function useTurnAlert(title) {
  const table = useTable();
  const called = isMyMove(table) && table.room.seats.length > 1;
  useEffect(() => {
    document.title = called ? `Your move · ${title}` : title;
    if (called) play("turn");
    return () => {
      document.title = title;
    };
  }, [called, title]);
}
