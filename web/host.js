// All that the game asks of the page. src/base/platform/browser/page.rs is the other side.

import { offerToCopy, raise } from "./curtain.js";
import { admit } from "./files.js";

export { showFailure } from "./curtain.js";
export { holdsLock, listFiles, lock, modifiedAt, pickFile, readFile, removeFile, renameFile, unlock, writeFile } from "./files.js";
export { keepPlace, takePlace } from "./navigation.js";
export { hasReader, showTree, takePresses } from "./reader.js";
export { isStorageFailing } from "./storage.js";
export { startSearch, stopSearch } from "./searches.js";
export { startTyping, stopTyping, takeTyped } from "./typing.js";

/** The longest wait that a timer takes. */
const LONGEST_WAIT = 2 ** 31 - 1;
/** The first frames only find out where everything goes. */
const FRAMES_TO_LAY_OUT = 3;
/** The milliseconds of a long job between two frames. */
const SLICE = 100;

/** Asks the game for a frame. */
let wake = () => {};
let frames = 0;
/** @type {number | undefined} */
let alarm;
/** @type {string[]} */
const dropped = [];
/** What has happened since the game last asked. @type {Set<string>} */
const flags = new Set();
/** @type {AudioContext | undefined} */
let audio;
/** @type {GainNode | undefined} */
let music;
let musicGain = 0;

/** @param {() => void} callback */
export function onWake(callback) {
  wake = callback;
}

/**
 * A wait replaces the one before it, but never a frame that is wanted at once.
 * @param {number} milliseconds
 */
export function wakeIn(milliseconds) {
  clearTimeout(alarm);
  const timer = setTimeout(wake, Math.min(milliseconds, LONGEST_WAIT));
  alarm = milliseconds > 0 ? timer : undefined;
}

/** @param {string} name */
function raiseFlag(name) {
  flags.add(name);
  wake();
}

/** @param {string} name */
export const takeFlag = (name) => flags.delete(name);

/** Runs a job's steps until one returns false, and lets frames be drawn in between. @param {() => boolean} step */
export function repeat(step) {
  const slice = () => {
    for (const end = performance.now() + SLICE; performance.now() < end; ) {
      if (!step()) return;
    }
    setTimeout(slice);
  };
  setTimeout(slice);
}

/** Safari allows this only within a touch, and a page on plain HTTP not at all. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    raiseFlag("copy refused");
    offerToCopy(text);
  }
}

/** @param {boolean} isAtRest */
export function frameDrawn(isAtRest) {
  document.body.ariaBusy = String(!isAtRest);
  // The game says this just before it draws.
  if (isAtRest || ++frames >= FRAMES_TO_LAY_OUT) queueMicrotask(raise);
}

/**
 * While something could not be stored, the browser asks before the page is closed.
 * @param {boolean} isUnsaved
 */
export function setUnsaved(isUnsaved) {
  window.onbeforeunload = isUnsaved ? (event) => event.preventDefault() : null;
}

/** The fragment, once. It is taken out of the address, so that a reload does not open it again. */
export function takeLink() {
  const fragment = location.hash;
  if (!fragment) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}

export const siteAddress = () => location.origin + location.pathname;

export const takeDroppedFiles = () => dropped.splice(0);

/**
 * @param {string} name
 * @param {(bytes?: Uint8Array) => void} done
 */
export async function fetchFont(name, done) {
  const request = () => fetch(new URL(name, import.meta.url)).catch(() => undefined);
  // On a first visit the service worker comes later, and has to see the font to keep it.
  navigator.serviceWorker?.addEventListener("controllerchange", request);
  const response = await request();
  const bytes = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
  done(bytes && new Uint8Array(bytes));
}

/**
 * A page may make no sound until it has been touched.
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  if (navigator.userActivation?.hasBeenActive === false || samples.length === 0) return;
  const source = sourceOf(samples, sampleRate);
  source.connect(source.context.destination);
  source.start();
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function loopMusic(samples, sampleRate) {
  const source = sourceOf(samples, sampleRate);
  music = new GainNode(source.context, { gain: 0 });
  source.connect(music).connect(source.context.destination);
  source.loop = true;
  source.start();
}

/**
 * The music is silent while the tab is hidden.
 * @param {number} gain
 */
export function setMusicGain(gain) {
  musicGain = gain;
  music?.gain.setTargetAtTime(document.hidden ? 0 : gain, music.context.currentTime, 0.2);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
function sourceOf(samples, sampleRate) {
  audio ??= new AudioContext();
  audio.resume();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(audio, { buffer });
}

/** A pad sends no events, so it is looked at for as long as one is connected. */
function watchPads(lastChange = 0) {
  const changes = navigator.getGamepads().flatMap((pad) => (pad ? [pad.timestamp] : []));
  const change = Math.max(0, ...changes);
  if (change !== lastChange) wake();
  if (changes.length > 0) requestAnimationFrame(() => watchPads(change));
}

addEventListener("gamepadconnected", () => watchPads());
document.addEventListener("visibilitychange", () => setMusicGain(musicGain));
addEventListener("hashchange", () => wake());
// Another tab may have taken this one's game.
addEventListener("storage", () => wake());
addEventListener("back", () => raiseFlag("back"));
// Typing goes to a hidden field, which the game's own listeners do not hear.
for (const name of ["paste", "input", "compositionupdate", "compositionend", "keydown", "stored", "pressed"]) {
  addEventListener(name, () => wakeIn(0), { capture: true });
}
addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", async (event) => {
  event.preventDefault();
  dropped.push(...(await Promise.all([...(event.dataTransfer?.files ?? [])].map(admit))));
  wake();
});
