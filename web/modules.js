// Fetching WebAssembly. It is packed in the site's own files, since not every host would do that.

import startUnpacker, { unpack } from "./unpack.js";

/**
 * Hands a download to the service worker's cache. The browser's own cache may refuse so large a
 * file, which would then come twice.
 * @param {URL} url
 * @param {Response} response
 */
async function keep(url, response) {
  const cache = await caches.open(new URL(".", url).href);
  if (!(await cache.match(url))) await cache.put(url, response);
}

/** @type {WebAssembly.Module | undefined} The computer's, which comes with the game's. */
export let searchModule;

/**
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<WebAssembly.Module>} the game's
 */
export async function compile(onProgress) {
  const url = new URL("modules.bin", import.meta.url);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: status ${response.status}`);
  // A page that may keep nothing simply needs the network.
  const kept = keep(url, response.clone()).catch(() => {});
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      onProgress((bytes += chunk.length));
      controller.enqueue(chunk);
    },
  });
  const [packed] = await Promise.all([new Response(response.body.pipeThrough(counter)).arrayBuffer(), startUnpacker()]);
  const [gameLength, searchLength] = String(document.body.dataset.lengths).split(" ").map(Number);
  const both = unpack(new Uint8Array(packed), gameLength + searchLength);
  const [game, search] = await Promise.all([both.subarray(0, gameLength), both.subarray(gameLength)].map((it) => WebAssembly.compile(it)));
  searchModule = search;
  // The service worker comes next, and fetches whatever it does not find.
  await kept;
  return game;
}
