// Keeps one whole release on the device. A new one waits until the page says so, so that an app
// never meets an engine of another version.

// The build fills this in.
const release = { version: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the app may share an origin.
const family = `oddsmith ${worker.registration.scope} `;
const cacheName = family + release.version;

worker.addEventListener("install", (event) => {
  const fresh = release.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(fresh)));
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

/** @returns {Promise<void>} */
async function takeOver() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = new URL(request.url);
  const isApp = address.origin + address.pathname === worker.registration.scope;
  const kept = await caches.match(isApp ? "index.html" : request, {
    cacheName,
    ignoreSearch: true,
  });
  // Some hosts redirect index.html, and a page may not be answered with a redirected response.
  if (kept?.redirected) return new Response(kept.body, kept);
  return kept ?? fetch(request);
}
