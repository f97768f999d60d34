// A fighter's sheet: in brief on a card, and in full in a dialog.
import { useTable } from "../room/context.js";
import { describeSeat, isSame, people, sheetOf } from "../room/lookup.js";
import { Effects } from "../stage/effects.js";
import { PersonSwitch, Wares } from "../stage/shop.js";
import { Art, likeness, Portrait } from "../ui/art.js";
import { Dialog } from "../ui/dialog.js";
import { Meters, Stat, Stats, Statuses } from "../ui/figures.js";
import { capitalized, chances, joined } from "../ui/format.js";
import { classes, html } from "../ui/html.js";

/** @param {{sheet: Sheet, onOpen: (who: Who) => void}} props */
export function Card({ sheet, onOpen }) {
  const { who, name, level, note = "", money, gear, advice, out } = sheet;
  const { scene, room } = useTable();
  const seat = room.seats.length > 1 && room.seats[who.index];
  return html`
    <li>
      <button type="button" class=${classes("card panel", isSame(who, scene.heading.who) && "active", out && "out")}
        aria-haspopup="dialog" onClick=${() => onOpen(who)}>
        <span class="medal"><${Portrait} of=${sheet} />${level > 0 && html`<span class="level"><span class="unseen">Level </span>${level} </span>`}</span>
        <span class="title"><b>${name} </b><small>${joined(" · ", capitalized(note), seat && (out ? "Out" : describeSeat(seat)))} </small></span>
        ${money && html`<${Stat} ...${money} />`}
        <${Meters} gauges=${sheet.gauges} /><${Stats} figures=${sheet.figures} /><${Statuses} statuses=${sheet.statuses} />
        ${gear && html`<small>${gear.join(", ")}</small>`}
        ${advice && html`<small data-tone="good">${advice}</small>`}
        ${!scene.fight && html`<${Effects} who=${who} />`}
      </button>
    </li>`;
}

/** @param {{who: Who, onPick: (who: Who) => void, onClose: () => void}} props */
export function SheetDialog({ who, onPick, onClose }) {
  const { scene } = useTable().prompt;
  const sheet = sheetOf(scene, who);
  const { name, level, note = "", money, figures = [], details = [], statuses = [], intent, bag = [] } = sheet;
  const odds = intent?.odds;
  const next = intent && {
    name: joined(": ", "Next move", intent.name),
    detail: joined(
      ", ",
      intent.target && `at ${sheetOf(scene, intent.target).name}`,
      odds && chances(odds),
      odds?.note,
    ),
    about: intent.about,
  };
  const affects = [...(next ? [next] : []), ...statuses.map((status) => ({ ...status, tag: status.extent }))];
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      ${!who.monster && html`<${PersonSwitch} label="Whose bag" sheets=${people(scene)} who=${who} onPick=${onPick} />`}
      <div class="sheet">
        <${Art} picture=${likeness(sheet)} />
        <div><b>${level > 0 && `Level ${level} `}<small>${capitalized(note)}</small></b><${Meters} gauges=${sheet.gauges} /></div>
        <${Stats} figures=${[...(money ? [money] : []), ...figures, ...details]} spelled />
      </div>
      ${affects.length > 0 && html`<${Wares} rows=${affects} />`}
      ${(bag.length > 0 || money) && html`<${Wares} key=${who.index} rows=${bag} more=${sheet.more} empty="The bag is empty." />`}
    <//>`;
}
