import { useEffect, useState } from "preact/hooks";
import { isMyMove } from "../room/client.js";
import { useTable } from "../room/context.js";
import { labelOf, roster } from "../room/lookup.js";
import { TopBar } from "../screens/top-bar.js";
import { Invitation } from "../setup/invitation.js";
import { play } from "../sound.js";
import { Battle } from "../stage/battle.js";
import { Dice } from "../stage/dice.js";
import { Banner } from "../stage/effects.js";
import { Ending } from "../stage/ending.js";
import { Grid, isRing, Marked, scrolls } from "../stage/grid.js";
import { Shop, Wares } from "../stage/shop.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { classes, html } from "../ui/html.js";
import { Confirmation } from "./action.js";
import { aimedRows, Choices } from "./choices.js";
import { Controls } from "./controls.js";
import { Log } from "./log.js";
import { Menu } from "./menu.js";
import { Card, SheetDialog } from "./sheet.js";

/** A game in play: who plays, the stage, the choices and the log. */
export function Table() {
  const { mode, tempo, scene, prompt, banner, dice } = useTable();
  const { heading, progress = [], sheets = [], grid, fight, shop, result } = scene;
  const [dialog, setDialog] = useState(/** @type {"menu" | "invite" | "help" | Who | undefined} */ (undefined));
  const close = () => setDialog(undefined);
  const [whole, setWhole] = useState(false);
  const [customer, setCustomer] = useState(/** @type {Who | undefined} */ (undefined));
  const [opened, setOpened] = useState(false);
  if (opened && !shop) setOpened(false);
  const mayTrade = shop && heading.kind !== "shop";
  const trading = mayTrade && opened;
  const [aimed, setAimed] = useState({ step: -1, label: "" });
  const rows = aimedRows(prompt.scene);
  const aim = rows.find(([first]) => aimed.step === prompt.step && labelOf(first) === aimed.label) ?? rows[0];
  useTurnAlert(mode.title);

  const status = progress.map(({ name, value }) => html`<span>${name} <b>${value}</b></span>`);
  const trade =
    mayTrade &&
    html`<${Button} class="gold trade" icon="tile-shop" keys="M" onPress=${() => setOpened(true)}>Trade<//>`;
  const bagOwner = trading ? customer : heading.who;
  const tools = html`
    ${sheets.some(({ bag, money }) => bag || money) && html`<${Button} icon="bag" keys="I" onPress=${() => setDialog(bagOwner ?? sheets[0].who)}>Bag<//>`}
    ${grid && scrolls(grid) && !fight && !trading && html`<${Button} icon="chart" keys="Z" aria-pressed=${whole} onPress=${() => setWhole(!whole)}>Whole map<//>`}`;
  const everybody = sheets.map(({ who }) => who);
  const gathering = {
    sky: "day",
    near: everybody.filter((who) => !who.monster),
    far: everybody.filter((who) => who.monster),
  };

  return html`
    <${TopBar} title=${mode.title} status=${status}>
      <${Button} class="plain" icon="invite" aria-label="Invite" title="Invite" onPress=${() => setDialog("invite")} />
      <${Button} class="plain" icon="question" aria-label="How to play" title="How to play" onPress=${() => setDialog("help")} />
      <${Button} class="plain" icon="menu" aria-label="Menu" title="Menu" onPress=${() => setDialog("menu")} />
    <//>
    <main class=${classes("table", (fight || !grid) && !result && "fighting")} style=${{ "--tempo": tempo }} data-step=${prompt.step}
      data-mode=${mode.id} data-theme=${grid?.theme}>
      <h1 class="unseen">${mode.title}</h1>
      <${Controls} heading=${trading ? "Trading" : heading.text} tools=${tools}>
        ${
          trading
            ? html`<${Button} class="primary large" keys="M Escape" onPress=${() => setOpened(false)}>${grid ? "Back to the map" : "Back"}<//>`
            : html`<${Choices} aim=${aim} trade=${trade} onAim=${(/** @type {string} */ label) => setAimed({ step: prompt.step, label })} />`
        }
        ${grid && heading.kind === "roll" && html`<${Marked} grid=${grid} />`}
      <//>
      <div class="stage">
        ${grid && html`<${Grid} grid=${grid} whole=${whole} onTrade=${() => setOpened(true)} />`}
        ${(fight || (!grid && !result)) && html`<${Battle} fight=${fight ?? gathering} aim=${aim} onOpen=${setDialog} />`}
        ${shop && (trading || !mayTrade) && html`<${Shop} shop=${shop} customer=${customer} onCustomer=${setCustomer} takesFocus=${trading} />`}
        ${result && html`<${Ending} ...${result} />`}
        ${dice?.fresh && (fight || !grid || !isRing(grid)) && html`<${Dice} />`}
        ${banner && html`<${Banner} key=${banner} ...${banner} />`}
      </div>
      <ul class="roster" aria-label="Characters">
        ${roster(scene).map((sheet) => html`<${Card} sheet=${sheet} onOpen=${setDialog} />`)}
      </ul>
      <${Log} />
    </main>
    ${dialog === "menu" && html`<${Menu} onClose=${close} />`}
    ${dialog === "help" && html`<${Help} onClose=${close} />`}
    ${
      dialog === "invite" &&
      html`<${Dialog} title="Invite friends" onClose=${close}>
        <p>Anyone with this link can watch. It gives nobody a seat that is taken.</p>
        <${Invitation} />
      <//>`
    }
    ${typeof dialog === "object" && html`<${SheetDialog} who=${dialog} onPick=${setDialog} onClose=${close} />`}
    <${Confirmation} />`;
}

/** @param {{onClose: () => void}} props */
function Help({ onClose }) {
  const { guide, scene } = useTable();
  const legend = scene.grid?.tiles.map(({ name, about, pictures }) => ({ name, about, picture: pictures?.[0] }));
  return html`
    <${Dialog} title="How to play" onClose=${onClose}>
      ${guide?.rules?.map((rule) => html`<p>${rule}</p>`)}
      <p class="note">Tap a name or a place to read about it. Hint shows what a bot would do, and Auto lets it.</p>
      ${legend && html`<${Wares} rows=${legend} />`}
    <//>`;
}

/**
 * Calls back a player who looked away while the others moved.
 * @param {string} title
 */
function useTurnAlert(title) {
  const table = useTable();
  const called = isMyMove(table) && table.room.seats.length > 1;
  useEffect(() => {
    document.title = called ? `Your move · ${title}` : title;
    if (called) play("turn");
    return () => {
      document.title = title;
    };
  }, [called, title]);
}
