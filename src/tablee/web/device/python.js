// Download Pyodide and Tablée's Python, and start them. `site/engine.py` writes these files.

const PACKAGES = "/packages";

/**
 * @param {string} folder The engine's. @param {(bytes: number) => void} onProgress
 * @returns {Promise<any>} Pyodide
 */
export async function loadPython(folder, onProgress) {
  /** @param {string} url */
  const unpacked = (url) => download(url, onProgress);
  const archives = Promise.all(
    [`${folder}wheels.bin`, new URL("../tablee.bin", import.meta.url).href].map(unpacked),
  );
  const [{ loadPyodide }, runtime, lock, python, standard] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
    fetch(`${folder}lock.json`).then((response) => response.json()),
    unpacked(`${folder}python.bin`).then((blob) => new Blob([blob], { type: "application/wasm" })),
    unpacked(`${folder}standard.bin`),
  ]);
  // Pyodide would only log a failure, and wait for ever.
  await WebAssembly.compileStreaming(new Response(python));

  // Pyodide fetches these two itself, and takes nothing compressed, so it gets them from memory.
  const wasmURL = URL.createObjectURL(python);
  const stdLibURL = URL.createObjectURL(standard);
  const pyodide = await loadPyodide({
    indexURL: `${wasmURL}#`, // It adds the file's name, which a fragment makes harmless.
    stdLibURL,
    lockFileContents: lock,
    createPyodideModule: runtime.default,
  });
  [wasmURL, stdLibURL].forEach(URL.revokeObjectURL);
  for (const zip of await archives)
    pyodide.unpackArchive(await zip.arrayBuffer(), "zip", { extractDir: PACKAGES });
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
  const content = await new Response(stream).blob(); // which the browser keeps outside this page's memory
  await keep(url, pieces).catch(() => {}); // the service worker will download it, if it can
  return content;
}

/**
 * Put the file in the service worker's cache, so that a first visit downloads it only once.
 * @param {string} url @param {BlobPart[]} pieces
 */
async function keep(url, pieces) {
  const cache = await caches.open(new URL(".", url).href);
  if (!(await cache.keys(url)).length) await cache.put(url, new Response(new Blob(pieces)));
}
