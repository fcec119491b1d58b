// The game's files. Those in /data are kept in localStorage, each as its time and then its text.
// Those in /opened are the player's own, and writing to /downloads downloads.

const FILE = "fangyuan:file:";
const LOCK = "fangyuan:lock:";
/** One byte more than the game reads, which is enough for it to refuse the file. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

const tab = `fangyuan-tab-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
/** @type {Map<string, Uint8Array>} */
const opened = new Map();
/** The paths whose locks this tab has stored. If one is gone, another tab has taken the game. */
const locked = new Set();

/**
 * Storage that is switched off throws at every touch, and is taken for empty.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} prefix */
const keys = (prefix) => (ifAllowed(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));

/** @param {string} path */
const entry = (path) => ifAllowed(() => localStorage.getItem(FILE + path)) ?? undefined;

/** @param {string} path */
const holder = (path) => ifAllowed(() => localStorage.getItem(LOCK + path));

/** @param {string} path */
export function readFile(path) {
  const text = entry(path);
  return text ? new TextEncoder().encode(text.slice(text.indexOf("\n") + 1)) : opened.get(path);
}

/** @param {string} path */
export function modifiedAt(path) {
  const text = entry(path);
  if (text) return parseInt(text, 10);
  return opened.has(path) ? 0 : undefined;
}

/** @param {string} folder */
export function listFiles(folder) {
  const paths = keys(`${FILE}${folder}/`).map((key) => key.slice(FILE.length));
  return paths.filter((path) => path.lastIndexOf("/") === folder.length);
}

/**
 * It throws when storage is full or switched off.
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function writeFile(path, contents) {
  if (path.startsWith("/downloads/")) return download(path.slice("/downloads/".length), contents);
  localStorage.setItem(FILE + path, `${Date.now()}\n${new TextDecoder().decode(contents)}`);
}

/**
 * The old entry goes first, so that a game can be deleted from storage that is full. If its new
 * path is longer and does not fit, its time makes room. If that is not enough, it stays where it is.
 * @param {string} from
 * @param {string} to
 */
export function renameFile(from, to) {
  const text = entry(from);
  if (!text) throw new Error(`${from} is gone`);
  localStorage.removeItem(FILE + from);
  for (const moved of [text, text.replace(/^\d+/, "0")]) {
    ifAllowed(() => localStorage.setItem(FILE + to, moved));
    if (entry(to)) return;
  }
  localStorage.setItem(FILE + from, text);
  throw new Error(`${to} does not fit`);
}

/** @param {string} path */
export function removeFile(path) {
  ifAllowed(() => localStorage.removeItem(FILE + path));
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
  const input = document.createElement("input");
  input.type = "file";
  input.oncancel = () => done();
  input.onchange = () => (input.files?.length ? admit(input.files[0]).then(done, () => done()) : done());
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
  for (const key of keys(LOCK)) {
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
