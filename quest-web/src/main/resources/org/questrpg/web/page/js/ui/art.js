import { classes, html } from "./html.js";

/**
 * A drawing. It is decoration: the text beside it says what it shows.
 * @param {Picture & {class?: string, box?: string}} props
 */
export const Art = ({ id, color, class: name, box = "0 0 100 100" }) => html`
  <svg class=${classes("art", name)} viewBox=${box} color=${color} aria-hidden="true"><use href=${`#${id}`} /></svg>`;

/** @param {{id: string}} props */
export const Icon = ({ id }) => html`<${Art} id=${id} class="icon" />`;

/**
 * A hero's or player's head, in a medallion.
 * @param {{picture: Picture}} props
 */
export const Portrait = ({ picture }) => html`
  <span class="portrait" style=${{ "--own": picture.color }}><${Art} ...${picture} box="23 4 56 56" /></span>`;

/**
 * Scenery that fills its parent.
 * @param {{id: string, box?: string}} props
 */
export const Backdrop = ({ id, box = "0 0 400 400" }) => html`
  <svg class="art backdrop" viewBox=${box} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <use href=${`#${id}`} />
  </svg>`;
