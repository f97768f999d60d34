import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../room/context.js";
import { isSame, labelOf, sheetOf } from "../room/lookup.js";
import { Action } from "../table/action.js";
import { Art, Icon, Portrait } from "../ui/art.js";
import { Button, Switch } from "../ui/button.js";
import { Changes, Stat } from "../ui/figures.js";
import { capitalized, figure, joined } from "../ui/format.js";
import { classes, html } from "../ui/html.js";

/** @param {Shelf} shelf */
const isWorthALook = ({ wares }) => wares?.some(({ suggested }) => suggested);

/** @param {{shop: Shop, customer: Who | undefined, onCustomer: (who: Who) => void, takesFocus: boolean}} props */
export function Shop({ shop: { title, counters }, customer, onCustomer, takesFocus }) {
  const { scene } = useTable();
  const { shelves, customer: who } = counters.find((counter) => isSame(counter.customer, customer)) ?? counters[0];
  const { name, money } = sheetOf(scene, who);
  const [shelfName, setShelfName] = useState(shelves.find(isWorthALook)?.name);
  const shelf = shelves.find((one) => one.name === shelfName) ?? shelves[0];
  const tabs = shelves.map((one) => ({ value: one.name, text: joined(" ", one.name, isWorthALook(one) && "▴") }));
  return html`
    <section class="shop paper" aria-label=${title}>
      <header><h2>${title}</h2><p><span>${name}</span> ${money && html`<${Stat} ...${money} />`}</p></header>
      <${PersonSwitch} label="Customer" sheets=${counters.map((at) => sheetOf(scene, at.customer))} who=${who} onPick=${onCustomer} />
      ${shelves.length > 1 && html`<${Switch} label="Shelf" options=${tabs} value=${shelf.name} onPick=${setShelfName} />`}
      <${Wares} key=${shelf.name} rows=${shelf.wares} more=${shelf.more} takesFocus=${takesFocus} empty="There is nothing here." />
    </section>`;
}

/** @param {{sheets: Sheet[], who: Who, label: string, onPick: (who: Who) => void}} props */
export function PersonSwitch({ sheets, who, label, onPick }) {
  const options = sheets.map((one) => ({
    value: one.who,
    text: html`<${Portrait} of=${one} /><span>${one.name}</span>`,
  }));
  const value = sheets.find((one) => isSame(one.who, who))?.who;
  return sheets.length > 1 && html`<${Switch} label=${label} options=${options} value=${value} onPick=${onPick} />`;
}

/**
 * The rows of a shelf or a bag. They have no keys, so when one goes, the focus stays where it was in the list.
 * @param {{rows?: Choice[], more?: More, empty?: string, takesFocus?: boolean}} props
 */
export function Wares({ rows: first = [], more, empty, takesFocus }) {
  const { client, prompt, pages } = useTable();
  const rows = [...first, ...((more && pages?.[more.list]) ?? [])];
  const left = (more?.total ?? 0) - rows.length;
  // Each scene brings only the first page, so what was fetched before is fetched again.
  const [wanted, want] = useState(0);
  const short = left > 0 && rows.length < wanted;
  useEffect(() => {
    if (short) client.send({ type: "more", step: prompt.step, list: more?.list, from: rows.length });
  }, [short, rows.length, prompt.step]);

  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const focus = list.current ? list.current.contains(document.activeElement) : takesFocus;
  const isNew = !list.current;
  useLayoutEffect(() => {
    if (!focus || list.current?.contains(document.activeElement) || document.activeElement?.matches("input")) return;
    const open = [...(list.current?.querySelectorAll("button") ?? [])].filter((button) => !button.matches(".closed"));
    const start = open.find((button) => button.dataset.suggested) ?? open[0];
    ((isNew ? start : open.at(-1)) ?? list.current)?.focus();
  });
  return html`
    <ul class="wares" ref=${list} tabindex="-1">
      ${rows.map(drawRow)}
      ${rows.length === 0 && html`<li class="note">${empty}</li>`}
      ${left > 0 && html`<li><${Button} class="dashed" onPress=${() => want(rows.length + 1)}>Show more: ${figure(left)} left<//></li>`}
    </ul>`;
}

/** @param {Choice} choice */
function drawRow(choice) {
  const { action, verb, name, picture, tag, detail, about, figures, price, closed, suggested } = choice;
  const cost = price !== undefined && html`<span class="price"><${Icon} id="coin" />${figure(price)}</span>`;
  const button = html`
    <${Action} choice=${choice} class="gold" icon=${undefined} data-suggested=${suggested}
      aria-label=${joined(" for ", labelOf(choice), price)}>${verb} ${cost}<//>`;
  return html`
    <li class=${classes(closed && "refused", suggested && "suggested")}>
      <${Art} picture=${picture} />
      <div>
        <b>${name} ${tag && html`<span class="tag">${tag}</span>`} ${suggested && html`<span class="tag">▴ suggested</span>`}</b>
        <small>${capitalized(joined(". ", detail, !closed && about))}</small>
        <${Changes} figures=${figures} />
        ${closed && html`<small data-tone="bad">${closed.message}</small>`}
      </div>
      ${action ? button : cost}
    </li>`;
}
