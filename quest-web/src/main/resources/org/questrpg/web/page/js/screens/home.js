import { useState } from "preact/hooks";
import { GAMES } from "../games.js";
import { settings, visits } from "../memory.js";
import { createRoom, roomQuery, uploadSave } from "../net/api.js";
import { Poster } from "../setup/poster.js";
import { SeatPlan } from "../setup/seats.js";
import { Icon } from "../ui/art.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/notice.js";
import { TopBar } from "./top-bar.js";

const RECENT_GAMES = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * Sets up a new game, or goes back to an old one.
 * @param {{info: GameInfo}} props
 */
export function Home({ info }) {
  const game = GAMES[info.game];
  const [options, setOptions] = useState(game.defaults(info));
  const [seats, setSeats] = useState(() => firstSeats(info));
  const [busy, setBusy] = useState(false);
  const [notice, setNotice] = useState(/** @type {{text: string} | undefined} */ (undefined));

  /** @param {() => Promise<void>} request */
  const enter = async (request) => {
    setBusy(true);
    await request().catch((error) => setNotice({ text: error.message }));
    setBusy(false);
  };
  const start = () => {
    const named = seats.map((seat) => ({ ...seat, name: seat.name?.trim() || undefined }));
    if (named[0].name) settings.set({ name: named[0].name });
    enter(() => createRoom(options, named));
  };

  return html`
    <${TopBar} title=${info.catalog.name} />
    <main class="setup">
      <${Poster} info=${info} options=${options} />
      <section class="paper" aria-label="New game">
        ${info.maxSeats > 1 && html`<${SeatPlan} info=${info} seats=${seats} onChange=${setSeats} />`}
        <${game.Options} info=${info} options=${options} onChange=${setOptions} />
        <div class="row">
          <${Button} class="primary large" off=${busy} onPress=${start}>
            ${seats.some((seat) => seat.kind === "remote") ? "Make a room" : "Start the game"}
          <//>
          <${Upload} onPick=${(/** @type {File} */ file) => enter(() => uploadSave(file))} />
        </div>
        <${RecentGames} game=${info.game} />
      </section>
    </main>
    <${Notice} notice=${notice} />`;
}

/** @type {(info: GameInfo) => SeatRequest[]} */
const firstSeats = (info) =>
  info.maxSeats === 1
    ? [{ kind: "local" }]
    : [
        { kind: "local", name: settings.state.name },
        { kind: "bot", bot: "greedy" },
      ];

/** @param {{onPick: (file: File) => void}} props */
function Upload({ onPick }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const pick = ({ currentTarget: input }) => {
    if (input.files?.[0]) onPick(input.files[0]);
    // Otherwise, choosing the same file again after mending it would be no change.
    input.value = "";
  };
  return html`
    <label class="button large"><${Icon} id="upload" />Open a save<input type="file" class="unseen" onChange=${pick} /></label>`;
}

/** @param {{game: string}} props */
function RecentGames({ game }) {
  const recent = visits(game).slice(0, RECENT_GAMES);
  if (recent.length === 0) return null;
  return html`
    <h2>Continue</h2>
    <ul class="recent">
      ${recent.map(
        ({ room, label, seen }) =>
          html`<li><a href=${roomQuery(room)}><b>${label}</b> <small>${WHEN.format(seen)}</small></a></li>`,
      )}
    </ul>`;
}
