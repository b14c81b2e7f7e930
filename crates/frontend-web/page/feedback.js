// This module gives the player quiet sounds, which it synthesises, and a buzz.

/** @import { CueKind } from "./protocol.js" */

/**
 * A note has a pitch in hertz, and the seconds at which it starts and for which it rings.
 * @typedef {[pitch: number, start: number, length: number]} Note
 */

/**
 * The notes are of one pentatonic scale, so that those of quick moves sound well together.
 * @type {Record<CueKind, { notes: Note[], volume: number, buzz: number[] }>}
 */
const CUES = {
  open: { notes: [[659, 0, 0.06]], volume: 0.04, buzz: [6] },
  flood: { notes: [[523, 0, 0.1], [659, 0.04, 0.1], [784, 0.08, 0.16]], volume: 0.04, buzz: [12] },
  flag: { notes: [[784, 0, 0.06], [1047, 0.045, 0.11]], volume: 0.05, buzz: [25] },
  unflag: { notes: [[784, 0, 0.06], [587, 0.045, 0.1]], volume: 0.04, buzz: [15] },
  lostLife: { notes: [[440, 0, 0.14], [330, 0.1, 0.22]], volume: 0.07, buzz: [70] },
  loss: { notes: [[440, 0, 0.25], [330, 0.14, 0.3], [220, 0.3, 0.5]], volume: 0.08, buzz: [70, 50, 130] },
  win: {
    notes: [[523, 0, 0.25], [659, 0.09, 0.25], [784, 0.18, 0.3], [1047, 0.28, 0.6], [1319, 0.28, 0.6]],
    volume: 0.05,
    buzz: [25, 60, 25, 60, 60],
  },
};

/** The buzz which says that a finger has been down for long enough to make a hold. */
const HOLD_BUZZ = [18];

/** A note fades in over this many seconds, because one that began at once would click. */
const ATTACK_SECONDS = 0.005;
/** Sound that could not start within this time would no longer belong to its move. */
const STALE_MS = 250;

/** @type {AudioContext | null} */
let audio = null;

/** @param {{ cue: CueKind, sound: boolean, buzz: boolean }} request */
export function playCue({ cue, sound, buzz }) {
  if (!isAllowed()) return;
  if (buzz) navigator.vibrate?.(CUES[cue].buzz);
  if (!sound || !("AudioContext" in window)) return;
  // Making a sound takes a while, so a move is drawn before it is heard.
  requestAnimationFrame(() => setTimeout(playSound, 0, cue));
}

/** Opening the device for sound takes far longer than a move, so it is done before the first one. */
export function prepareSound() {
  if (!audio && "AudioContext" in window) setTimeout(() => (audio ??= openAudio()));
}

export function buzzForHold() {
  if (isAllowed()) navigator.vibrate?.(HOLD_BUZZ);
}

/** A browser allows no sound or buzz until the player has touched the page. */
function isAllowed() {
  return navigator.userActivation?.hasBeenActive !== false;
}

/** @param {CueKind} cue */
function playSound(cue) {
  const context = (audio ??= openAudio());
  const asked = performance.now();
  const ring = () => {
    if (performance.now() - asked > STALE_MS) return;
    for (const note of CUES[cue].notes) playNote(context, note, CUES[cue].volume);
  };
  if (context.state === "running") ring();
  else wake(context, ring);
}

function openAudio() {
  const context = new AudioContext();
  // Safari starts sound only during a gesture, and stops it again after a call or a locked screen.
  for (const gesture of ["pointerup", "touchend", "keydown"]) {
    addEventListener(gesture, () => context.state !== "running" && wake(context), { capture: true });
  }
  return context;
}

/** @type {(context: AudioContext, then?: () => void) => void} */
function wake(context, then) {
  // If the device refuses, the game goes on in silence.
  context.resume().then(then, () => {});
}

/** @type {(context: AudioContext, note: Note, volume: number) => void} */
function playNote(context, [pitch, after, length], volume) {
  const start = context.currentTime + after;
  const tone = new OscillatorNode(context, { type: "sine", frequency: pitch });
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
  loudness.gain.exponentialRampToValueAtTime(0.0001, start + length);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(start + length);
}
