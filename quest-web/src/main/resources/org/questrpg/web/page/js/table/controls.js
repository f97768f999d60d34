import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { canAct, isMyMove, isOnAuto } from "../room/client.js";
import { useTable } from "../room/context.js";
import { holdings, labelOf, people, sheetOf } from "../room/lookup.js";
import { PlayOn } from "../stage/score.js";
import { Button } from "../ui/button.js";
import { Sentence } from "../ui/figures.js";
import { joined } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Action } from "./action.js";
import { SeatSwap } from "./menu.js";

/**
 * The choices of whoever is to move at this screen, or else what is being waited for.
 * @param {{heading: string, tools: Children, children: Children}} props
 */
export function Controls({ heading, tools, children }) {
  const table = useTable();
  const { client, prompt } = table;
  const { notes, choices = [] } = prompt.scene;
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  // When the button that was pressed has gone, the keyboard goes on from the main choice and not from the top of the page.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    const main = panel.current?.querySelector("[data-suggested]") ?? panel.current?.querySelector(".primary");
    /** @type {HTMLElement | null | undefined} */ (main)?.focus({ preventScroll: true });
  });

  const mine = isMyMove(table);
  const mayAuto = prompt.errands?.includes("fight");
  const own = () => html`
    ${children}
    ${mayAuto && html`<${Forecast} />`}
    <${Hint} />
    <div class="tools">
      ${tools}
      <${Button} icon="lamp" keys="H" off=${!canAct(table)} onPress=${() => client.ask("hint")}>Hint<//>
      ${mayAuto && html`<${Action} choice=${{ errand: "fight", key: "o" }} icon="robot">Auto<//>`}
      ${choices.map((choice) => choice.errand && html`<${Action} key=${choice.errand} choice=${choice}>${labelOf(choice)}<//>`)}
    </div>`;
  return html`
    <section ref=${panel} class="controls panel" aria-label="Choices" data-mine=${mine} data-ready=${canAct(table)}>
      <h2 aria-live="polite">${heading}</h2>
      ${notes?.map((words) => html`<p><${Sentence} words=${words} /></p>`)}
      ${prompt.scene.heading.kind === "over" ? html`<${Afterwards} />` : mine ? own() : html`<${Waiting} />`}
    </section>`;
}

/** What the bot would do, and a button that does it: the hinted choice may be in a closed bag or on another shelf. */
function Hint() {
  const { hint, prompt } = useTable();
  const { scene } = prompt;
  /** @param {Choice} choice */
  const draw = (choice) => {
    const holding = holdings(scene).find(({ rows }) => rows.some(({ action }) => action === choice.action));
    const owner = !scene.heading.who && people(scene).length > 1 && holding?.owner.name;
    const text = joined(": ", owner, labelOf(choice), choice.target && sheetOf(scene, choice.target).name);
    return html`<${Action} choice=${choice} icon="lamp" keys="Y">${text}<//>`;
  };
  return html`<div class="hint" role="status">${hint?.step === prompt.step && draw(hint.choice)}</div>`;
}

/** How the fight is likely to end. The last answer stays up while the next is worked out, so nothing jumps. */
function Forecast() {
  const table = useTable();
  const { client, prompt, odds } = table;
  const ready = canAct(table);
  useEffect(() => {
    if (ready && odds?.step !== prompt.step) client.ask("odds");
  }, [ready, prompt.step]);
  const endings = /** @type {const} */ (["win", "escape", "lose"]).filter((ending) => odds?.forecast?.[ending]);
  return html`
    <div class="forecast" title="How this fight ends when a bot plays it out" data-fresh=${odds?.step === prompt.step}>
      <p>${odds ? endings.map((ending) => html`<span class=${ending}>${odds.forecast?.[ending]}% ${ending} </span>`) : "Working out the odds…"}</p>
      <div>${endings.map((ending) => html`<i key=${ending} class=${ending} style=${{ flexGrow: odds?.forecast?.[ending] }} />`)}</div>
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
  const mayHurry = !isOnAuto(table) && room.seats.some((own) => own.yours && !own.bot) && Boolean(seat.bot);
  const doing = byBot ? "A bot is playing" : away ? `${seat.name} is away` : `Waiting for ${seat.name}`;
  return html`
    <p class="waiting">${paused ? "Waiting for a player to come back" : doing}…</p>
    ${room.seats.map(
      (other, index) =>
        ((away && other === seat) || other.reopened || (other.yours && other.bot)) &&
        html`<${SeatSwap} index=${index} />`,
    )}
    ${mayHurry && html`<${Button} keys="Escape" off=${table.skipping} onPress=${() => client.skip()}>Skip to my move<//>`}
    ${isOnAuto(table) && html`<${Button} keys="Escape" onPress=${() => client.stopAuto()}>Stop auto<//>`}
    ${!room.seats.some((own) => own.yours) && html`<p class="note">You are watching.</p>`}`;
}

function Afterwards() {
  const { client, room, link, prompt } = useTable();
  const rematch = prompt.score
    ? html`<${PlayOn} ...${prompt.score} />`
    : html`<${Button} class="gold large" off=${link !== "online"} onPress=${() => client.send({ type: "rematch" })}>
        ${room.seats.length > 1 ? "Rematch" : "Play again"}
      <//>`;
  return html`
    ${room.you.host ? rematch : html`<p class="note">The host can start a rematch.</p>`}
    <div class="tools">
      <${Button} icon="download" onPress=${() => client.download()}>Download the save<//>
      <a class="button" href="./">New game</a>
    </div>`;
}
