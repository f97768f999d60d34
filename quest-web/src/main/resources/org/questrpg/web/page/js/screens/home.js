import { useState } from "preact/hooks";
import { settings, visits } from "../memory.js";
import { createRoom, roomQuery, uploadSave } from "../net/api.js";
import { modeOf, seatRange } from "../room/lookup.js";
import { Fields, Modes, suggestedOptions } from "../setup/fields.js";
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
  const [{ mode, options, seats }, setPlan] = useState(() => {
    const last = info.modes.find(({ id }) => id === settings.state.mode);
    const likely = last ?? info.modes.find(({ suggested }) => suggested);
    return firstPlan(likely && !info.picked ? likely : info.modes[0]);
  });
  const [busy, setBusy] = useState(false);
  const [notice, setNotice] = useState(/** @type {{text: string} | undefined} */ (undefined));

  /** @param {() => Promise<void>} request */
  const enter = async (request) => {
    setBusy(true);
    await request().catch((error) => setNotice({ text: error.message }));
    setBusy(false);
  };
  const start = (daily = false) => {
    const named = seats.map((seat) => ({ ...seat, name: seat.name?.trim() || undefined }));
    if (named[0].name) settings.set({ name: named[0].name });
    settings.set({ mode: mode.id });
    enter(() => createRoom({ mode: mode.id, options, seats: named, daily }));
  };

  return html`
    <${TopBar} title=${mode.title} />
    <main class="setup">
      <${Poster} mode=${mode} options=${options} />
      <section class="paper" aria-label="New game">
        <${Modes} modes=${info.modes} mode=${mode} onPick=${(/** @type {string} */ id) => setPlan(firstPlan(modeOf(info, id), seats))} />
        ${seatRange(mode).max > 1 && html`<${SeatPlan} mode=${mode} seats=${seats} onChange=${(/** @type {SeatRequest[]} */ seats) => setPlan({ mode, options, seats })} />`}
        <${Fields} mode=${mode} options=${options} onChange=${(/** @type {Options} */ options) => setPlan({ mode, options, seats })} />
        <div class="row">
          <${Button} class="primary large" off=${busy} onPress=${() => start()}>
            ${seats.some((seat) => seat.kind === "remote") ? "Make a room" : "Start the game"}
          <//>
          ${mode.daily && html`<${Button} class="large" off=${busy} title="The same party and dice for everybody today" onPress=${() => start(true)}>Today's run<//>`}
          <${Upload} onPick=${(/** @type {File} */ file) => enter(() => uploadSave(file))} />
        </div>
        <${RecentGames} info=${info} />
      </section>
    </main>
    <${Notice} notice=${notice} />`;
}

/**
 * What is offered for a mode: the seats so far, as far as they fit, and bots in any that it still needs.
 * @param {Mode} mode
 * @param {SeatRequest[]} seats
 * @returns {{mode: Mode, options: Options, seats: SeatRequest[]}}
 */
function firstPlan(mode, seats = [{ kind: "local", name: settings.state.name }]) {
  const { min, max } = seatRange(mode);
  const length = Math.min(max, Math.max(min, seats.length));
  const bot = mode.bots.includes("greedy") ? "greedy" : mode.bots[0];
  const fitted = Array.from({ length }, (_, seat) => seats[seat] ?? { kind: "bot", bot });
  return { mode, options: suggestedOptions(mode), seats: max > 1 ? fitted : [{ kind: "local" }] };
}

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

/** @param {{info: GameInfo}} props */
function RecentGames({ info }) {
  const recent = visits(info.modes.map(({ id }) => id)).slice(0, RECENT_GAMES);
  if (recent.length === 0) return null;
  return html`
    <h2>Continue</h2>
    <ul class="recent">
      ${recent.map(
        ({ room, game, label, seen }) =>
          html`<li><a href=${roomQuery(room)}><b>${label}</b> <small>${info.modes.length > 1 && `${modeOf(info, game).title}, `}${WHEN.format(seen)}</small></a></li>`,
      )}
    </ul>`;
}
