// Taofang's opening book, for the worker. scripts/build-site fills in its files.

const FILES = "@BOOK@".split(" ");

/**
 * A search cannot be suspended, and a worker may block. Without the book it just searches.
 * @param {string} name
 */
export function fetchBook(name) {
  if (!FILES.includes(name)) return undefined;
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`book/${name}`, import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}
