// Keeps the site for playing offline. scripts/build-site fills in the build and its files.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
/** On a bad network, the page that has been kept is used after this many milliseconds. */
const PATIENCE = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** A build's cache is named after its folder, since other sites may share the origin's caches. */
const CACHE = `${scope}${BUILD}/`;

/** @param {string} name */
const isOldCache = (name) => name !== CACHE && name.startsWith(scope) && /^\d+\/$/.test(name.slice(scope.length));

worker.addEventListener("install", (event) => {
  const fill = async () => {
    const cache = await caches.open(CACHE);
    const kept = (await cache.keys()).map((request) => request.url);
    // The browser's own cache may still have an older build's page.
    const page = new Request("./", { cache: "no-cache" });
    await cache.addAll([page, ...FILES.filter((file) => !kept.includes(scope + file))]);
  };
  event.waitUntil(fill());
});

// A new build takes over only once every tab of the old one is closed.
worker.addEventListener("activate", (event) => {
  const sweep = async () => {
    const old = (await caches.keys()).filter(isOldCache);
    await Promise.all([...old.map((name) => caches.delete(name)), worker.clients.claim()]);
  };
  event.waitUntil(sweep());
});

/**
 * Fonts and Taofang's book are kept only once they have been asked for.
 * @param {Request} request
 */
async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.ok && request.url.includes(`/${BUILD}/`)) {
    const copy = response.clone();
    caches.open(CACHE).then((cache) => cache.put(request, copy));
  }
  return response;
}

/**
 * @param {Promise<Response>} fresh
 * @param {Promise<Response | undefined>} kept
 */
function freshOrKept(fresh, kept) {
  const fallback = async () => (await kept) ?? fresh;
  return Promise.race([fresh.catch(fallback), new Promise((resolve) => setTimeout(resolve, PATIENCE)).then(fallback)]);
}

// A build's files never change. Only the page does, so it comes from the network if there is one.
worker.addEventListener("fetch", (event) => {
  /** @param {RequestInfo} request */
  const kept = (request) => caches.match(request, { cacheName: CACHE });
  const { request } = event;
  event.respondWith(
    request.mode === "navigate"
      ? freshOrKept(fetch(request), kept("./"))
      : kept(request).then((response) => response ?? fetchAndKeep(request)),
  );
});
