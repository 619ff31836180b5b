// Download Pyodide and Tablée's Python, and start them. `site/engine.py` writes these files.

const PACKAGES = "/packages";

/**
 * @param {string} folder The engine's. @param {(bytes: number) => void} onProgress
 * @returns {Promise<any>} Pyodide
 */
export async function loadPython(folder, onProgress) {
  /** @param {string} url */
  const unpacked = (url) => download(url, onProgress);
  const bundles = Promise.all(
    [`${folder}wheels.bin`, new URL("../tablee.bin", import.meta.url).href].map(unpacked),
  );
  const [{ loadPyodide }, runtime, lock, python, standard] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
    fetch(`${folder}lock.json`).then((response) => response.json()),
    unpacked(`${folder}python.bin`),
    unpacked(`${folder}standard.bin`),
  ]);
  await WebAssembly.compile(python); // Pyodide would only log a failure, and wait for ever

  // Pyodide fetches these two itself, and takes nothing compressed.
  const files = new Map([
    [`${folder}pyodide.asm.wasm`, python],
    [`${folder}python_stdlib.zip`, standard],
  ]);
  const usualFetch = fetch;
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(files.get(String(url)), { headers });
  const pyodide = await loadPyodide({
    indexURL: folder,
    lockFileContents: lock,
    createPyodideModule: runtime.default,
  });
  self.fetch = usualFetch;
  for (const bundle of await bundles) install(pyodide.FS, new Uint8Array(bundle));
  pyodide.pyimport("sys").path.append(PACKAGES);
  return pyodide;
}

/** @param {string} url @param {(bytes: number) => void} onProgress */
async function download(url, onProgress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new TypeError(`${url}: ${response.status}`);
  /** @type {BlobPart[]} */
  const pieces = [];
  const counter = new TransformStream({
    transform(piece, next) {
      pieces.push(piece);
      onProgress(piece.length);
      next.enqueue(piece);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(stream).arrayBuffer();
  await keep(url, pieces).catch(() => {}); // the service worker will download it, if it can
  return content;
}

/** Where `offline/site.js` will look for it, so that a first visit downloads it once. @param {string} url @param {BlobPart[]} pieces */
async function keep(url, pieces) {
  const cache = await caches.open(new URL(".", url).href);
  if (!(await cache.keys(url)).length) await cache.put(url, new Response(new Blob(pieces)));
}

/** @param {any} fileSystem @param {Uint8Array} bundle */
function install(fileSystem, bundle) {
  let start = bundle.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)))) {
    const path = `${PACKAGES}/${name}`;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, bundle.subarray(start, (start += size)), { canOwn: true });
  }
}
