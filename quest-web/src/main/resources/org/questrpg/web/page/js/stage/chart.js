import { useTable } from "../room/context.js";
import { sheetOf } from "../room/lookup.js";
import { likeness } from "../ui/art.js";
import { figure } from "../ui/format.js";
import { html } from "../ui/html.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [4, 296, 18, 112];
const LINE_HEIGHT = 13;
const LONGEST_NAME = 14;
/** The lines differ by more than colour. */
const DASHES = ["", "7 4", "2 4", "9 4 2 4"];

/**
 * A line for each player, with their name at its end.
 * @param {Chart} props
 */
export function Chart({ title, step, series }) {
  const { scene } = useTable();
  const top = Math.max(1, ...series.flatMap(({ values }) => values));
  const steps = Math.max(1, series[0].values.length - 1);
  /** @param {number} value */
  const height = (value) => BOTTOM - (value / top) * (BOTTOM - TOP);
  let nameAt = 0;
  const lines = series
    .map(({ who, values }) => ({ who, values, last: values[values.length - 1] }))
    .sort((a, b) => b.last - a.last)
    .map(({ who, values, last }) => {
      const points = values.map((value, at) => `${LEFT + (at / steps) * (RIGHT - LEFT)},${height(value)}`);
      nameAt = Math.max(nameAt + LINE_HEIGHT, height(last) + 4);
      return html`
        <g color=${likeness(sheetOf(scene, who)).color}>
          <polyline points=${points.join(" ")} stroke-dasharray=${DASHES[who.index % DASHES.length]} />
          <text x=${RIGHT + 6} y=${nameAt}>${[...who.name].slice(0, LONGEST_NAME).join("")}</text>
        </g>`;
    });
  return html`
    <svg class="chart" viewBox=${`0 0 390 ${Math.max(BOTTOM + LINE_HEIGHT, nameAt) + 3}`} role="img" aria-label=${`${title} by ${step}`}>
      <path d=${`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} />
      <text y=${TOP - 6}>${title}, up to ${figure(top)}</text>
      <text x=${LEFT} y=${BOTTOM + LINE_HEIGHT}>start</text>
      <text x=${RIGHT} y=${BOTTOM + LINE_HEIGHT} text-anchor="end">${step} ${steps}</text>
      ${lines}
    </svg>`;
}
