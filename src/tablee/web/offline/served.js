// The served pages' service worker, which lets a scorepad open with the network down.
// The server comes first. A page that had to come from the cache takes its files from there too, so
// that it is all of one version. `BUILD` has that version, and the names of its files.
{
  const worker = /** @type {any} */ (self);
  const CACHE = `tablee served ${BUILD.version}`;
  const PATIENCE_MS = 4000;
  const PAGES = /^\/($|s\/|pad|device)/;
  /** The ids of the pages that came from the cache. */
  const cutOff = new Set();

  /** @param {string} path */
  const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

  async function keepEverything() {
    const cache = await caches.open(CACHE);
    await cache.addAll(["/", ...BUILD.files]);
    for (const language of ["en", "fr"]) {
      const headers = { "Accept-Language": language };
      await cache.add(new Request(`/api/games?${language}`, { headers }));
    }
    await worker.skipWaiting();
  }

  async function dropOtherVersions() {
    for (const name of await caches.keys())
      if (name.startsWith("tablee served") && name !== CACHE) await caches.delete(name);
  }

  /** Null if the server is out of reach, slow, or has a proxy answering for it. @param {Request} request */
  async function fromServer(request) {
    const tooLate = new Promise((done) => setTimeout(done, PATIENCE_MS));
    const response = await Promise.race([fetch(request), tooLate]).catch(() => null);
    return response instanceof Response && response.status < 500 ? response : null;
  }

  /** @param {any} event */
  async function page({ request, resultingClientId }) {
    const response = await fromServer(request);
    if (!response) cutOff.add(resultingClientId);
    return response ?? (await kept("/")) ?? fetch(request);
  }

  /** @param {any} event @param {string} path */
  async function file({ request, clientId }, path) {
    if (cutOff.has(clientId)) return (await kept(path)) ?? fetch(request);
    return fetch(request).catch(async () => (await kept(path)) ?? Response.error());
  }

  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepEverything());

  worker.onactivate = (/** @type {any} */ event) =>
    event.waitUntil(Promise.all([worker.clients.claim(), dropOtherVersions()]));

  worker.onfetch = (/** @type {any} */ event) => {
    const { url, mode, headers } = event.request;
    const { pathname } = new URL(url);
    if (mode === "navigate" && PAGES.test(pathname)) event.respondWith(page(event));
    else if (pathname.startsWith("/static/")) event.respondWith(file(event, pathname));
    else if (pathname === "/api/games")
      event.respondWith(file(event, `${pathname}?${headers.get("Accept-Language")}`));
  };
}
