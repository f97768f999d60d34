import { request } from "../net/api.js";

const SHEETS = ["controls", "items", "places", "heroes", "board-monsters", "dragons", "exoskeletons", "spirits"];

/** Puts every drawing into the page, where drawings can use each other and outlast a lost connection. */
export async function loadArt() {
  const sheets = await Promise.all(SHEETS.map(async (sheet) => (await request(`art/${sheet}.svg`)).text()));
  const drawings = sheets.map((text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
  document.getElementById("sprites")?.append(...drawings);
}

/** @param {string} id */
export const isDrawn = (id) => document.getElementById(id)?.parentElement instanceof SVGSVGElement;
