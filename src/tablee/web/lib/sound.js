// The table's sounds. Each is made here, from bursts of filtered noise and from tones.

import { preferences } from "../storage/preferences.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

/**
 * Plays a source through a volume that rises at once, and dies away.
 * @param {AudioScheduledSourceNode} source @param {BiquadFilterNode} filter
 * @param {number} at @param {number} seconds @param {number} loudness
 */
function strike(source, filter, at, seconds, loudness) {
  const { context } = source;
  const start = context.currentTime + at;
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + Math.min(0.03, seconds / 12))
    .exponentialRampToValueAtTime(0.001, start + seconds);
  source.connect(filter).connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * Paper, or a drum's skin.
 * @param {number} at @param {number} seconds @param {number} hertz @param {number} loudness
 */
function noise(at, seconds, hertz, loudness) {
  if (!audio) return;
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const frequency = hertz * (0.9 + 0.2 * Math.random()); // no two cards sound quite alike
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
  strike(source, filter, at, seconds, loudness);
}

/**
 * @param {number} at @param {number} seconds @param {number} hertz @param {number} loudness
 * @param {{ type?: OscillatorType, slide?: number }} [voice] `slide` multiplies its pitch by the end.
 */
function tone(at, seconds, hertz, loudness, { type = "sine", slide = 1 } = {}) {
  if (!audio) return;
  const source = new OscillatorNode(audio, { type });
  const start = audio.currentTime + at;
  source.frequency
    .setValueAtTime(hertz, start)
    .exponentialRampToValueAtTime(hertz * slide, start + seconds);
  strike(source, new BiquadFilterNode(audio, { frequency: hertz * 4 }), at, seconds, loudness);
}

/** @param {number} at @param {number} hertz */
function bell(at, hertz, seconds = 0.6) {
  tone(at, seconds, hertz, 0.14);
  tone(at, seconds / 3, hertz * 3, 0.03);
}

/** @param {number} at @param {number} loudness */
function thump(at, loudness) {
  tone(at, 0.18, 190, loudness, { slide: 0.35 });
  noise(at, 0.09, 900, loudness);
}

/** @param {number} at @param {number} hertz @param {number} seconds */
const horn = (at, hertz, seconds, slide = 1) =>
  tone(at, seconds, hertz, 0.16, { type: "sawtooth", slide });

const SOUNDS = {
  card() {
    noise(0, 0.05, 3200, 0.6);
    noise(0.02, 0.08, 500, 0.9);
  },
  take() {
    for (const at of [0, 0.06, 0.12]) noise(at, 0.2, 1500 + 9000 * at, 0.3);
  },
  shuffle() {
    for (let card = 0; card < 26; card++) noise(0.026 * card, 0.03, 2200 + 60 * card, 0.4);
    noise(0.75, 0.1, 500, 0.9);
  },
  slap() {
    thump(0, 0.5);
    noise(0, 0.07, 2400, 0.6);
  },
  battle() {
    for (const at of [0, 0.12, 0.24]) thump(at, 0.3);
    for (const hertz of [1870, 2630, 3410]) tone(0.38, 0.5, hertz, 0.05);
    noise(0.38, 0.25, 6000, 0.25);
  },
  barbu() {
    [233, 220, 208].forEach((hertz, place) => horn(0.24 * place, hertz, 0.4));
    horn(0.72, 196, 1, 0.88);
  },
  oops: () => horn(0, 220, 0.45, 0.6),
  turn: () => [784, 1175].forEach((hertz, place) => bell(0.1 * place, hertz, 0.35)),
  marvel: () => [523, 587, 659, 784, 880, 1047, 1319].forEach((hz, at) => bell(0.055 * at, hz)),
  reaction: () => tone(0, 0.1, 420, 0.15, { slide: 2 }),
  win() {
    [392, 523, 659].forEach((hertz, place) => horn(0.14 * place, hertz, 0.25));
    for (const hertz of [523, 659, 784, 1047]) bell(0.45, hertz, 1.4);
  },
};

/** Browsers let a page make sound only once it, or the page before it, has been touched. */
function wake() {
  if (!preferences().sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (!hiss) {
    hiss = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const type of ["click", "pointerup", "keydown"]) addEventListener(type, wake);
if (navigator.userActivation?.hasBeenActive) wake();

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (audio?.state === "running" && preferences().sound) SOUNDS[name]();
}
