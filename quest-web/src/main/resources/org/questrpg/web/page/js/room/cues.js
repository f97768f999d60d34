// How each event looks and sounds. A cue copies figures from its event into the scene, and works none out.
import { itemPicture, SPELL_MARKS } from "../art/pictures.js";
import { figure, list, statName } from "../ui/format.js";
import { isSame } from "./lookup.js";

/** @import { Stage } from "./playback.js" */
/** @import { Sound } from "../sound.js" */

/** @type {(stage: Stage, who: Who, figures: object) => void} */
function update(stage, who, figures) {
  stage.change(({ view }) => {
    const people = "players" in view ? view.players : view.heroes;
    for (const one of [...people, ...(view.battle?.attackers ?? []), ...(view.battle?.defenders ?? [])]) {
      if (isSame(one.who, who)) Object.assign(one, figures);
    }
  });
}

/** @type {(stage: Stage, who: Who, kind: string, text: string, sound?: Sound, ms?: number) => Promise<void>} */
function flash(stage, who, kind, text, sound, ms = 420) {
  stage.effect(who, kind, text);
  if (sound) stage.sound(sound);
  return stage.pause(ms);
}

/** @type {(stage: Stage, who: Who) => Promise<void>} */
function lunge(stage, who) {
  stage.effect(who, "lunge");
  return stage.pause(170);
}

/** @type {(event: {target: Who, damage: number, hp: number}, stage: Stage) => Promise<void>} */
function wound({ target, damage, hp }, stage) {
  update(stage, target, { hp });
  return flash(stage, target, damage > 0 ? "hit" : "note", damage > 0 ? `−${figure(damage)}` : "Blocked", "hit");
}

/** @type {(stage: Stage, source: string, title: string, picture: Picture) => Promise<void>} */
function prize(stage, source, title, picture) {
  const chest = source === "chest";
  stage.sound(chest ? "chest" : "coin");
  return chest
    ? stage.announce({ title, text: "From the chest", pictures: [{ id: "tile-chest-open" }, picture] }, 1800)
    : stage.announce({ title, text: "Dropped in the battle", pictures: [picture] }, 900);
}

/** @type {(sound: Sound) => (event: unknown, stage: Stage) => Promise<void>} */
const chime = (sound) => (_, stage) => {
  stage.sound(sound);
  return stage.pause(120);
};

/** @type {ByEvent<Promise<void> | void, Stage>} */
export const CUES = {
  "battle-started": ({ defenders }, stage) => {
    const { battle, monsters } = stage.next;
    stage.change((scene) => {
      Object.assign(scene.view, structuredClone({ battle, monsters }));
      scene.effects = [];
    });
    stage.sound("battle");
    return defenders[0].monster
      ? stage.pause(550)
      : stage.announce({ title: "Duel!", pictures: [{ id: "weapon-sword" }] }, 1000);
  },
  hit: async (event, stage) => {
    await lunge(stage, event.attacker);
    await wound(event, stage);
  },
  missed: async ({ attacker, target }, stage) => {
    await lunge(stage, attacker);
    await flash(stage, target, "miss", "Miss", "miss");
  },
  hurt: wound,
  fell: (_, stage) => {
    stage.sound("fall");
    return stage.pause(260);
  },
  stunned: ({ who }, stage) => {
    update(stage, who, { stunned: true });
    return flash(stage, who, "note", "Stunned");
  },
  "lost-action": ({ who }, stage) => {
    update(stage, who, { stunned: false });
    return flash(stage, who, "note", "Dazed");
  },
  escaped: ({ who }, stage) => flash(stage, who, "flee", "Got away!", "miss", 700),
  "battle-ended": ({ result, attackers, defenders }, stage) => {
    if (result === "escaped") return;
    const winners = result === "attackers-won" ? attackers : defenders;
    stage.sound(winners[0].monster ? "defeat" : "victory");
    const text = defenders[0].monster ? undefined : `${list(winners.map((who) => who.name))} wins the duel`;
    return stage.announce({ title: winners[0].monster ? "Defeat" : "Victory!", text }, 800);
  },
  bought: chime("coin"),
  sold: chime("coin"),
  equipped: chime("gear"),
  upgraded: chime("gear"),
  rewarded: ({ who, money, experience }, stage) => {
    stage.effect(who, "gain", `+${figure(money)}\n+${figure(experience)} XP`, { id: "coin" });
    stage.sound("coin");
    return stage.pause(550);
  },
  "leveled-up": ({ who, level, hp }, stage) => {
    update(stage, who, { level, hp });
    stage.effect(who, "level");
    stage.sound("level");
    return stage.announce({ title: `Level ${level}!`, text: who.name, pictures: [{ id: "star" }] }, 1100);
  },

  rolled: async ({ who, die, from }, stage) => {
    stage.change((scene) => Object.assign(scene, { die: { face: die, throws: scene.die.throws + 1 } }));
    stage.sound("die");
    await stage.pause(900);
    const tiles = /** @type {BoardView} */ (stage.next).ring.length;
    for (let hop = 1; hop <= die; hop++) {
      update(stage, who, { position: (from + hop) % tiles });
      stage.sound("hop");
      await stage.pause(190);
    }
    await stage.pause(260);
  },
  crowded: (_, stage) => stage.announce({ title: "A crowd", text: "No battle starts here" }, 900),
  "found-gold": ({ source, amount }, stage) => prize(stage, source, `${figure(amount)} gold`, { id: "coin" }),
  "found-item": ({ source, item, itemName }, stage) => prize(stage, source, itemName, itemPicture(item, stage.catalog)),
  used: ({ who, item }, stage) => {
    stage.effect(who, "item", undefined, itemPicture(item, stage.catalog));
    return stage.pause(350);
  },
  healed: ({ who, amount, hp }, stage) => {
    update(stage, who, { hp });
    return flash(stage, who, "heal", `+${figure(amount)}`, "heal");
  },
  boosted: ({ who, stat, amount }, stage) => flash(stage, who, "heal", `+${figure(amount)} ${statName(stat)}`, "heal"),
  critical: ({ who }, stage) => flash(stage, who, "gain", "Critical!", "critical", 300),
  cleaved: ({ who }, stage) => flash(stage, who, "gain", "Cleave!", undefined, 200),
  "flee-failed": ({ who }, stage) => flash(stage, who, "note", "No way out", "refused"),
  eliminated: ({ who }, stage) => {
    update(stage, who, { out: true });
    return stage.announce({ title: `${who.name} is out`, pictures: [{ id: "skull" }] }, 1400);
  },
  "game-ended": chime("fanfare"),

  moved: ({ row, column }, stage) => {
    stage.change(({ view }) => Object.assign(view, { row, column }));
    stage.sound("step");
    return stage.pause(stage.next.battle ? 320 : 70);
  },
  drank: ({ who, raises, amount, hp, mana }, stage) => {
    update(stage, who, { hp, mana });
    return flash(stage, who, "heal", `+${figure(amount)} ${list(raises.map(statName))}`, "heal");
  },
  "spell-cast": ({ who, element, target, mana }, stage) => {
    update(stage, who, { mana });
    stage.effect(target, "spell", undefined, { id: SPELL_MARKS[element] });
    stage.sound(element);
    return stage.pause(260);
  },
  regained: ({ who, hp, mana }, stage) => update(stage, who, { hp, mana }),
  revived: ({ who, hp }, stage) => {
    update(stage, who, { hp });
    return flash(stage, who, "heal", "Revived", "heal");
  },
  "goal-reached": chime("fanfare"),
};
