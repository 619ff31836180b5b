// The static site's server: `device/adapter.py`, off the page's thread. `engine.js` talks to it.

import { Conflict } from "../lib/database.js";
import { troubleOf } from "../lib/shortage.js";
import { games, open } from "./database.js";
import { loadPython } from "./python.js";

const FAILURES = { full: "device_full", refused: "device_refuses" };

/** @type {any} */
let python;
/** @type {any} */
let adapter;
/** The live connections, by the page's number for them. @type {Map<number, any>} */
const lines = new Map();

/** @param {keyof typeof games} method @param {string} json Its arguments. */
async function callDatabase(method, json) {
  try {
    const result = await /** @type {Function} */ (games[method])(...JSON.parse(json));
    if (/^(save|add|erase)/.test(method)) postMessage({ type: "storage", trouble: null });
    return JSON.stringify({ result });
  } catch (error) {
    if (error instanceof Conflict) return JSON.stringify({ failure: "conflict" });
    postMessage({ type: "storage", trouble: troubleOf(error) });
    return JSON.stringify({ failure: FAILURES[troubleOf(error)] });
  }
}

/** @type {Record<string, (message: any) => unknown>} */
const handlers = {
  async start({ folder, address, maxTouchPoints }) {
    // Pyodide avoids WebAssembly's garbage-collected types on iOS, where they crash the page. It
    // tells an iPad from a Mac by this property, which browsers give only to pages.
    Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
    const canStore = open().then(Boolean, () => false);
    python = await loadPython(folder, (bytes) => postMessage({ type: "progress", bytes }));
    if (!(await canStore)) postMessage({ type: "storage", trouble: "refused" });
    const { DeviceAdapter } = python.pyimport("tablee.device.adapter");
    adapter = DeviceAdapter(address, (await canStore) ? callDatabase : undefined);
    postMessage({ type: "ready" });
  },

  async request({ number, method, path, body, token, language, plainly }) {
    const bytes = python.toPy(body);
    const answer = await adapter.answer(method, path, bytes, token, language, plainly);
    const [status, text, isJson] = answer;
    for (const lent of [bytes, answer]) lent.destroy();
    postMessage({ type: "answer", number, status, text, isJson });
  },

  connect({ number, id, language }) {
    /** @param {string} [text] None as the line closes. */
    function send(text) {
      postMessage({ type: "line", number, text });
      if (text === undefined) lines.delete(number);
    }
    lines.set(number, adapter.connect(id, language, send));
  },

  line: ({ number, text }) => lines.get(number)?.put(text),
};

/** @param {unknown} error */
function fail(error) {
  const isTooOld = error instanceof WebAssembly.CompileError;
  postMessage({ type: "failed", isTooOld, reason: String(error) });
}

onmessage = ({ data }) => Promise.resolve(data).then(handlers[data.type]).catch(fail);
onunhandledrejection = (event) => (event.preventDefault(), fail(event.reason));
