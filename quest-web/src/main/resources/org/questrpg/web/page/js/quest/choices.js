import { itemPicture } from "../art/pictures.js";
import { Aimed, Forecast } from "../battle/moves.js";
import { useTable } from "../room/context.js";
import { Action, Usable } from "../table/action.js";
import { Button } from "../ui/button.js";
import { figure } from "../ui/format.js";
import { html } from "../ui/html.js";
import { BLOCKED, DIRECTIONS, MARKET } from "./map.js";

/** @param {{view: QuestView, onMarket: () => void}} props */
export function Travel({ view, onMarket }) {
  const { catalog } = useTable();
  const risk = `${catalog?.rules.encounterPercent}% fight`;
  return html`
    <div class="compass">
      ${DIRECTIONS.map(({ name, down, right, keys }) => {
        const tile = view.map[view.row + down]?.[view.column + right] ?? BLOCKED;
        const ahead = tile === BLOCKED ? "No way" : tile === MARKET ? "Market" : risk;
        return html`
          <${Action} action=${`move ${name}`} class=${name} icon=${`arrow-${name}`} keys=${keys} repeats
            aria-label=${`Move ${name}: ${ahead}`}><small>${ahead}</small><//>`;
      })}
      <${Button} class="gold trade" icon="tile-shop" keys="M" off=${view.market.length === 0} onPress=${onMarket}>Trade<//>
    </div>`;
}

/** @param {{actor: Character, onLeave: () => void}} props */
export const Trade = ({ actor, onLeave }) => html`
  <${Usable} wares=${actor.bag} />
  <${Button} class="primary large" keys="M Escape" onPress=${onLeave}>Back to the map<//>`;

/** @param {{view: QuestView & {battle: Battle}, characters: Character[], look: import("../battle/scene.js").Look}} props */
export function Fight({ view: { battle, heroes }, characters, look }) {
  const { catalog } = useTable();
  const { weapon, bag } = heroes[battle.actor.index];
  return html`
    <${Aimed} battle=${battle} look=${look} move="attack" name="Attack" cost=${weapon?.name ?? "Bare hands"}
      picture=${weapon ? itemPicture(weapon.id, catalog) : { id: "weapon-sword" }} />
    ${bag.map(
      ({ kind, item }) =>
        kind === "spell" &&
        html`<${Aimed} key=${item.id} battle=${battle} look=${look} move=${`cast ${item.id}`} name=${item.name}
          cost=${`${figure(item.mana)} mana`} picture=${itemPicture(item.id, catalog)} />`,
    )}
    <${Usable} wares=${characters[battle.actor.index].bag} />
    <${Forecast} />`;
}
