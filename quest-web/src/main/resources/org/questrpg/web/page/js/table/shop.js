import { useState } from "preact/hooks";
import { Art, Icon } from "../ui/art.js";
import { Switch } from "../ui/button.js";
import { Stat } from "../ui/figures.js";
import { figure } from "../ui/format.js";
import { classes, html } from "../ui/html.js";
import { Action } from "./action.js";

/** @param {{title: string, customer: Character, shelves: Record<string, Ware[]>, children?: Children}} props */
export function Shop({ title, customer, shelves, children }) {
  const names = Object.keys(shelves);
  const [shelf, setShelf] = useState(names[0]);
  return html`
    <section class="shop paper" aria-label=${title}>
      <header>
        <h2>${title}</h2>
        <p><span>${customer.who.name}</span> <${Stat} ...${customer.money} /></p>
      </header>
      ${children}
      <${Switch} label="Shelf" options=${names.map((value) => ({ value, text: value }))} value=${shelf} onPick=${setShelf} />
      <${Wares} key=${shelf} wares=${shelves[shelf]} empty="There is nothing here." />
    </section>`;
}

/** @param {{wares: Ware[], empty: string}} props */
export const Wares = ({ wares, empty }) =>
  wares.length === 0
    ? html`<p class="note">${empty}</p>`
    : html`<ul class="wares">${wares.map((ware) => html`<${WareRow} key=${ware.picture.id + ware.offer?.action + ware.name} ...${ware} />`)}</ul>`;

/** @param {Ware} props */
const WareRow = ({ picture, name, tag, detail, change, offer }) => html`
  <li class=${classes(Boolean(offer?.refusal) && "refused")}>
    <${Art} ...${picture} />
    <div>
      <b>${name} ${tag && html`<span class="tag">${tag}</span>`}</b>
      <small>${detail}</small>
      ${change && html`<small class="change">${change}</small>`}
      ${offer?.refusal && html`<small class="why">${offer.refusal}</small>`}
    </div>
    ${
      offer &&
      html`<${Action} action=${offer.action} class="gold"
        aria-label=${`${offer.verb} ${name}${offer.price === undefined ? "" : ` for ${offer.price}`}`}>
        ${offer.verb} ${offer.price !== undefined && html`<span class="price"><${Icon} id="coin" />${figure(offer.price)}</span>`}
      <//>`
    }
  </li>`;
