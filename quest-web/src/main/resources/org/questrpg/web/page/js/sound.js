// Every sound is a few notes and bursts of noise, made with Web Audio as it is needed.
import { settings } from "./memory.js";

/** @typedef {{wave: OscillatorType | "noise", at: number, length: number, from: number, to: number}} Voice */

/** @type {(wave: Voice["wave"], at: number, length: number, from: number, to?: number) => Voice} */
const voice = (wave, at, length, from, to = from) => ({ wave, at, length, from, to });

/** @type {(wave: OscillatorType, beat: number, ...pitches: number[]) => Voice[]} */
const tune = (wave, beat, ...pitches) => pitches.map((pitch, i) => voice(wave, i * beat, beat * 2.2, pitch));

/** @type {Record<string, Voice[]>} */
const SOUNDS = {
  die: [0, 0.09, 0.2, 0.34, 0.5, 0.62].map((at, i) => voice("noise", at, 0.05, 2600 - i * 250)),
  hop: [voice("sine", 0, 0.09, 380, 620)],
  step: [voice("noise", 0, 0.07, 500, 250)],
  turn: tune("sine", 0.1, 660, 880),
  battle: [voice("sawtooth", 0, 0.2, 147), voice("sawtooth", 0.14, 0.2, 156), voice("sawtooth", 0.28, 0.4, 220)],
  hit: [voice("noise", 0, 0.13, 1800, 300), voice("triangle", 0, 0.16, 190, 55)],
  critical: [voice("square", 0, 0.2, 900, 1900)],
  miss: [voice("noise", 0, 0.22, 700, 3600)],
  fall: [voice("triangle", 0, 0.45, 300, 45)],
  fire: [voice("noise", 0, 0.5, 250, 1400), voice("sawtooth", 0, 0.4, 110, 60)],
  ice: tune("sine", 0.05, 2093, 1568, 2349, 1760, 2637),
  lightning: [voice("sawtooth", 0, 0.16, 1700, 120), voice("noise", 0.08, 0.4, 3000, 150)],
  heal: tune("sine", 0.07, 523, 659, 784, 1047),
  coin: tune("square", 0.07, 988, 1319),
  gear: [voice("square", 0, 0.06, 1250), voice("triangle", 0.04, 0.25, 1870)],
  chest: tune("triangle", 0.08, 392, 494, 587, 784, 988, 1175),
  level: tune("square", 0.09, 523, 659, 784, 1047, 784, 1047),
  victory: tune("triangle", 0.1, 523, 659, 784),
  defeat: tune("triangle", 0.2, 392, 370, 349, 262),
  fanfare: tune("triangle", 0.16, 523, 523, 523, 659, 784, 659, 784, 1047, 1047),
  refused: [voice("square", 0, 0.12, 150, 120)],
  "wind-up": [voice("sawtooth", 0, 0.7, 60, 260), voice("noise", 0.1, 0.6, 200, 1600)],
  counter: [voice("square", 0, 0.08, 1500), voice("triangle", 0.03, 0.4, 2200, 1900), voice("noise", 0, 0.1, 4000)],
  status: [voice("sine", 0, 0.14, 420, 300), voice("sine", 0.11, 0.2, 360, 240)],
  relic: tune("sine", 0.11, 587, 880, 1175, 1480, 1760),
};

const LOUDNESS = { sine: 0.16, triangle: 0.2, square: 0.04, sawtooth: 0.06, noise: 0.35, custom: 0 };

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function play(name) {
  // A browser refuses sound, with a warning, until the first click or key.
  if (settings.state.muted || navigator.userActivation?.hasBeenActive === false) return;
  try {
    audio ??= new AudioContext();
    // After a call or a locked screen, iOS says "interrupted" where others say "suspended".
    if (audio.state !== "running") audio.resume().catch(() => {});
    for (const part of SOUNDS[name]) sing(audio, part);
  } catch {
    // There is no sound device: the game plays on in silence.
  }
}

/** @type {(context: AudioContext, part: Voice) => void} */
function sing(context, { wave, at, length, from, to }) {
  const start = context.currentTime + at;
  const end = start + length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(LOUDNESS[wave], start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);

  const source = wave === "noise" ? noise(context, length) : new OscillatorNode(context, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass" });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(from, start);
  pitched.frequency.exponentialRampToValueAtTime(to, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** @type {(context: AudioContext, seconds: number) => AudioBufferSourceNode} */
function noise(context, seconds) {
  const samples = Float32Array.from({ length: Math.ceil(context.sampleRate * seconds) }, () => Math.random() * 2 - 1);
  const buffer = context.createBuffer(1, samples.length, context.sampleRate);
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(context, { buffer });
}
