// What the static site does beside its pages.

import { html, render } from "../vendor/preact.js";
import { go, here, linkTo } from "../lib/address.js";
import { askToPersist } from "../storage/safety.js";
import { engine } from "./engine.js";
import { Progress } from "./progress.js";
import { updates } from "./updates.js";

export function startSite() {
  addEventListener("click", followLink);
  render(html`<${Progress} />`, document.body.appendChild(document.createElement("div")));
  engine.runWhileShown();
  updates.watch();
  askToPersist();
}

/** As a link to another page would, it starts at the top. @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
  if (!link?.startsWith("#/") || !isPlain) return;
  event.preventDefault();
  if (link !== linkTo(here().pathname + here().search)) go(link.slice(1));
}
