import htm from "htm";
import { h } from "preact";

/** Markup in a template. What is put into it is always text, never markup. */
export const html = htm.bind(h);

/** @param {(string | false | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
