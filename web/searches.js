// The computer's searches, each in a Web Worker. Stopping one ends its worker.

import { fail } from "./curtain.js";
import { searchModule } from "./modules.js";

const MOST_IDLE = 2;

/** @type {Worker[]} */
const idle = [];
/** @type {Map<number, {worker: Worker, listener: (report?: string) => void}>} */
const running = new Map();
let lastId = 0;

/**
 * @param {string} request
 * @param {(report?: string) => void} listener hears each report, and at the end nothing
 */
export function startSearch(request, listener) {
  const id = ++lastId;
  const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  running.set(id, { worker, listener });
  worker.onerror = () => fail("stopped");
  worker.onmessage = ({ data }) => {
    if (!running.has(id)) return;
    if (data !== null) return listener(data);
    running.delete(id);
    if (idle.length < MOST_IDLE) idle.push(worker);
    else worker.terminate();
    listener();
  };
  worker.postMessage({ module: searchModule, request });
  return id;
}

/** @param {number} id */
export function stopSearch(id) {
  const search = running.get(id);
  running.delete(id);
  search?.worker.terminate();
  search?.listener();
}
