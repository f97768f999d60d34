import { play } from "../sound.js";
import { CUES } from "./cues.js";
import { narrate } from "./narration.js";

/** @import { Store } from "../store.js" */
/** @import { Sound } from "../sound.js" */
/** @import { RoomState } from "./client.js" */

/**
 * What a cue can do to show one event.
 * @typedef {object} Stage
 * @property {View} next the view after the action that the event belongs to
 * @property {Catalog | undefined} catalog
 * @property {(edit: (scene: Scene) => void) => void} change
 * @property {(who: Who, kind: string, text?: string, picture?: Picture) => void} effect
 * @property {(banner: Omit<Banner, "key">, ms: number) => Promise<void>} announce
 * @property {(sound: Sound) => void} sound
 * @property {(ms: number) => Promise<void>} pause
 */

const LOG_LINES = 200;
const EFFECTS_AT_ONCE = 8;
const PACES = { slow: 1.3, normal: 1, fast: 0.25 };
/** Whoever starts an errand wants it over with, and it goes no faster than it is shown. */
const ERRAND_TEMPO = 0.4;
/** With this many actions still to show, animations run at double speed. */
const BRISK_BACKLOG = 4;
/** Below this tempo, sounds would run together; below the next, nothing could be seen. */
const SILENT_TEMPO = 0.2;
const INSTANT_TEMPO = 0.04;

/** Shows the server's actions one after another, and faster the further it falls behind. */
export class Playback {
  /** @type {{events: GameEvent[], prompt: Prompt, errands: number[]}[]} */
  #queue = [];
  /** Counts restarts, so that an animation from before one can tell that it is no longer wanted. */
  #era = 0;
  #keys = 0;
  #store;
  #onShown;

  /**
   * @param {Store<RoomState>} store
   * @param {(prompt: Prompt) => void} onShown told when all that led to a prompt has been seen
   */
  constructor(store, onShown) {
    this.#store = store;
    this.#onShown = onShown;
  }

  /** @param {GameEvent[]} history */
  restart(history) {
    this.#era++;
    this.#queue = [];
    const log = history.flatMap((event) => this.#line(event));
    this.#store.set({
      log,
      playing: false,
      errands: undefined,
      prompt: undefined,
      scene: undefined,
      hint: undefined,
      odds: undefined,
    });
  }

  /**
   * @param {GameEvent[]} events
   * @param {Prompt} prompt
   * @param {number[]} errands the seats at this screen that were on an errand when the action was made
   */
  add(events, prompt, errands) {
    this.#queue.push({ events, prompt, errands });
    if (!this.#store.state.playing) this.#drain(this.#era);
  }

  /** @param {number} era */
  async #drain(era) {
    const store = this.#store;
    store.set({ playing: true });
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      store.set({ errands: next.errands });
      const stage = this.#stage(era, next.prompt.view);
      for (const event of next.events) {
        store.set({ tempo: this.#tempo() });
        const log = () => store.set({ log: [...store.state.log, ...this.#line(event)].slice(-LOG_LINES) });
        // The log must not give the roll away while the die is still in the air.
        if (event.event !== "rolled") log();
        await CUES[event.event]?.(/** @type {never} */ (event), stage);
        if (era !== this.#era) return;
        if (event.event === "rolled") log();
      }
      const { die = { face: 5, throws: 0 }, effects = [], view } = store.state.scene ?? {};
      const { prompt } = next;
      // Effects are drawn on fighters in a battle and on cards outside one, and would play again on moving over.
      const staying = Boolean(view?.battle) === Boolean(prompt.view.battle);
      store.set({ prompt, scene: { view: prompt.view, die, effects: staying ? effects : [] } });
      if (!prompt.view.battle) store.set({ odds: undefined });
      this.#onShown(prompt);
    }
    store.set({ playing: false, errands: undefined });
  }

  #tempo() {
    if (document.hidden) return 0;
    const { room, errands } = this.#store.state;
    const pace = PACES[room?.pace ?? "normal"] * (errands?.length ? ERRAND_TEMPO : 1);
    const tempo = pace / (1 + (this.#queue.length / BRISK_BACKLOG) ** 2);
    return tempo < INSTANT_TEMPO ? 0 : tempo;
  }

  /**
   * @param {GameEvent} event
   * @returns {LogLine[]}
   */
  #line(event) {
    const line =
      event.event === "note" ? { text: event.text, tone: "quiet" } : narrate(event, this.#store.state.catalog);
    return line ? [{ ...line, key: this.#keys++ }] : [];
  }

  /**
   * @param {number} era
   * @param {View} next
   * @returns {Stage}
   */
  #stage(era, next) {
    const store = this.#store;
    /** @type {Stage} */
    const stage = {
      next,
      catalog: store.state.catalog,
      change: (edit) => {
        if (era !== this.#era || !store.state.scene) return;
        const scene = structuredClone(store.state.scene);
        edit(scene);
        store.set({ scene });
      },
      effect: (who, kind, text, picture) =>
        stage.change((scene) => {
          scene.effects = [...scene.effects, { key: this.#keys++, who, kind, text, picture }].slice(-EFFECTS_AT_ONCE);
        }),
      announce: async (banner, ms) => {
        stage.change((scene) => Object.assign(scene, { banner: { ...banner, key: this.#keys++ } }));
        await stage.pause(ms);
        stage.change((scene) => Object.assign(scene, { banner: undefined }));
      },
      sound: (sound) => {
        if (era === this.#era && store.state.tempo >= SILENT_TEMPO) play(sound);
      },
      pause: async (ms) => {
        if (store.state.tempo > 0) await new Promise((resume) => setTimeout(resume, ms * store.state.tempo));
      },
    };
    return stage;
  }
}
