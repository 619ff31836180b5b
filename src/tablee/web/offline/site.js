// The static site's service worker. `BUILD` has its page, its manifest, and the digest of every other
// file. Those files are kept in a cache for each folder, and the page in use in a cache of its own.
//
// To change versions is to replace that page, which names all the rest. That takes an instant, and
// any version's worker can serve the result. So a new worker never skips waiting, which can stall
// the very reload that it is for.
{
  const worker = /** @type {any} */ (self);
  const { scope } = worker.registration;
  const VERSIONED = /^(v|engine)-\w+\//;
  const AT_ONCE = 6;

  /** @param {string} name */
  const folderOf = (name) => scope + name.slice(0, name.indexOf("/") + 1);
  const folders = [...new Set(Object.keys(BUILD.files).map(folderOf))];

  /** @param {string} name */
  const kept = (name) =>
    caches.match(scope + name, { cacheName: folderOf(name), ignoreVary: true }).catch(() => null);

  async function downloadMissing() {
    for (const folder of folders) {
      const cache = await caches.open(folder);
      const had = new Set((await cache.keys()).map(({ url }) => url));
      const missing = Object.keys(BUILD.files).filter(
        (name) => folderOf(name) === folder && !had.has(scope + name),
      );
      async function work() {
        for (let name; (name = missing.pop());)
          await cache.add(new Request(scope + name, { integrity: BUILD.files[name] }));
      }
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    }
  }

  /** Gives whether another version was in use. */
  async function takeOver() {
    const outgoing = await (await kept("index.html"))?.text();
    if (outgoing === BUILD.page) return false;
    const cache = await caches.open(scope);
    /** @param {string} name @param {string} text @param {string} type */
    const put = (name, text, type) =>
      cache.put(scope + name, new Response(text, { headers: { "Content-Type": type } }));
    await put("app.webmanifest", BUILD.manifest, "application/manifest+json");
    await put("index.html", BUILD.page, "text/html");
    await dropOtherVersions(outgoing); // a tab may be loading its files, until it hears of this
    return true;
  }

  /** Delete old caches, except those that this page uses. @param {string} page */
  async function dropOtherVersions(page = "") {
    for (const name of await caches.keys()) {
      const folder = name.slice(scope.length);
      const isOurs = name.startsWith(scope) && VERSIONED.test(folder); // sites may share an origin
      if (isOurs && !folders.includes(name) && !page.includes(folder)) await caches.delete(name);
    }
  }

  /** What `device/updates.js` may ask. @type {Record<string, () => Promise<boolean>>} */
  const questions = {
    async isWhole() {
      await downloadMissing(); // a browser may have thrown some away
      if (!(await kept("index.html"))) await takeOver();
      return true;
    },
    async takeOver() {
      await downloadMissing();
      return takeOver();
    },
  };

  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(downloadMissing());

  // No tab of another version is open by now.
  async function activate() {
    await takeOver();
    await dropOtherVersions();
    await worker.clients.claim();
  }
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());

  worker.onmessage = (/** @type {any} */ event) => {
    const answered = questions[event.data]().catch(() => false);
    event.waitUntil(answered.then((answer) => event.ports[0].postMessage(answer)));
  };

  worker.onfetch = (/** @type {any} */ event) => {
    const { origin, pathname } = new URL(event.request.url);
    if (!(origin + pathname).startsWith(scope)) return;
    const name = (origin + pathname).slice(scope.length) || "index.html";
    if (VERSIONED.test(name) || name === "index.html" || name === "app.webmanifest")
      event.respondWith(kept(name).then((response) => response ?? fetch(event.request)));
  };
}
