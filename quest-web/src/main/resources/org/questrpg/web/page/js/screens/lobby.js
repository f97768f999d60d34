import { GAMES } from "../games.js";
import { useRoom } from "../room/context.js";
import { ClockSwitch } from "../setup/clock.js";
import { Invitation } from "../setup/invitation.js";
import { LastGame } from "../setup/last-game.js";
import { MoveLink } from "../setup/move.js";
import { Poster } from "../setup/poster.js";
import { LobbySeats } from "../setup/seats.js";
import { Button } from "../ui/button.js";
import { counted } from "../ui/format.js";
import { html } from "../ui/html.js";
import { TopBar } from "./top-bar.js";

/** Where people take their seats, until the host starts the game. */
export function Lobby() {
  const { client, info, room, link } = useRoom();
  const open = room.seats.filter((seat) => seat.kind === "open").length;
  const { Options } = GAMES[info.game];
  const waitingFor = open > 0 ? counted(open, "more player") : !room.you.host && "the host to start";
  return html`
    <${TopBar} title=${info.catalog.name} status=${room.watchers > 0 && `${room.watchers} watching`} />
    <main class="setup">
      <${Poster} info=${info} options=${room.options} />
      <section class="paper" aria-label="Lobby">
        <${LastGame} />
        ${(info.maxSeats > 1 || room.uploaded) && html`<${LobbySeats} />`}
        ${
          room.uploaded
            ? html`<p class="note">This game goes on from a save. Whoever uploaded it can know its dice.</p>`
            : html`<${Options} info=${info} options=${room.options} off=${!room.you.host}
                onChange=${(/** @type {Options} */ options) => client.send({ type: "set-options", options })} />`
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
