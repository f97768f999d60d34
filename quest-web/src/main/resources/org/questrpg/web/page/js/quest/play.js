import { useState } from "preact/hooks";
import { monsterPicture } from "../art/pictures.js";
import { BattleScene } from "../battle/scene.js";
import { useTable } from "../room/context.js";
import { CharacterSwitch } from "../table/character.js";
import { Ending } from "../table/ending.js";
import { Shop } from "../table/shop.js";
import { Table } from "../table/table.js";
import { counted, figure, hundredths, percent } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Fight, Trade, Travel } from "./choices.js";
import { character } from "./heroes.js";
import { WorldMap } from "./map.js";
import { shelves } from "./wares.js";

export function QuestPlay() {
  const { scene, prompt, catalog } = useTable();
  const view = /** @type {QuestView} */ (scene.view);
  const asked = /** @type {QuestView} */ (prompt.view);
  const characters = view.heroes.map((hero) => character(hero, view, catalog));
  const [customer, setCustomer] = useState(0);
  // The market is open on the tile where it was opened, so walking on closes it.
  const [openAt, setOpenAt] = useState("");
  const here = `${view.row},${view.column}`;
  const trading = openAt === here;
  if (openAt && !trading) setOpenAt("");
  const enterMarket = () => setOpenAt(here);

  /** @type {import("../battle/scene.js").Look} */
  const look = ({ monster, index, id }) => {
    if (!monster) return { picture: characters[index].picture, mana: characters[index].mana };
    const foe = view.monsters[index];
    return { picture: monsterPicture(id, foe.kind), stats: monsterFigures(foe) };
  };

  const [heading, choices] = asked.battle
    ? [`${asked.battle.actor.name} to strike`, html`<${Fight} view=${asked} characters=${characters} look=${look} />`]
    : trading
      ? ["Trading", html`<${Trade} actor=${characters[customer]} onLeave=${() => setOpenAt("")} />`]
      : [whereabouts(asked), html`<${Travel} view=${asked} onMarket=${enterMarket} />`];
  const best = Math.max(...view.heroes.map((hero) => hero.level));

  return html`
    <${Table} characters=${characters} heading=${heading} choices=${choices} help=${html`<${Help} view=${view} />`}
      status=${html`Level <b>${best}</b> of ${view.goalLevel}<span> · Fights won <b>${view.fightsWon}</b> · lost <b>${view.fightsLost}</b></span>`}>
      <${WorldMap} view=${view} characters=${characters} onMarket=${enterMarket} />
      ${view.battle && html`<${BattleScene} battle=${view.battle} look=${look} />`}
      ${
        trading &&
        html`<${Shop} title="Market" customer=${characters[customer]} shelves=${shelves(view, view.heroes[customer], catalog)}>
          <${CharacterSwitch} label="Customer" characters=${characters} index=${customer} onPick=${setCustomer} />
        <//>`
      }
      ${
        view.outcome &&
        html`<${Ending} title="The quest is won!" text=${`Level ${view.goalLevel} has been reached`} winners=${characters}>
          <p class="totals"><span><b>${figure(view.fightsWon)}</b> fights won </span><span><b>${figure(view.fightsLost)}</b> lost</span></p>
        <//>`
      }
    <//>`;
}

/** @param {QuestView} view */
const whereabouts = ({ stepsToMarket }) =>
  stepsToMarket === 0 ? "At a market" : `${counted(stepsToMarket, "step")} from a market`;

/** @type {(monster: QuestMonster) => Figure[]} */
const monsterFigures = (monster) => [
  { name: "Damage", value: hundredths(monster.damage), lowered: monster.damage < monster.fullDamage },
  { name: "Defense", value: hundredths(monster.defense), lowered: monster.defense < monster.fullDefense },
  { name: "Dodge", value: percent(monster.dodge), lowered: monster.dodge < monster.fullDodge },
];

/** @param {{view: QuestView}} props */
const Help = ({ view }) => html`
  <p>Bring any hero to level ${view.goalLevel}. Levels come from winning fights, and fights from walking the wilds.</p>
  <p>Shop before you set out: every hero has a purse of their own, and bare hands win few fights. Markets are safe.</p>
  <p>In a fight, each hero attacks, casts, drinks or changes gear once a round. There is no fleeing, but a lost fight costs only coins.</p>
  <p>Walk with the arrow keys or W, A, S and D, or tap a tile beside the party. Hint shows what a bot would do, and Auto lets it.</p>`;
