// Where the game's files are kept. The game wants an answer at once, and IndexedDB gives none, so all
// of them are in memory too. A change first goes to localStorage, which outlasts a tab that is closed
// at that moment, and is taken out of it once IndexedDB has it. Earlier releases kept everything in
// localStorage in the same form, so their files move over in the same way.
//
// An entry is a file's time, a line end and its text. That of a deleted file is the time alone.

const PREFIX = "fangyuan:file:";
const STORE = "files";

/** @type {Map<string, string>} */
const entries = new Map();
/** The paths that IndexedDB has yet to be given. @type {Set<string>} */
const pending = new Set();
const otherTabs = new BroadcastChannel("fangyuan:files");
/** @type {IDBDatabase | undefined} */
let database;
let isWriting = false;
let hasFailed = false;

/**
 * Storage that is switched off throws at every touch, and is taken for empty.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} prefix */
export const localKeys = (prefix) => (ifAllowed(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));

/** @param {string} path */
const logged = (path) => ifAllowed(() => localStorage.getItem(PREFIX + path)) ?? undefined;

/** @param {string | undefined} entry */
const timeOf = (entry) => (entry ? parseInt(entry, 10) : -1);

/**
 * @param {string} path
 * @param {string | undefined} entry
 */
function learn(path, entry) {
  if (entry && timeOf(entry) > timeOf(entries.get(path))) entries.set(path, entry);
}

/** Another tab's change is in localStorage before word of it comes. @param {string} path */
function latest(path) {
  learn(path, logged(path));
  return entries.get(path);
}

/** @param {string} path */
export function get(path) {
  const entry = latest(path);
  return entry?.includes("\n") ? { time: timeOf(entry), text: entry.slice(entry.indexOf("\n") + 1) } : undefined;
}

export const paths = () => [...entries].filter(([, entry]) => entry.includes("\n")).map(([path]) => path);

/**
 * Stores a file, or without a text deletes it. It throws if there is nowhere to keep the change.
 * @param {string} path
 * @param {string | undefined} text
 */
export function put(path, text, time = Date.now()) {
  const entry = Math.max(time, timeOf(latest(path)) + 1) + (text === undefined ? "" : `\n${text}`);
  try {
    if (database || text !== undefined) localStorage.setItem(PREFIX + path, entry);
    else localStorage.removeItem(PREFIX + path);
  } catch (error) {
    if (!database) throw error;
  }
  entries.set(path, entry);
  otherTabs.postMessage([path, entry]);
  pending.add(path);
  queueMicrotask(write);
}

/** Whether a change is in neither kind of storage, since IndexedDB has refused it too. */
export const isStorageFailing = () => hasFailed && [...pending].some((path) => logged(path) !== entries.get(path));

async function write() {
  if (!database || isWriting || pending.size === 0) return;
  const batch = [...pending].map((path) => [path, latest(path) ?? ""]);
  pending.clear();
  isWriting = true;
  try {
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(STORE);
    for (const [path, entry] of batch) void (entry.includes("\n") ? store.put(entry, path) : store.delete(path));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    for (const [path, entry] of batch) {
      if (timeOf(logged(path)) <= timeOf(entry)) ifAllowed(() => localStorage.removeItem(PREFIX + path));
    }
    hasFailed = false;
    queueMicrotask(write);
  } catch {
    // They are tried again with the next change.
    batch.forEach(([path]) => pending.add(path));
    hasFailed = true;
  }
  isWriting = false;
  dispatchEvent(new Event("stored"));
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, onerror) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror }));
}

/** Reads everything, before the game starts. Without IndexedDB, localStorage has to do. */
export async function load() {
  otherTabs.onmessage = ({ data: [path, entry] }) => learn(path, entry);
  // This comes first, since another tab may move an entry to IndexedDB meanwhile.
  for (const path of localKeys(PREFIX).map((key) => key.slice(PREFIX.length))) {
    latest(path);
    pending.add(path);
  }
  const opening = ifAllowed(() => indexedDB.open("fangyuan", 1));
  opening?.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
  database = opening && (await result(opening).catch(() => undefined));
  if (!database) return;
  // If what is stored cannot be read, the game must not start and write over it.
  const store = database.transaction(STORE).objectStore(STORE);
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  keys.forEach((path, index) => learn(String(path), values[index]));
  await write();
}
