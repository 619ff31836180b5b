// What is sent to another device: a link, with its QR code, or a few lines of text.

import { html, useRef, useState } from "../vendor/preact.js";
import { NeedsServer } from "../device/needs-server.js";
import { site } from "../lib/address.js";
import { toast } from "../lib/alerts.js";
import { api, useAnswer } from "../lib/api.js";
import { sum } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Select } from "./fields.js";
import { Icon } from "./icon.js";

const LETTERS_IN_A_ROW = 28; // of a text box, on a phone

/** Which of the computer's addresses was picked: every later link starts from it. */
let pickedAddress = "";

/**
 * A link to a table or a sheet, which only a server can open elsewhere.
 * @param {{ line?: string, path: string }} props
 */
export const Invitation = ({ line, path }) =>
  site ? html`<${NeedsServer} />` : html`${line && html`<p>${line}</p>`}<${Share} path=${path} />`;

/** @param {{ path: string }} props */
export function Share({ path }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [address, setAddress] = useState(pickedAddress);
  const wanted = address ? { path, address } : { path };
  const { value: link, error } = useAnswer(() => api("POST", "/links", wanted), [wanted]);
  if (!link) return html`<div class="share"><div class="qr"></div>${error?.message}</div>`;

  return html`<div class="share">
    ${
      link.qr
        ? html`<img class="qr" src=${link.qr} alt=${_("QR code of the link")} />`
        : html`<small>${_("This link is too long for a QR code.")}</small>`
    }
    <input ref=${field} type="text" readonly value=${link.url} aria-label=${_("Link")} />
    <${CopyOrSend} field=${field} shared=${{ url: link.url }} label=${_("Copy the link")}
      done=${_("The link is copied.")} />
    ${
      link.private &&
      html`<small>
        ${_("This server is private: the link works on this computer only.")}
      </small>`
    }
    ${
      link.addresses.length > 1 &&
      html`<${OtherAddresses} addresses=${link.addresses} picked=${address}
        onPick=${(/** @type {string} */ picked) => setAddress((pickedAddress = picked))} />`
    }
  </div>`;
}

/** @param {{ lines: string[] }} props */
export function ShareText({ lines }) {
  const rows = sum(lines.map((line) => Math.ceil(line.length / LETTERS_IN_A_ROW)));
  const field = useRef(null);
  const text = lines.join("\n");
  return html`<div class="share">
    <textarea ref=${field} readonly rows=${rows} value=${text} aria-label=${_("Text")}></textarea>
    <${CopyOrSend} field=${field} shared=${{ text }} label=${_("Copy")} done=${_("It is copied.")} />
  </div>`;
}

/**
 * @param {{ field: { current: HTMLInputElement | null }, shared: ShareData, label: string,
 *   done: string }} props
 */
function CopyOrSend({ field, shared, label, done }) {
  async function copy() {
    field.current?.select();
    // The clipboard's own interface is withheld over plain HTTP.
    const copied = navigator.clipboard
      ? await navigator.clipboard.writeText(field.current?.value ?? "").then(
          () => true,
          () => false,
        )
      : document.execCommand("copy");
    if (copied) toast(done);
  }
  const send = () => navigator.share(shared).catch(() => {});
  return html`<div class="buttons">
    <button onClick=${copy}><${Icon} name="link" />${label}</button>
    ${"share" in navigator && html`<button onClick=${send}><${Icon} name="upload" />${_("Send")}</button>`}
  </div>`;
}

/**
 * For a computer on several networks, where the server may have guessed the wrong one.
 * @param {{ addresses: string[], picked: string, onPick: (address: string) => void }} props
 */
const OtherAddresses = ({ addresses, picked, onPick }) => html`<details>
  <summary>${_("A phone cannot open the link?")}</summary>
  <div class="stack">
    <small>
      ${_("Check that it is on the same Wi-Fi as this computer. If it is, pick another address, and scan the new code.")}
    </small>
    <${Select} label=${_("This computer’s address")} value=${Math.max(0, addresses.indexOf(picked))}
      choices=${addresses.map((address) => new URL(address).hostname)}
      onChange=${(/** @type {number} */ index) => onPick(addresses[index])} />
  </div>
</details>`;
