import { monsterPicture, playerPicture } from "../art/pictures.js";
import { BattleScene } from "../battle/scene.js";
import { useTable } from "../room/context.js";
import { Ending } from "../table/ending.js";
import { Shop } from "../table/shop.js";
import { Table } from "../table/table.js";
import { Art, Portrait } from "../ui/art.js";
import { figure, list } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Choices, Exits } from "./choices.js";
import { character, statFigures } from "./players.js";
import { Ring } from "./ring.js";
import { TILES } from "./tiles.js";
import { shelves } from "./wares.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  "last-standing": "The last one standing",
  agreed: "Ahead when all agreed to stop",
  "round-limit": "Ahead after the last round",
};

const HEADINGS = {
  roll: "to roll",
  shop: "is shopping",
  rest: "is resting",
  battle: "to strike",
  vote: "to vote",
  over: "",
};

export function BoardPlay() {
  const table = useTable();
  const view = /** @type {BoardView} */ (table.scene.view);
  const asked = /** @type {BoardView} */ (table.prompt.view);
  const characters = view.players.map((player) => character(player, view, table));
  const actor = characters[asked.seat];

  /** @type {import("../battle/scene.js").Look} */
  const look = ({ monster, index, id }) => {
    const stats = (monster ? view.monsters : view.players)[index]?.stats;
    return { picture: monster ? monsterPicture(id) : playerPicture(index), stats: stats && statFigures(stats) };
  };

  return html`
    <${Table} characters=${view.order.map((seat) => characters[seat])} heading=${`${actor.who.name} ${HEADINGS[asked.phase]}`}
      status=${html`Round <b>${view.round}</b><span> · Monsters at level <b>${view.monsterLevel}</b></span>`}
      choices=${html`<${Choices} view=${asked} actor=${actor} look=${look} />`} help=${html`<${Help} view=${view} />`}
      exits=${(/** @type {() => void} */ close) => !view.outcome && html`<${Exits} view=${asked} onDone=${close} />`}>
      <${Ring} view=${view} />
      ${view.battle && html`<${BattleScene} battle=${view.battle} look=${look} />`}
      ${view.phase === "shop" && html`<${Shop} title="Shop" customer=${actor} shelves=${shelves(view, table.catalog)} />`}
      ${view.outcome && html`<${Result} view=${view} outcome=${view.outcome} characters=${characters} />`}
    <//>`;
}

/** @param {{view: BoardView, outcome: Outcome, characters: Character[]}} props */
function Result({ view, outcome, characters }) {
  const winners = outcome.winners.map((seat) => characters[seat]);
  const others = characters.filter((one) => !winners.includes(one)).sort((a, b) => Number(a.out) - Number(b.out));
  const title = `${list(winners.map(({ who }) => who.name))} ${winners.length > 1 ? "win" : "wins"}!`;
  return html`
    <${Ending} title=${title} text=${`${ENDINGS[outcome.ending] ?? "The winner"}, in round ${view.round}`} winners=${winners}>
      <table>
        <thead><tr><th>Player</th><th>Level</th><th>Gold</th><th>Laps</th></tr></thead>
        <tbody>
          ${[...winners, ...others].map(
            ({ who, picture, level, money, out }) => html`
              <tr>
                <th scope="row"><${Portrait} picture=${picture} /> ${who.name} ${out && html`<small>out</small>`}</th>
                <td>${level}</td><td>${figure(Number(money.value))}</td><td>${view.players[who.index].laps}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    <//>`;
}

/** @param {{view: BoardView}} props */
const Help = ({ view }) => html`
  <p>
    Roll, move, and deal with what you land on. At 0 HP you are out, and the last player left wins. The monsters grow
    as the rounds pass, and from level ${view.duelLevel}, landing on another player can start a duel.
  </p>
  <ul class="wares">
    ${Object.entries(TILES).map(
      ([tile, { name, help }]) =>
        html`<li><${Art} id=${`tile-${tile}`} /><div><b>${name}</b><small>${help}</small></div></li>`,
    )}
  </ul>`;
