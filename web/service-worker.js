// Keeps the site for playing offline. scripts/build-site fills in the build and its files.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites may share the origin, and its caches. */
const PREFIX = `fangyuan ${worker.registration.scope} `;

worker.addEventListener("install", (event) => {
  // The browser's own cache may still have an older build's page.
  const page = new Request("./", { cache: "no-cache" });
  event.waitUntil(caches.open(PREFIX + BUILD).then((cache) => cache.addAll([page, ...FILES])));
});

// A new build takes over only once every tab of the old one is closed.
worker.addEventListener("activate", (event) => {
  const sweep = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
    await Promise.all([...old.map((name) => caches.delete(name)), worker.clients.claim()]);
  };
  event.waitUntil(sweep());
});

/**
 * The Chinese font and Taofang's book are kept only once they have been asked for.
 * @param {Request} request
 */
async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.ok && request.url.includes(`/${BUILD}/`)) {
    const copy = response.clone();
    caches.open(PREFIX + BUILD).then((cache) => cache.put(request, copy));
  }
  return response;
}

// A build's files never change. Only the page does, so it comes from the network if there is one.
worker.addEventListener("fetch", (event) => {
  /** @param {RequestInfo} request */
  const kept = (request) => caches.match(request, { cacheName: PREFIX + BUILD });
  const { request } = event;
  event.respondWith(
    request.mode === "navigate"
      ? fetch(request).catch(async () => (await kept("./")) ?? Response.error())
      : kept(request).then((response) => response ?? fetchAndKeep(request)),
  );
});
