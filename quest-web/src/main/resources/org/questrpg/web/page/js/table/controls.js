import { useLayoutEffect, useRef } from "preact/hooks";
import { canAct, isMyMove, isOnAuto } from "../room/client.js";
import { useTable } from "../room/context.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { Hint } from "./hint.js";
import { SeatSwap } from "./menu.js";

/** @type {Record<string, {text: string, keys: string}>} */
const ERRANDS = {
  fight: { text: "Auto", keys: "O" },
  level: { text: "Auto: gain a level", keys: "L" },
  market: { text: "Auto: to a market", keys: "K" },
};

/**
 * The choices of whoever is to move at this screen, or else what is being waited for.
 * @param {{heading: string, onBag: () => void, children: Children}} props
 */
export function Controls({ heading, onBag, children }) {
  const table = useTable();
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  // When the button that was pressed has gone, the keyboard goes on from the main choice and not from the top of the page.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    const main = /** @type {HTMLElement | null | undefined} */ (panel.current?.querySelector(".primary"));
    main?.focus({ preventScroll: true });
  });

  const mine = isMyMove(table);
  const over = table.prompt.view.outcome;
  return html`
    <section ref=${panel} class="controls panel" aria-label="Choices" data-mine=${mine} data-ready=${canAct(table)}>
      <h2 aria-live="polite">${over ? "The game is over" : heading}</h2>
      ${over ? html`<${Afterwards} />` : mine ? html`${children}<${Hint} /><${Tools} onBag=${onBag} />` : html`<${Waiting} />`}
    </section>`;
}

/** @param {{onBag: () => void}} props */
function Tools({ onBag }) {
  const table = useTable();
  const { client, prompt } = table;
  const off = !canAct(table);
  return html`
    <div class="tools">
      <${Button} icon="bag" keys="I" onPress=${onBag}>Bag<//>
      <${Button} icon="lamp" keys="H" off=${off} onPress=${() => client.ask("hint")}>Hint<//>
      ${prompt.errands.map(
        (errand) =>
          ERRANDS[errand] &&
          html`<${Button} key=${errand} icon="robot" keys=${ERRANDS[errand].keys} off=${off}
            onPress=${() => client.auto(errand)}>${ERRANDS[errand].text}<//>`,
      )}
    </div>`;
}

function Waiting() {
  const table = useTable();
  const { client, room, prompt, errands } = table;
  const seat = room.seats[prompt.seat];
  const away = seat.kind === "person" && !seat.present && !seat.bot;
  const people = room.seats.filter((other) => other.kind === "person");
  const paused = seat.bot && !room.you.host && people.length > 0 && !people.some((other) => other.present);
  const byBot = seat.auto || seat.bot || errands?.includes(prompt.seat);
  const doing = byBot ? "A bot is playing" : away ? `${seat.name} is away` : `Waiting for ${seat.name}`;
  return html`
    <p class="waiting">${paused ? "Waiting for a player to come back" : doing}…</p>
    ${room.seats.map(
      (other, index) =>
        ((away && other === seat) || other.reopened || (other.yours && other.bot)) &&
        html`<${SeatSwap} index=${index} />`,
    )}
    ${isOnAuto(table) && html`<${Button} keys="Escape" onPress=${() => client.stopAuto()}>Stop auto<//>`}
    ${!room.seats.some((own) => own.yours) && html`<p class="note">You are watching.</p>`}`;
}

function Afterwards() {
  const { client, info, room, link } = useTable();
  return html`
    ${
      room.you.host
        ? html`<${Button} class="gold large" off=${link !== "online"} onPress=${() => client.send({ type: "rematch" })}>
            ${room.seats.length > 1 ? "Rematch" : "Play again"}
          <//>`
        : html`<p class="note">The host can start a rematch.</p>`
    }
    <div class="tools">
      <${Button} icon="download" onPress=${() => client.download(info.game)}>Download the save<//>
      <a class="button" href="./">New game</a>
    </div>`;
}
