// The static site's service worker. It holds one version whole, in a cache for each of its folders.
// `BUILD` has its page, its manifest, and the digest of every other file.
{
  const worker = /** @type {any} */ (self);
  const { scope } = worker.registration;
  const AT_ONCE = 6;

  /** @param {string} name */
  const folderOf = (name) => scope + name.slice(0, name.indexOf("/") + 1);
  const folders = [...new Set(Object.keys(BUILD.files).map(folderOf))];

  async function downloadMissing() {
    for (const folder of folders) {
      const cache = await caches.open(folder);
      const kept = new Set((await cache.keys()).map(({ url }) => url));
      const missing = Object.keys(BUILD.files).filter(
        (name) => folderOf(name) === folder && !kept.has(scope + name),
      );
      async function work() {
        for (let name; (name = missing.pop());)
          await cache.add(new Request(scope + name, { integrity: BUILD.files[name] }));
      }
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    }
  }

  /** Other sites may share the origin, and with it the caches. */
  async function dropOtherVersions() {
    for (const name of await caches.keys()) {
      const isOurs = name.startsWith(scope) && /^(v|engine)-\w+\/$/.test(name.slice(scope.length));
      if (isOurs && !folders.includes(name)) await caches.delete(name);
    }
  }

  /** @param {string} text @param {string} type */
  const answer = (text, type) =>
    new Response(text, { headers: { "Content-Type": `${type}; charset=utf-8` } });

  /** @param {Request} request @param {string} name */
  async function keptOrFetched(request, name) {
    const wanted = { cacheName: folderOf(name), ignoreVary: true };
    return (await caches.match(scope + name, wanted).catch(() => null)) ?? fetch(request);
  }

  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(downloadMissing());

  worker.onactivate = (/** @type {any} */ event) =>
    event.waitUntil(Promise.all([worker.clients.claim(), dropOtherVersions()]));

  worker.onmessage = (/** @type {any} */ event) => {
    if (event.data === "take over") return worker.skipWaiting();
    const isWhole = downloadMissing().then(
      () => true,
      () => false,
    );
    event.waitUntil(isWhole.then((answer) => event.ports[0].postMessage(answer)));
  };

  worker.onfetch = (/** @type {any} */ event) => {
    const { origin, pathname } = new URL(event.request.url);
    if (!(origin + pathname).startsWith(scope)) return;
    const name = (origin + pathname).slice(scope.length);
    if (name === "" || name === "index.html") event.respondWith(answer(BUILD.page, "text/html"));
    else if (name === "app.webmanifest")
      event.respondWith(answer(BUILD.manifest, "application/manifest+json"));
    else if (name in BUILD.files) event.respondWith(keptOrFetched(event.request, name));
  };
}
