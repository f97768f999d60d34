// Who plays each seat: as a plan on the start page, and as it stands in a lobby.
import { useState } from "preact/hooks";
import { settings } from "../memory.js";
import { useRoom } from "../room/context.js";
import { describeSeat, seatRange } from "../room/lookup.js";
import { Portrait } from "../ui/art.js";
import { Button } from "../ui/button.js";
import { capitalized } from "../ui/format.js";
import { html } from "../ui/html.js";

/** @typedef {{currentTarget: HTMLInputElement}} Edit */

/** @type {SeatRequest} */
const NEW_SEAT = { kind: "remote" };

/** @param {{mode: Mode, seats: SeatRequest[], onChange: (seats: SeatRequest[]) => void}} props */
export function SeatPlan({ mode, seats, onChange }) {
  /** @type {(seat: SeatRequest, index: number) => Children} */
  const row = (seat, index) => html`
    ${
      seat.kind === "local"
        ? html`<${NameField} index=${index} value=${seat.name ?? ""}
            onInput=${(/** @type {Edit} */ edit) => onChange(seats.with(index, { ...seat, name: edit.currentTarget.value }))} />`
        : html`<span class="seat-name"><small>${seat.kind === "bot" ? "Plays by itself" : "Joins by link"}</small></span>`
    }
    <${Sitter} mode=${mode} index=${index} seat=${seat}
      onPick=${(/** @type {SeatRequest} */ to) => onChange(seats.with(index, to))} />
    <${Remove} index=${index} off=${seats.length <= seatRange(mode).min} onPress=${() => onChange(seats.toSpliced(index, 1))} />`;
  return html`<${Seats} rows=${seats.map(row)} onAdd=${seats.length < seatRange(mode).max && (() => onChange([...seats, NEW_SEAT]))} />`;
}

export function LobbySeats() {
  const { client, mode, room } = useRoom();
  const { seats } = room;
  const mayResize = room.you.host && !room.uploaded;
  /** @type {(seat: number, to: SeatRequest) => void} */
  const setSeat = (seat, to) => client.send({ type: "set-seat", seat, to });

  /** @type {(seat: Seat, index: number) => Children} */
  const row = (seat, index) => {
    const name = html`<span class="seat-name"><b>${seat.name}</b> <small>${describeSeat(seat)}</small></span>`;
    if (!room.you.host) {
      if (seat.kind === "open") return html`<${SitDown} index=${index} fixedName=${room.uploaded && name} />`;
      const stand = () => client.send({ type: "stand", seat: index });
      return html`${name} ${seat.yours && html`<${Button} onPress=${stand}>Stand up<//>`}`;
    }
    /** @param {Edit} edit */
    const rename = ({ currentTarget: field }) => {
      setSeat(index, { kind: "local", name: field.value.trim() || undefined });
      // The field shows only what the server holds. A name that it accepts comes back at once.
      field.value = seat.name;
    };
    const kind = seat.kind === "bot" ? "bot" : seat.yours ? "local" : "remote";
    return html`
      ${seat.yours && !room.uploaded ? html`<${NameField} key=${seat.name} index=${index} defaultValue=${seat.name} onChange=${rename} />` : name}
      <${Reopen} index=${index} />
      <${Sitter} mode=${mode} index=${index} seat=${{ kind, bot: seat.bot }}
        onPick=${(/** @type {SeatRequest} */ to) => setSeat(index, to)} />
      ${
        mayResize &&
        html`<${Remove} index=${index} off=${seats.length <= seatRange(mode).min}
          onPress=${() => client.send({ type: "remove-seat", seat: index })} />`
      }`;
  };
  const add = mayResize && seats.length < seatRange(mode).max && (() => setSeat(seats.length, NEW_SEAT));
  return html`<${Seats} rows=${seats.map(row)} onAdd=${add} />`;
}

/**
 * Lets the host offer an absent player's seat to whoever has the room's link.
 * @param {{index: number}} props
 */
export function Reopen({ index }) {
  const { client, room } = useRoom();
  const { name, kind, present, reopened } = room.seats[index];
  if (!room.you.host || kind !== "person" || present || reopened || room.phase === "over") return null;
  return html`
    <${Button} aria-label=${`Reopen the seat: ${name}`} title="Let anyone with the room's link take this seat"
      onPress=${() => client.send({ type: "reopen-seat", seat: index })}>Reopen<//>`;
}

/** @param {{rows: Children[], onAdd: false | (() => void)}} props */
const Seats = ({ rows, onAdd }) => html`
  <h2>Players</h2>
  <ol class="seats">
    ${rows.map((row, index) => html`<li><${Portrait} of=${{ who: { index } }} />${row}</li>`)}
  </ol>
  ${onAdd && html`<${Button} class="dashed" icon="invite" onPress=${onAdd}>Add a player<//>`}`;

/** @param {{index: number}} props */
const NameField = ({ index, ...rest }) => html`
  <input class="seat-name" aria-label=${`Name of player ${index + 1}`} placeholder="Name" autocomplete="off" ...${rest} />`;

/** @param {{index: number}} props */
const Remove = ({ index, ...rest }) =>
  html`<${Button} class="plain" icon="close" aria-label=${`Remove player ${index + 1}`} ...${rest} />`;

/** @param {{mode: Mode, index: number, seat: SeatRequest, onPick: (seat: SeatRequest) => void}} props */
function Sitter({ mode, index, seat, onPick }) {
  /** @type {[string, SeatRequest][]} */
  const sitters = [
    ["This screen", { kind: "local" }],
    ["Online friend", { kind: "remote" }],
  ];
  for (const bot of mode.bots) sitters.push([`${capitalized(bot)} bot`, { kind: "bot", bot }]);
  const chosen = sitters.findIndex(([, { kind, bot }]) => kind === seat.kind && (!bot || bot === seat.bot));
  return html`
    <select aria-label=${`Who plays seat ${index + 1}`} value=${chosen}
      onChange=${(/** @type {Edit} */ edit) => onPick(sitters[Number(edit.currentTarget.value)][1])}>
      ${sitters.map(([text], value) => html`<option value=${value}>${text}</option>`)}
    </select>`;
}

/** @param {{index: number, fixedName: Children}} props */
function SitDown({ index, fixedName }) {
  const { client } = useRoom();
  const [typed, setTyped] = useState(settings.state.name);
  /** @param {SubmitEvent} event */
  const sit = (event) => {
    event.preventDefault();
    const name = (!fixedName && typed.trim()) || undefined;
    if (name) settings.set({ name });
    client.takeSeat({ type: "sit", seat: index, name });
  };
  /** @param {Edit} edit */
  const type = (edit) => setTyped(edit.currentTarget.value);
  return html`
    <form onSubmit=${sit}>
      ${fixedName || html`<${NameField} index=${index} placeholder="Your name" value=${typed} onInput=${type} />`}
      <button class="button primary">Sit here</button>
    </form>`;
}
