// The static site's stand-in for a server, as the page sees it. What is asked before it has
// started waits. If it stops, it starts again, and finds its games in the database.

import { reloadIfWithdrawn, site } from "../lib/address.js";
import { callStore } from "../storage/engine-store.js";

const MOST_DELAY_MS = 15_000;

/** @typedef {{ status: number, text: string, isJson: boolean }} Answer */

/** It fires `change` as it loads. */
export class Engine extends EventTarget {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {object[]} */
  #unsent = [];
  /**
   * Callbacks, by the number of a request or a connection.
   * @type {Map<number, (message: any) => void>}
   */
  #listeners = new Map();
  #lastNumber = 0;
  #failures = 0;
  /** @type {"loading" | "stalled" | "ready" | "too old"} */
  state = "loading";
  bytes = 0;

  /** A page that is left may be kept for Back. Its engine is not, since it takes much memory. */
  runWhileShown() {
    addEventListener("pagehide", () => this.stop("loading"));
    addEventListener("pageshow", () => this.start());
    this.start();
  }

  start() {
    if (this.#worker) return;
    this.bytes = 0;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => this.#fail(event);
    const folder = new URL(site?.engine ?? "", location.href).href;
    const address = `${location.origin}${location.pathname}#`;
    const { maxTouchPoints } = navigator;
    this.#worker.postMessage({ type: "start", folder, address, maxTouchPoints });
  }

  /**
   * @param {{ method: string, path: string, body: Uint8Array, token: string, language: string,
   *   plainly: boolean }} request
   * @returns {Promise<Answer>}
   */
  answer(request) {
    return new Promise((resolve, reject) =>
      this.#open({ type: "request", ...request }, (answer) =>
        answer.status ? resolve(answer) : reject(new Error("The engine has stopped.")),
      ),
    );
  }

  /**
   * A live connection to a table. Either way, no text means that it is closed.
   * @param {string} id @param {string} language @param {(text?: string) => void} receive
   * @returns {(text?: string) => void} What sends on it.
   */
  connect(id, language, receive) {
    const number = this.#open({ type: "connect", id, language }, ({ text }) => receive(text));
    return (text) => this.#send({ type: "line", number, text });
  }

  /** @param {object} message @param {(message: any) => void} listener */
  #open(message, listener) {
    const number = ++this.#lastNumber;
    this.#listeners.set(number, listener);
    this.#send({ ...message, number });
    return number;
  }

  /** @param {object} message */
  #send(message) {
    if (this.state === "ready") this.#worker?.postMessage(message);
    else this.#unsent.push(message);
  }

  /** @param {any} message */
  #receive(message) {
    const { type, number } = message;
    if (number) {
      this.#listeners.get(number)?.(message);
      if (type === "answer" || message.text === undefined) this.#listeners.delete(number);
    } else if (type === "store") this.#answerStoreCall(message);
    else if (type === "progress") {
      this.bytes += message.bytes;
      this.#become("loading");
    } else if (type === "ready") {
      this.#become("ready");
      for (const waiting of this.#unsent.splice(0)) this.#send(waiting);
    } else if (message.isTooOld) this.#become("too old");
    else this.#restart(message.reason);
  }

  /** @param {{ call: number, method: string, json: string }} message */
  async #answerStoreCall({ call, method, json }) {
    const worker = this.#worker;
    worker?.postMessage({ type: "stored", call, text: await callStore(method, json) });
  }

  /** A browser with no modules in workers reads ours as a plain script. @param {ErrorEvent} event */
  #fail(event) {
    if (!/SyntaxError.*\bimport\b/.test(event.message)) return this.#restart(event.message);
    event.preventDefault();
    this.#become("too old");
  }

  /** @param {string} [reason] */
  #restart(reason) {
    if (!this.#worker) return;
    console.warn("The engine will start again.", reason);
    this.stop(this.state === "ready" ? "loading" : "stalled");
    reloadIfWithdrawn();
    setTimeout(() => this.start(), Math.min(MOST_DELAY_MS, 500 * 2 ** this.#failures++));
  }

  /** @param {Engine["state"]} state */
  stop(state) {
    if (!this.#worker) return;
    Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    const underWay = this.state === "ready" ? [...this.#listeners] : [];
    this.#become(state);
    for (const [number, listener] of underWay) {
      this.#listeners.delete(number);
      listener({});
    }
  }

  /** @param {Engine["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

export const engine = new Engine();
