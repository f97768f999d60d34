import { useRoom } from "../room/context.js";
import { seatRange } from "../room/lookup.js";
import { ClockSwitch } from "../setup/clock.js";
import { Fields, Modes } from "../setup/fields.js";
import { Invitation } from "../setup/invitation.js";
import { LastGame } from "../setup/last-game.js";
import { MoveLink } from "../setup/move.js";
import { Poster } from "../setup/poster.js";
import { LobbySeats } from "../setup/seats.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { TopBar } from "./top-bar.js";

/** Where people take their seats, until the host starts the game. */
export function Lobby() {
  const { client, info, mode, room, link } = useRoom();
  const open = room.seats.filter((seat) => seat.kind === "open").length;
  /** @type {(options: Options, id?: string) => void} */
  const change = (options, id = mode.id) => client.send({ type: "set-options", mode: id, options });
  const waitingFor = open > 0 ? `${open} more player${open > 1 ? "s" : ""}` : !room.you.host && "the host to start";
  return html`
    <${TopBar} title=${mode.title} status=${room.watchers > 0 && `${room.watchers} watching`} />
    <main class="setup">
      <${Poster} mode=${mode} options=${room.options} />
      <section class="paper" aria-label="Lobby">
        <${LastGame} />
        ${!room.uploaded && html`<${Modes} modes=${info.modes} mode=${mode} off=${!room.you.host} onPick=${(/** @type {string} */ id) => change({}, id)} />`}
        ${(seatRange(mode).max > 1 || room.uploaded) && html`<${LobbySeats} />`}
        ${
          room.uploaded
            ? html`<p class="note">This game goes on from a save. Whoever uploaded it can know its dice.</p>`
            : html`<${Fields} mode=${mode} options=${room.options} off=${!room.you.host} onChange=${change} />`
        }
        <${ClockSwitch} />
        <h2>Invite friends</h2>
        <${Invitation} />
        <div class="row">
          ${
            room.you.host &&
            html`<${Button} class="primary large" off=${open > 0 || link !== "online"}
              onPress=${() => client.send({ type: "start" })}>${room.uploaded ? "Continue" : "Start"} the game<//>`
          }
          <p class="waiting" role="status">${waitingFor && `Waiting for ${waitingFor}…`}</p>
          <${MoveLink} />
        </div>
      </section>
    </main>`;
}
