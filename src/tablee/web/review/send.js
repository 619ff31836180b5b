// A position as a link that needs no table and no file, and its hands as a PBN tag.

import { html } from "../vendor/preact.js";
import { MAX_ADDRESS } from "../lib/address.js";
import { _ } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Share, ShareText } from "../parts/share.js";
import { addressOf } from "./address.js";

/** @param {{ played: import("./asking.js").Shown, place: import("./address.js").Place, onClose: () => void }} props */
export function SendDialog({ played: { position, course }, place, onClose }) {
  const { players, ...rest } = position;
  const path = addressOf({ ...place, entered: place.entered ?? { ...rest, names: players } });
  return html`<${Dialog} title=${_("Send this position")} onClose=${onClose}>
    ${
      path.length > MAX_ADDRESS
        ? html`<p class="notice">${_("These rules are too long for a link.")}</p>`
        : html`<${Share} path=${path} />`
    }
    ${
      course.pbn &&
      html`<h3>${_("The hands, in PBN")}</h3>
        <${ShareText} lines=${[course.pbn]} />`
    }
  <//>`;
}
