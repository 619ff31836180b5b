// The served pages' service worker. It shows notices, and lets a scorepad open with no network.
// The server comes first. A page that had to come from the cache takes its files from there too, so
// that it is all of one version. `BUILD` has that version, and the names of its files.
{
  const worker = /** @type {any} */ (self);
  const CACHE = `tablee served ${BUILD.version}`;
  const PATIENCE_MS = 4000;
  const AT_ONCE = 16; // Cloudflare's quick tunnel carries 200 requests at a time, for everyone
  const PAGES = /^\/($|s\/|pad|device)/;
  /** The ids of the pages that came from the cache. */
  const cutOff = new Set();

  /** @param {string} path */
  const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

  async function keepEverything() {
    const cache = await caches.open(CACHE);
    const paths = ["/", ...BUILD.files];
    while (paths.length) await cache.addAll(paths.splice(0, AT_ONCE));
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

  /**
   * Null if the server is out of reach, slow, or has a proxy answering for it.
   * @param {Request} request
   */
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

  /** @param {{ title: string, body: string, path: string }} notice */
  async function showNotice({ title, body, path }) {
    const icon = "/static/art/icon-192.png";
    await worker.registration.showNotification(title, { body, icon, tag: path, renotify: true });
    await worker.navigator.setAppBadge?.((await worker.registration.getNotifications()).length);
  }

  /** @param {string} path */
  async function openTable(path) {
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const open = pages.find((/** @type {any} */ page) => new URL(page.url).pathname === path);
    await (open ? open.focus() : worker.clients.openWindow(path));
  }

  worker.onpush = (/** @type {any} */ event) => event.waitUntil(showNotice(event.data.json()));

  worker.onnotificationclick = (/** @type {any} */ event) => {
    event.notification.close();
    event.waitUntil(openTable(event.notification.tag));
  };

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
