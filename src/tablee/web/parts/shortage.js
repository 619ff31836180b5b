// Says, above any page, that the browser is not keeping what it is given.

import { html, useState } from "../vendor/preact.js";
import { linkTo, site } from "../lib/address.js";
import { useChanges } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { health } from "../storage/database.js";
import { IconButton } from "./icon.js";

export function ShortageNotice() {
  useChanges(health);
  const [seen, setSeen] = useState(/** @type {unknown} */ (null));
  const { trouble } = health;
  if (!trouble && seen) setSeen(null);
  if (!trouble || trouble === seen) return null;
  return html`<div class="notice shortage on-screen" role="alert">
    <p>${trouble === "failed" ? html`<${Failure} />` : html`<${Shortage} isFull=${trouble === "full"} />`}</p>
    <${IconButton} icon="close" label=${_("Hide this warning")} onClick=${() => setSeen(trouble)} />
  </div>`;
}

const Failure = () => html`<b>${_("The browser cannot reach what Tablée has saved.")}</b>${" "}
  ${_("Nothing has been erased, and it is safe to reload.")}${" "}
  <button class="quiet" onClick=${() => location.reload()}>${_("Reload the page")}</button>`;

/** @param {{ isFull: boolean }} props */
function Shortage({ isFull }) {
  const cause = isFull
    ? _("This device has no room left. Free some space, or remove old games.")
    : _("This browser refuses to keep anything for Tablée.");
  const effect = site
    ? _("What is not saved will be lost when this page closes.")
    : _("Your seats will be forgotten when this page closes.");
  return html`<b>${cause}</b> ${effect}
    ${site && html` <a href=${linkTo("/device")}>${_("Save everything to a file")}</a>`}`;
}
