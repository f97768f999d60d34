// How each cue is acted out. A cue copies figures into the scene on screen, and works none out.
import { isSame, sheetOf } from "./lookup.js";

/** @import { RoomState } from "./client.js" */

/**
 * What a cue can do.
 * @typedef {object} Stage
 * @property {Scene} next the scene after the action that the cue belongs to
 * @property {(changes: (state: RoomState & {scene: Scene}) => Partial<RoomState>) => void} change
 * @property {(sound: string) => void} sound
 * @property {(ms: number) => Promise<void>} pause
 */

const EFFECTS_AT_ONCE = 12;
/**
 * The motions that are waited for. The others go with the flash that follows them.
 * @type {Record<string, number>}
 */
const MOTION_MS = { lunge: 170, fall: 260, flee: 280, "wind-up": 600 };

/** @type {(cue: Cue, stage: Stage) => Promise<void>} */
export async function actOut(cue, stage) {
  switch (cue.type) {
    case "play":
      return stage.sound(cue.sound);
    case "move":
    case "flash":
      stage.change(({ effects = [] }) => ({ effects: [...effects, { ...cue, key: cue }].slice(-EFFECTS_AT_ONCE) }));
      return stage.pause(cue.motion ? (MOTION_MS[cue.motion] ?? 0) : cue.text ? 420 : 280);
    case "gauge":
      return changeSheet(stage, cue.who, ({ gauges, out }) => ({
        gauges: gauges?.map((gauge) => (gauge.kind === cue.kind ? { ...gauge, value: cue.value } : gauge)),
        out: cue.kind === "hp" ? cue.value === 0 : out,
      }));
    case "refresh":
      return changeSheet(stage, cue.who, () => ({ out: false, statuses: undefined, ...sheetOf(stage.next, cue.who) }));
    case "fight-starts":
      stage.change(({ scene }) => (stage.next.fight ? { scene: withFight(scene, stage.next), effects: [] } : {}));
      return stage.pause(550);
    case "roll":
      stage.change(({ dice }) => ({ dice: { faces: cue.faces, throws: (dice?.throws ?? 0) + 1, fresh: true } }));
      stage.sound("die");
      return stage.pause(900);
    case "walk":
      return walk(stage, cue.who, cue.path ?? []);
    case "banner":
      stage.change(() => ({ banner: cue }));
      await stage.pause(800 + 400 * (cue.pictures?.length ?? 0));
      return stage.change(() => ({ banner: undefined }));
  }
}

/** @type {(stage: Stage, who: Who, changes: (sheet: Sheet) => Partial<Sheet>) => void} */
const changeSheet = (stage, who, changes) =>
  stage.change(({ scene }) => {
    const sheets = scene.sheets?.map((sheet) => (isSame(sheet.who, who) ? { ...sheet, ...changes(sheet) } : sheet));
    return { scene: { ...scene, sheets } };
  });

/**
 * Those already on screen keep their sheets, since the next scene's would give away the blows still to be shown.
 * @type {(scene: Scene, next: Scene) => Scene}
 */
function withFight(scene, { fight, sheets = [] }) {
  const shown = (/** @type {Sheet} */ { who }) => scene.sheets?.find((old) => isSame(old.who, who) && !old.out);
  return { ...scene, fight, shop: undefined, sheets: sheets.map((sheet) => shown(sheet) ?? sheet) };
}

/** @type {(stage: Stage, walkers: Who[], path: Spot[]) => Promise<void>} */
async function walk(stage, walkers, path) {
  const hops = stage.next.grid?.rows.some((row) => row.includes(" "));
  for (const spot of path) {
    stage.change(({ scene }) => {
      const tokens = scene.grid?.tokens?.map((at) =>
        walkers.some((who) => isSame(who, at.who)) ? { ...at, spot } : at,
      );
      return { scene: { ...scene, grid: scene.grid && { ...scene.grid, tokens } } };
    });
    stage.sound(hops ? "hop" : "step");
    await stage.pause(hops || path.length > 1 ? 170 : 70);
  }
  if (hops || stage.next.fight) await stage.pause(250);
}
