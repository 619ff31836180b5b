// Getting the static site ready to work offline, and taking a new version at the right moment.
//
// A tab that is away from the home page holds a shared lock. A new version, which `offline/site.js`
// has downloaded whole, comes in under the exclusive one. A reload could swallow a tap, so a tab
// reloads only while it is hidden on the home page, or as it returns to that page. Until then it
// holds the shared lock, so that its files are not deleted.

import { asset, here } from "../lib/address.js";
import { toast } from "../lib/alerts.js";
import { _ } from "../lib/language.js";
import { nextEvent, sleep } from "../lib/waiting.js";
import { load, save } from "../storage/things.js";
import { engine } from "./engine.js";

const SITE = `tablee ${asset("..")}`; // the name of the lock, and of the tabs' channel
const RETRY_MS = 10_000;

const isHome = () => here().pathname === "/";

/** @param {ServiceWorker} worker @param {"isWhole" | "takeOver"} question @returns {Promise<boolean>} */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** It fires `change` when `offline` does. */
class Updates extends EventTarget {
  /** @type {"preparing" | "ready" | "impossible"} */
  offline = "preparing";
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** Gives up the lock that this tab holds or awaits. */
  #leaving = new AbortController();
  /** @type {boolean | undefined} */
  #wasFree;
  #isOutdated = false;

  async watch() {
    if (!navigator.serviceWorker || !navigator.locks) return this.#become("impossible"); // no HTTPS
    new BroadcastChannel(SITE).onmessage = () => {
      this.#isOutdated = true;
      this.#followPage();
      this.#reloadIf(document.hidden);
    };
    addEventListener("popstate", () => {
      this.#reloadIf(true);
      this.#followPage();
    });
    document.addEventListener("visibilitychange", () => {
      this.#reloadIf(document.hidden);
      this.#lookForUpdate();
    });
    this.#followPage();

    // At a first visit, the engine has the network to itself.
    while (!navigator.serviceWorker.controller && engine.state !== "ready")
      await nextEvent(engine, "change");
    while (this.offline === "preparing") {
      await this.#prepare().catch((error) => {
        if (!(error instanceof TypeError)) this.#become("impossible"); // and not the network
      });
      if (this.offline === "preparing") await sleep(RETRY_MS);
    }
  }

  async #prepare() {
    const found = await navigator.serviceWorker.getRegistration("./");
    const isOurs = found?.scope === new URL("./", location.href).href;
    const registration = isOurs ? found : await navigator.serviceWorker.register("sw.js");
    if (!registration) return this.#become("impossible");
    this.#registration = registration;
    registration.onupdatefound = () => this.#followInstalling();
    this.#followInstalling();
    this.#letUpdateIn();

    const first = !registration.active && registration.installing;
    while (first && !["activated", "redundant"].includes(first.state))
      await nextEvent(first, "statechange");
    const newest = registration.waiting ?? registration.active;
    if (!newest || !(await ask(newest, "isWhole"))) return;
    this.#become("ready");
    if (!load("offline", false)) toast(_("Tablée now works on this device with no network."));
    save("offline", true);
  }

  #followInstalling() {
    this.#registration?.installing?.addEventListener("statechange", () => this.#letUpdateIn());
  }

  /** @param {boolean} isGoodMoment */
  #reloadIf(isGoodMoment) {
    if (!(this.#isOutdated && isHome() && isGoodMoment)) return;
    document.body.style.visibility = "hidden"; // so that nothing is tapped in a page that is about to go
    location.reload();
  }

  #followPage() {
    const isFree = isHome() && !this.#isOutdated;
    if (isFree === this.#wasFree) return;
    this.#wasFree = isFree;
    this.#leaving.abort();
    const { signal } = (this.#leaving = new AbortController());
    if (isFree) {
      this.#lookForUpdate();
      this.#letUpdateIn();
    } else {
      const untilLeft = () => signal.aborted || nextEvent(signal, "abort");
      navigator.locks.request(SITE, { mode: "shared", signal }, untilLeft).catch(() => {});
    }
  }

  #lookForUpdate() {
    if (isHome() && !document.hidden) this.#registration?.update().catch(() => {});
  }

  #letUpdateIn() {
    const registration = this.#registration;
    if (!registration?.waiting || !registration.active || !this.#wasFree) return;
    const letIn = async () => {
      // A tab that has left the home page since this one began to wait is queued behind it.
      const { pending = [] } = await navigator.locks.query();
      if (pending.some(({ name, mode }) => name === SITE && mode === "shared"))
        return this.#letUpdateIn();
      if (registration.waiting && (await ask(registration.waiting, "takeOver")))
        new BroadcastChannel(SITE).postMessage("reload"); // this tab hears it too
    };
    navigator.locks.request(SITE, { signal: this.#leaving.signal }, letIn).catch(() => {});
  }

  /** @param {Updates["offline"]} offline */
  #become(offline) {
    this.offline = offline;
    this.dispatchEvent(new Event("change"));
  }
}

export const updates = new Updates();
