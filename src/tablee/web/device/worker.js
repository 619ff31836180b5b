// The static site's server: `device/adapter.py`, off the page's thread. `engine.js` talks to it.

import { loadPython } from "./python.js";

/** @type {any} */
let python;
/** @type {any} */
let adapter;
/** The live connections, by the page's number for them. @type {Map<number, any>} */
const lines = new Map();

/** What waits for the page to answer, by its number. @type {Map<number, (text: string) => void>} */
const calls = new Map();
let lastCall = 0;

/**
 * The page has the database, since only a page can get it back once it is lost.
 * @param {string} method @param {string} json
 */
function callStore(method, json) {
  postMessage({ type: "store", call: ++lastCall, method, json });
  return new Promise((resolve) => calls.set(lastCall, resolve));
}

/** @type {Record<string, (message: any) => unknown>} */
const handlers = {
  async start({ folder, address, maxTouchPoints }) {
    // Pyodide avoids WebAssembly's garbage-collected types on iOS, where they crash the page. It
    // tells an iPad from a Mac by this property, which browsers give only to pages.
    Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
    python = await loadPython(folder, (bytes) => postMessage({ type: "progress", bytes }));
    const { DeviceAdapter } = python.pyimport("tablee.device.adapter");
    const { BrowserStore } = python.pyimport("tablee.device.store");
    adapter = DeviceAdapter(address, BrowserStore(callStore));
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

  stored({ call, text }) {
    calls.get(call)?.(text);
    calls.delete(call);
  },
};

/** @param {unknown} error */
function fail(error) {
  const isTooOld = error instanceof WebAssembly.CompileError;
  postMessage({ type: "failed", isTooOld, reason: String(error) });
}

onmessage = ({ data }) => Promise.resolve(data).then(handlers[data.type]).catch(fail);
onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};
