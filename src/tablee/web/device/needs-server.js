// What the static site says in place of something that only a server can do.

import { html } from "../vendor/preact.js";
import { site } from "../lib/address.js";
import { _ } from "../lib/language.js";

/** @param {{ reason?: string }} props */
export const NeedsServer = ({ reason }) => html`<div class="stack needs-server">
  <p class="notice">
    ${reason ?? _("Here Tablée runs on this device alone. For other phones to join, it needs a server.")}
  </p>
  <p>${_("Any computer at home can be one:")}</p>
  <ol>
    <li>${_("Install Python on it, version 3.11 or later.")}</li>
    <li>
      ${
        site?.source
          ? html`<a href=${site.source} target="_blank" rel="noreferrer">${_("Download Tablée.")}</a>`
          : _("Get Tablée's files, from whoever gave you this link.")
      }
    </li>
    <li>${_("In their folder, run:")} <code>python run.py</code></li>
    <li>${_("Phones on the same Wi-Fi then scan the QR code that it shows.")}</li>
  </ol>
</div>`;
