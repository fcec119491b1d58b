// The game's files. Those in /data are stored, those in /opened are the player's own, and writing to
// /downloads downloads.

import { get, ifAllowed, localKeys, paths, put } from "./storage.js";

const LOCK = "fangyuan:lock:";
/** One byte more than the game reads, which is enough for it to refuse the file. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

const tab = `fangyuan-tab-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
/** @type {Map<string, Uint8Array>} */
const opened = new Map();
/** The paths whose locks this tab has stored. If one is gone, another tab has taken the game. */
const locked = new Set();

let hasAskedToPersist = false;

/** @param {string} path */
const holder = (path) => ifAllowed(() => localStorage.getItem(LOCK + path));

/** @param {string} path */
export function readFile(path) {
  const file = get(path);
  return file ? new TextEncoder().encode(file.text) : opened.get(path);
}

/** @param {string} path */
export const modifiedAt = (path) => get(path)?.time ?? (opened.has(path) ? 0 : undefined);

/** @param {string} folder */
export const listFiles = (folder) => paths().filter((path) => path.startsWith(folder) && path.lastIndexOf("/") === folder.length);

/**
 * It throws when storage is full or switched off.
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function writeFile(path, contents) {
  if (path.startsWith("/downloads/")) return download(path.slice("/downloads/".length), contents);
  put(path, new TextDecoder().decode(contents));
  // Firefox asks the player, so it waits until there is a game to lose.
  if (path.includes("/games/") && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/**
 * The new file comes first, so that a tab which is closed in between loses nothing.
 * @param {string} from
 * @param {string} to
 */
export function renameFile(from, to) {
  const file = get(from);
  if (!file) throw new Error(`${from} is gone`);
  put(to, file.text, file.time);
  removeFile(from);
}

/** @param {string} path */
export function removeFile(path) {
  ifAllowed(() => put(path, undefined));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} contents
 */
function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Reads a file of the player's, and returns the path by which the game knows it.
 * @param {File} file
 */
export async function admit(file) {
  const path = `/opened/${file.name}`;
  opened.set(path, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  return path;
}

/** @param {(path?: string) => void} done */
export function pickFile(done) {
  // iOS opens only an input that is in the document.
  const input = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true }));
  /** @param {string} [path] */
  const finish = (path) => {
    input.remove();
    done(path);
  };
  input.oncancel = () => finish();
  input.onchange = () => (input.files?.length ? admit(input.files[0]).then(finish, () => finish()) : finish());
  input.click();
}

/**
 * Keeps other tabs from saving the same game. Where no lock can be stored, no game can be either.
 * @param {string} path
 */
export function lock(path) {
  if (holder(path)) return false;
  locked.delete(path);
  ifAllowed(() => localStorage.setItem(LOCK + path, tab));
  if (holder(path) === tab) locked.add(path);
  return true;
}

/** @param {string} path */
export const holdsLock = (path) => holder(path) === tab || !(holder(path) || locked.has(path));

/** @param {string} path */
export function unlock(path) {
  ifAllowed(() => localStorage.removeItem(LOCK + path));
}

/** @param {(holder: string | null) => boolean} isGone */
function release(isGone) {
  for (const key of localKeys(LOCK)) {
    if (isGone(localStorage.getItem(key))) localStorage.removeItem(key);
  }
}

/** A tab that is killed leaves its locks. Each tab holds a Web Lock while it lives, which tells. */
export async function releaseStaleLocks() {
  window.addEventListener("pagehide", (event) => event.persisted || release((name) => name === tab));
  const state = await navigator.locks?.query().catch(() => undefined);
  if (state) {
    navigator.locks.request(tab, () => new Promise(() => {}));
    release((name) => !state.held?.some((held) => held.name === name));
  }
}
