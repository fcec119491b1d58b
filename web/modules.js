// Fetching WebAssembly. It is gzipped in the site's own files, since not every host would do that.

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

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(name, onProgress) {
  const url = new URL(name, import.meta.url);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
  // A page that may keep nothing simply needs the network.
  const kept = keep(url, response.clone()).catch(() => {});
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      onProgress?.((bytes += chunk.length));
      controller.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
  // The service worker comes next, and fetches whatever it does not find.
  await kept;
  return module;
}
