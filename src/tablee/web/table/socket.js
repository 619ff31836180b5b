// One seat's WebSocket. It comes back by itself after a sleep or a change of network.

import { site } from "../lib/address.js";
import { Refusal, offline, serverAnswers } from "../lib/api.js";

const SILENCE_MS = 25_000; // the server pings more often than this
const OPENING_MS = 8000; // for the server to answer, then for a socket to open
const FINAL = ["no_such_table", "bad_token"];

/**
 * @typedef {WebSocket | import("../device/socket.js").DeviceSocket} Transport
 * @typedef {(id: string) => Transport} OpenSocket
 */

/** @type {OpenSocket} */
const openWebSocket = (id) =>
  new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${id}/live`);

export class Socket {
  /**
   * @type {Map<number, { message: any, resolve: (answer: any) => void,
   *   reject: (error: Error) => void }>}
   */
  #unanswered = new Map();
  /** @type {Transport | undefined} */
  #socket;
  #stopped = new AbortController();
  /** Gives up asking whether the server is there. */
  #asking = new AbortController();
  #watchdog = 0;
  #failures = 0;
  #lastId = 0;
  #hiddenAt = 0;
  online = false;

  /**
   * @param {string} id @param {() => object} hello
   * @param {(message: any) => void} receive Also told of `offline`.
   */
  constructor(id, hello, receive, openSocket = openWebSocket) {
    this.openSocket = openSocket;
    this.id = id;
    this.hello = hello;
    this.receive = receive;
    const { signal } = this.#stopped;
    addEventListener("online", () => this.#reconnect(), { signal });
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
    this.#open();
  }

  /**
   * Gives the result, or throws a `Refusal`. A move is sent again after a break, which is safe;
   * a slap is dropped, since its moment has passed.
   * @param {number} version @param {Move} move @param {number} patienceMs
   */
  move(version, move, patienceMs) {
    return new Promise((resolve, reject) => {
      if (!this.online && move.type === "slap") return reject(offline());
      const message = { type: "move", id: ++this.#lastId, version, move };
      this.#unanswered.set(message.id, { message, resolve, reject });
      if (!this.online) return;
      this.send(message);
      const socket = this.#socket;
      setTimeout(
        () => this.#unanswered.has(message.id) && socket === this.#socket && this.#reconnect(),
        patienceMs,
      );
    });
  }

  stop() {
    this.#stopped.abort();
    this.#drop();
    for (const { reject } of this.#unanswered.values()) reject(new Refusal("dropped", ""));
    this.#unanswered.clear();
  }

  /** A phone that has slept may hold a dead socket that still looks open. */
  #onVisibility() {
    if (document.hidden) this.#hiddenAt = Date.now();
    else if (!this.online || Date.now() - this.#hiddenAt > 3000) this.#reconnect();
  }

  /**
   * After each socket that fails, Firefox holds the next one back for longer, up to a minute. It does
   * no such thing to a request, so a request finds out when the server is back.
   */
  async #reconnect() {
    if (this.#stopped.signal.aborted) return;
    this.#drop();
    if (site) return this.#open();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.#reconnectIn(OPENING_MS);
    const isThere = await serverAnswers(signal);
    if (signal.aborted) return;
    if (isThere) this.#open();
    else this.#retry();
  }

  #open() {
    const socket = (this.#socket = this.openSocket(this.id));
    socket.onopen = () => this.send({ type: "hello", ...this.hello() });
    socket.onmessage = (/** @type {{ data: string }} */ { data }) => this.#handle(JSON.parse(data));
    socket.onclose = () => this.#retry();
    if (!site) this.#reconnectIn(OPENING_MS); // an engine may take longer to load, and says if it stops
  }

  #retry() {
    this.#drop();
    this.#reconnectIn(Math.min(3000, 200 * 2 ** this.#failures++) * (0.5 + Math.random()));
  }

  /** @param {number} ms */
  #reconnectIn(ms) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#reconnect(), ms);
  }

  #drop() {
    clearTimeout(this.#watchdog);
    this.#asking.abort();
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    for (const [id, { message, reject }] of this.#unanswered) {
      if (message.move.type === "slap" && this.#unanswered.delete(id)) reject(offline());
    }
    if (this.online) {
      this.online = false;
      this.receive({ type: "offline" });
    }
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {any} message */
  #handle(message) {
    this.#reconnectIn(SILENCE_MS);
    if (message.type === "ping") return this.send({ type: "pong", id: message.id });
    const asked = this.#unanswered.get(message.id);
    if (asked && (message.type === "result" || message.type === "error")) {
      this.#unanswered.delete(message.id);
      return message.error
        ? asked.reject(new Refusal(message.error, message.message))
        : asked.resolve(message);
    }
    if (message.type === "state" && !this.online) {
      this.online = true;
      this.#failures = 0;
      for (const { message } of this.#unanswered.values()) this.send(message);
    }
    if (FINAL.includes(message.error)) this.stop();
    this.receive(message);
  }
}
