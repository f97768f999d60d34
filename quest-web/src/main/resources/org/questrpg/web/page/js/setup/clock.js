import { useEffect, useState } from "preact/hooks";
import { useRoom } from "../room/context.js";
import { Switch } from "../ui/button.js";
import { html } from "../ui/html.js";

const URGENT_SECONDS = 10;
/** @param {number} seconds */
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
const CLOCKS = [0, 30, 60, 120, 300].map((value) => ({ value, text: value ? minutes(value) : "Off" }));

/** The host's choice of how long a move may take, in a room where one person can keep another waiting. */
export function ClockSwitch() {
  const { client, room } = useRoom();
  const people = room.seats.filter((seat) => seat.kind !== "bot");
  if (people.length < 2 || people.every((seat) => seat.yours)) return null;
  return html`
    <${Switch} label="Turn clock" labelled options=${CLOCKS} value=${room.clock ?? 0} off=${!room.you.host}
      onPick=${(/** @type {number} */ seconds) => client.send({ type: "set-clock", seconds })} />
    ${room.clock && html`<p class="note">When a move takes longer, a bot stands in until the player is back.</p>`}`;
}

/** @param {{deadline: number}} props */
export function Countdown({ deadline }) {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  return html`
    <span class="countdown" role="timer" aria-label="Time left for this move" data-urgent=${left <= URGENT_SECONDS}>${minutes(left)}</span>`;
}
