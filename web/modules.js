// Fetching WebAssembly. It is gzipped in the site's own files, since not every host would do that.

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(name, onProgress) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      onProgress?.((bytes += chunk.length));
      controller.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}
