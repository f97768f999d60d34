import { settings } from "../memory.js";
import { isMyMove } from "../room/client.js";
import { useTable } from "../room/context.js";
import { choicesIn, describeSeat, labelOf } from "../room/lookup.js";
import { ClockSwitch } from "../setup/clock.js";
import { LastGame } from "../setup/last-game.js";
import { MoveLink } from "../setup/move.js";
import { Reopen } from "../setup/seats.js";
import { useStore } from "../store.js";
import { Button, Switch } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { capitalized } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Action } from "./action.js";

const PACES = ["slow", "normal", "fast"].map((value) => ({ value, text: capitalized(value) }));
const ON_OFF = [
  { value: true, text: "On" },
  { value: false, text: "Off" },
];

/** @param {{onClose: () => void}} props */
export function Menu({ onClose }) {
  const { client, room } = useTable();
  const { shortcuts } = useStore(settings);
  const download = () => {
    client.download();
    onClose();
  };
  return html`
    <${Dialog} title="Menu" onClose=${onClose}>
      <ol class="seats">
        ${room.seats.map(
          (seat, index) => html`
            <li>
              <span class="seat-name"><b>${seat.name}</b> <small>${describeSeat(seat)}</small></span>
              <${Reopen} index=${index} />
              <${SeatSwap} index=${index} />
            </li>`,
        )}
      </ol>
      ${room.watchers > 0 && html`<p class="note">${room.watchers} watching.</p>`}
      ${room.uploaded && html`<p class="note">This game came from a save. Whoever uploaded it can know its dice.</p>`}
      <${Switch} label="Pace" labelled options=${PACES} value=${room.pace} off=${!room.you.host}
        onPick=${(/** @type {string} */ pace) => client.send({ type: "set-pace", pace })} />
      <${ClockSwitch} />
      <${Switch} label="Shortcut keys" labelled options=${ON_OFF} value=${shortcuts}
        onPick=${(/** @type {boolean} */ on) => settings.set({ shortcuts: on })} />
      <${Exits} onDone=${onClose} />
      <${LastGame} />
      <div class="row">
        <${Button} icon="download" off=${!room.you.mayDownload} onPress=${download}>Download the save<//>
        <${MoveLink} />
        <a class="button" href="./">Start page</a>
      </div>
      <p class="note">
        ${!room.you.mayDownload && "The save would give the dice away, so you can have it once the game is over. "}
        Every move is kept: you can close this page and come back.
      </p>
    <//>`;
}

/**
 * The ways out of a game before its end.
 * @param {{onDone: () => void}} props
 */
function Exits({ onDone }) {
  const table = useTable();
  const exits = choicesIn(table.prompt.scene, "exit");
  if (exits.length === 0 || !table.room.seats.some((seat) => seat.yours)) return null;
  return html`
    <div class="row">${exits.map((choice) => html`<${Action} choice=${choice} onDone=${onDone}>${labelOf(choice)}<//>`)}</div>
    ${!isMyMove(table) && html`<p class="note">These wait until it is your move.</p>`}`;
}

/**
 * Hands a seat to a bot or takes it back, or takes over one that is reopened, for someone who may.
 * @param {{index: number}} props
 */
export function SeatSwap({ index }) {
  const { client, room, link } = useTable();
  const seat = room.seats[index];
  if (seat.reopened && room.phase === "playing" && !room.seats.some((own) => own.yours)) {
    return html`<${Button} class="gold" onPress=${() => client.takeSeat({ type: "sit", seat: index })}>Play as ${seat.name}<//>`;
  }
  const allowed = seat.yours || (room.you.host && !seat.present && !seat.bot);
  if (room.phase !== "playing" || seat.kind !== "person" || !allowed) return null;
  const [type, text] = seat.bot ? ["take-back", "Take back the seat"] : ["hand-to-bot", "Hand to a bot"];
  return html`
    <${Button} icon="robot" aria-label=${`${text}: ${seat.name}`} off=${link !== "online"}
      onPress=${() => client.send({ type, seat: index })}>${text}<//>`;
}
