// What the static site does beside its pages.

import { html, render } from "../vendor/preact.js";
import { go, here, linkTo } from "../lib/address.js";
import { load, save, saves } from "../lib/storage.js";
import { copies } from "./database.js";
import { engine } from "./engine.js";
import { Progress } from "./progress.js";
import { updates } from "./updates.js";

// A browser writes `localStorage` to disk seconds late. It must not lose a seat, or a sheet's entry.
const PRECIOUS = /^(game|outbox):/;

export async function startSite() {
  addEventListener("click", followLink);
  saves.addEventListener("save", (event) => {
    const { key, value } = /** @type {CustomEvent} */ (event).detail;
    if (PRECIOUS.test(key)) copies.save(key, value).catch(() => {}); // the engine will say why
    if (PRECIOUS.test(key) && value) askToPersist();
  });
  render(html`<${Progress} />`, document.body.appendChild(document.createElement("div")));
  engine.runWhileShown();
  updates.watch();

  const lost = (await copies.all().catch(() => [])).filter(([key]) => load(key, null) === null);
  for (const [key, value] of lost) save(key, value);
  if (lost.length) dispatchEvent(new Event("preferences")); // which draws the page again
}

/** As a link to another page would, it starts at the top. @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
  if (!link?.startsWith("#/") || !isPlain) return;
  event.preventDefault();
  if (link !== linkTo(here().pathname + here().search)) go(link.slice(1));
}

let hasAsked = false;

/** Firefox puts the question to its user, so it waits until there is something to keep. */
function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
