// What follows a game that has a score: the best runs, a line to share, and a new game at one key.
import { useMemo } from "preact/hooks";
import { keepRun } from "../memory.js";
import { useTable } from "../room/context.js";
import { Button } from "../ui/button.js";
import { CopyField } from "../ui/copy-field.js";
import { figure } from "../ui/format.js";
import { classes, html } from "../ui/html.js";

/** Those who only watched have no run to keep. */
export function BestRuns() {
  const { room, prompt } = useTable();
  const { score, helped, step } = prompt;
  const id = `${room.room} ${step} ${score?.points}`;
  const mine = room.seats.some((seat) => seat.yours);
  const runs = useMemo(
    () => (score && mine ? keepRun(room.mode, { id, points: score.points, summary: score.summary, helped }) : []),
    [id],
  );
  if (runs.length === 0) return null;
  return html`
    <h3>Your best runs</h3>
    <ol class="best-runs" tabindex="0" aria-label="Your best runs">
      ${runs.map(
        (run) => html`<li class=${classes(run.id === id && "latest")} aria-current=${run.id === id}>
          <b>${figure(run.points)} </b>${run.summary} ${run.helped && html`<small>with hints or auto</small>`}
        </li>`,
      )}
    </ol>`;
}

/** @param {Score} props */
export function PlayOn({ share, next }) {
  const { client, room, link } = useTable();
  /** @param {Options} [changes] */
  const again = (changes) => {
    client.send({ type: "rematch" });
    if (changes) client.send({ type: "set-options", options: { ...room.options, ...changes } });
    client.send({ type: "start" });
  };
  const off = link !== "online";
  return html`
    ${share && html`<${CopyField} label="A line to share" value=${share} />`}
    ${next && html`<${Button} class="gold large" keys="T" off=${off} onPress=${() => again({ [next.key]: next.value })}>${next.label}<//>`}
    <${Button} class=${next ? "large" : "gold large"} keys="R" off=${off} onPress=${() => again()}>Play again<//>`;
}
