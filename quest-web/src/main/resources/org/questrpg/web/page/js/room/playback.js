import { play } from "../sound.js";
import { actOut } from "./cues.js";

/** @import { Store } from "../store.js" */
/** @import { RoomState } from "./client.js" */

const LOG_LINES = 200;
const PACES = { slow: 1.3, normal: 1, fast: 0.25 };
/** Whoever starts an errand wants it over with, and it goes no faster than it is shown. */
const ERRAND_TEMPO = 0.4;
/** A player follows the others' turns, and only glances at their fights. */
const OTHERS_TEMPO = 0.55;
const OTHERS_FIGHT_TEMPO = 0.25;
/** With this many actions still to show, animations run at double speed. */
const BRISK_BACKLOG = 5;
/** Below this tempo, sounds would run together; below the next, nothing could be seen. */
const SILENT_TEMPO = 0.2;
const INSTANT_TEMPO = 0.04;

/** Shows the server's actions one after another, and faster the further it falls behind. */
export class Playback {
  /** @type {{lines: Line[], prompt: Prompt, errands: number[]}[]} */
  #queue = [];
  /** Counts restarts, so that an animation from before one can tell that it is no longer wanted. */
  #era = 0;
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

  /** @param {Line[]} log */
  restart(log) {
    this.#era++;
    this.#queue = [];
    this.#store.set({ log, playing: false, skipping: false, errands: undefined, hint: undefined, odds: undefined });
    this.#store.set({ prompt: undefined, scene: undefined, effects: [], banner: undefined, dice: undefined });
  }

  /**
   * @param {Line[]} lines
   * @param {Prompt} prompt
   * @param {number[]} errands the seats at this screen that were on an errand when the action was made
   */
  add(lines, prompt, errands) {
    this.#queue.push({ lines, prompt, errands });
    if (!this.#store.state.playing) this.#drain(this.#era);
  }

  /** @param {number} era */
  async #drain(era) {
    const store = this.#store;
    store.set({ playing: true });
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      const { lines, prompt, errands } = next;
      const stage = this.#stage(era, prompt.scene);
      store.set({ errands });
      for (const line of lines) {
        const { cues = [] } = line;
        const log = () => store.set({ log: [...store.state.log, line].slice(-LOG_LINES) });
        // The log must not give a roll away while the dice are still in the air.
        const lastRoll = cues.findLast((cue) => cue.type === "roll");
        if (!lastRoll) log();
        for (const cue of cues) {
          store.set({ tempo: this.#tempo() });
          await actOut(cue, stage);
          if (era !== this.#era) return;
          if (cue === lastRoll) log();
        }
      }
      this.#show(prompt);
    }
    store.set({ playing: false, errands: undefined });
  }

  /** @param {Prompt} prompt */
  #show(prompt) {
    const store = this.#store;
    const { scene } = prompt;
    const { dice } = store.state;
    // Effects are drawn on fighters in a fight and on cards outside one, and would play again on moving over.
    if (!store.state.scene?.fight !== !scene.fight) store.set({ effects: [], odds: undefined });
    if (prompt.step !== store.state.prompt?.step) store.set({ pages: {}, confirming: undefined });
    store.set({ prompt, scene, dice: dice && { ...dice, fresh: false } });
    this.#onShown(prompt);
  }

  #tempo() {
    const { room, prompt, scene, errands, skipping } = this.#store.state;
    if (document.hidden || skipping || !room || !prompt) return 0;
    const fighters = [...(scene?.fight?.near ?? []), ...(scene?.fight?.far ?? [])].filter((who) => !who.monster);
    const involved = [prompt.seat, ...fighters.map((who) => who.index)].some((seat) => room.seats[seat]?.yours);
    const waits = !involved && room.seats.some((seat) => seat.yours);
    const share = waits ? (scene?.fight ? OTHERS_FIGHT_TEMPO : OTHERS_TEMPO) : errands?.length ? ERRAND_TEMPO : 1;
    const tempo = (PACES[room.pace] * share) / (1 + (this.#queue.length / BRISK_BACKLOG) ** 2);
    return tempo < INSTANT_TEMPO ? 0 : tempo;
  }

  /** @type {(era: number, next: Scene) => import("./cues.js").Stage} */
  #stage(era, next) {
    const store = this.#store;
    return {
      next,
      change: (changes) => {
        const { scene } = store.state;
        if (era === this.#era && scene) store.set(changes({ ...store.state, scene }));
      },
      sound: (sound) => era === this.#era && store.state.tempo >= SILENT_TEMPO && play(sound),
      pause: async (ms) => {
        if (ms * store.state.tempo > 0) await new Promise((resume) => setTimeout(resume, ms * store.state.tempo));
      },
    };
  }
}
