// Getting the static site ready to work offline, and taking a new version at the right moment.
//
// A tab that is away from the home page holds a shared lock. A new version, which `offline/site.js`
// has downloaded whole, comes in under the exclusive one. So every tab is at home, and reloads.

import { asset, here } from "../lib/address.js";
import { toast } from "../lib/alerts.js";
import { _ } from "../lib/language.js";
import { load, save } from "../lib/storage.js";
import { engine } from "./engine.js";

const LOCK = `tablee ${asset("..")}`;
const RETRY_MS = 10_000;
const HANDOVER_MS = 5000; // by when every tab has begun to reload

const isHome = () => here().pathname === "/";
/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** It fires `change` when `offline` does. */
class Updates extends EventTarget {
  /** @type {"preparing" | "ready" | "impossible"} */
  offline = "preparing";
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** Gives up the lock that this tab holds or awaits. */
  #leaving = new AbortController();
  /** @type {boolean | undefined} */
  #wasHome;

  async watch() {
    const workers = navigator.serviceWorker;
    if (!workers || !navigator.locks) return this.#become("impossible"); // over plain HTTP
    let wasControlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (wasControlled) location.reload();
      wasControlled = true;
    });
    addEventListener("popstate", () => this.#followPage());
    document.addEventListener("visibilitychange", () => this.#lookForUpdate());
    this.#followPage();

    // The engine has the network to itself, unless it is failing: an update may be the cure.
    while (engine.state === "loading")
      await new Promise((heard) => engine.addEventListener("change", heard, { once: true }));
    while (this.offline === "preparing") {
      await this.#prepare().catch((error) => {
        if (!(error instanceof TypeError)) this.#become("impossible"); // and not the network
      });
      if (this.offline === "preparing") await pause(RETRY_MS);
    }
  }

  async #prepare() {
    const workers = navigator.serviceWorker;
    const registration = (await workers.getRegistration("./")) ?? undefined;
    const isOurs = registration?.scope === new URL("./", location.href).href;
    this.#registration = isOurs ? registration : await workers.register("sw.js");
    if (!this.#registration) return this.#become("impossible");
    const { installing } = this.#registration;
    this.#registration.onupdatefound = () => this.#awaitInstalled();
    this.#awaitInstalled();
    this.#letUpdateIn();
    while (installing && !["activated", "redundant", "installed"].includes(installing.state))
      await new Promise((heard) => installing.addEventListener("statechange", heard));
    const worker = this.#registration.active ?? this.#registration.waiting;
    if (!worker || !(await hasEveryFile(worker))) return;
    this.#become("ready");
    if (!load("offline", false)) toast(_("Tablée now works on this device with no network."));
    save("offline", true);
  }

  #awaitInstalled() {
    this.#registration?.installing?.addEventListener("statechange", () => this.#letUpdateIn());
  }

  #followPage() {
    if (isHome() === this.#wasHome) return;
    this.#wasHome = isHome();
    this.#leaving.abort();
    const { signal } = (this.#leaving = new AbortController());
    if (isHome()) return (this.#lookForUpdate(), this.#letUpdateIn());
    const untilLeft = () =>
      signal.aborted || new Promise((left) => signal.addEventListener("abort", left));
    navigator.locks.request(LOCK, { mode: "shared", signal }, untilLeft).catch(() => {});
  }

  #lookForUpdate() {
    if (isHome() && !document.hidden) this.#registration?.update().catch(() => {});
  }

  #letUpdateIn() {
    const registration = this.#registration;
    if (!registration?.waiting || !registration.active || !isHome()) return;
    async function letIn() {
      const { pending = [] } = await navigator.locks.query();
      // A tab that has left the home page since this one began to wait is queued behind it.
      if (pending.some(({ name, mode }) => name === LOCK && mode === "shared")) return false;
      registration?.waiting?.postMessage("take over");
      await pause(HANDOVER_MS);
      return true;
    }
    navigator.locks.request(LOCK, { signal: this.#leaving.signal }, letIn).then(
      (isDone) => isDone || this.#letUpdateIn(),
      () => {},
    );
  }

  /** @param {Updates["offline"]} offline */
  #become(offline) {
    this.offline = offline;
    this.dispatchEvent(new Event("change"));
  }
}

/** It downloads any that the browser has thrown away. @param {ServiceWorker} worker */
function hasEveryFile(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("check", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

export const updates = new Updates();
