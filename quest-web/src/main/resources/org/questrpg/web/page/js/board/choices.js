import { useState } from "preact/hooks";
import { itemPicture } from "../art/pictures.js";
import { Aimed, Forecast } from "../battle/moves.js";
import { canAct } from "../room/client.js";
import { useTable } from "../room/context.js";
import { Action, Usable } from "../table/action.js";
import { Art } from "../ui/art.js";
import { Button } from "../ui/button.js";
import { percent } from "../ui/format.js";
import { html } from "../ui/html.js";
import { FACES } from "./die.js";
import { TILES } from "./tiles.js";

/** @param {{view: BoardView, actor: Character, look: import("../battle/scene.js").Look}} props */
export function Choices({ view, actor, look }) {
  const { catalog } = useTable();
  const { phase, battle, players, seat, proposer } = view;
  if (phase === "roll") {
    return html`
      <${Action} action="roll" class="primary large" icon="die" keys="R">Roll the die<//>
      <${Ahead} ring=${view.ring} from=${players[seat].position} />`;
  }
  if (phase === "vote") {
    return html`
      <p>${players[proposer ?? seat].who.name} proposes to end the game now. The highest level would win, then the most gold.</p>
      <div class="row">
        <${Action} action="agree" class="gold large">End the game<//>
        <${Action} action="refuse" class="primary large">Play on<//>
      </div>`;
  }
  if (battle) {
    const flee = battle.choices.find(({ action }) => action === "flee");
    const getaway = flee && {
      picture: { id: "boot" },
      name: "Flee",
      detail: `${percent(flee.chance)} to get away`,
      offer: { action: "flee", verb: "" },
    };
    return html`
      <${Aimed} battle=${battle} move="attack" name="Attack" cost=${actor.gear} look=${look}
        picture=${itemPicture(players[seat].weapon.id, catalog)} />
      <${Usable} wares=${getaway ? [...actor.bag, getaway] : actor.bag} />
      <${Forecast} />`;
  }
  return html`
    <${Usable} wares=${actor.bag} />
    <${Action} key=${phase} action="done" class="primary large" keys="D">${phase === "shop" ? "Leave the shop" : "End the turn"}<//>`;
}

/** @param {{ring: Tile[], from: number}} props */
const Ahead = ({ ring, from }) => html`
  <ol class="ahead" aria-label="Where each roll leads">
    ${FACES.map((face) => {
      const tile = ring[(from + face) % ring.length];
      return html`
        <li data-tile=${tile} title=${TILES[tile].name}>
          <${Art} id=${`tile-${tile}`} /><b>${face}</b><span class="unseen">: ${TILES[tile].name}</span>
        </li>`;
    })}
  </ol>`;

/**
 * The ways out of a game before its end.
 * @param {{view: BoardView, onDone: () => void}} props
 */
export function Exits({ view, onDone }) {
  const table = useTable();
  const [confirming, setConfirming] = useState(false);
  const off = !canAct(table);
  /** @param {string} action */
  const leave = (action) => {
    table.client.act(action);
    onDone();
  };
  if (!table.room.seats.some((seat) => seat.yours)) return null;
  return html`
    <div class="row">
      <${Button} icon="crown" off=${off || !view.mayProposeEnd} onPress=${() => leave("propose-end")}>Propose to end<//>
      <${Button} icon="flag" class=${confirming && "danger"} off=${off} onPress=${() => (confirming ? leave("resign") : setConfirming(true))}>
        ${confirming ? `Really resign as ${view.players[view.seat].who.name}?` : "Resign"}
      <//>
    </div>
    ${off && html`<p class="note">You can propose to end, or resign, when it is your move.</p>`}`;
}
