// What an import noticed, what waits to be sent, and what could not be.

import { html, useState } from "../vendor/preact.js";
import { _, ngettext } from "../lib/language.js";
import { load, save } from "../lib/storage.js";

/** @typedef {import("./next-deal.js").Props} Props */

/** @param {Props} props */
export function Notices({ sheet, state, text }) {
  const [warnings, setWarnings] = useState(() =>
    load(`warnings:${state.id}`, /** @type {string[]} */ ([])),
  );
  const { blocked, outbox } = sheet;
  const [edit] = outbox;
  const dismiss = () => (save(`warnings:${state.id}`, null), setWarnings([]));
  // Only a new deal means the same on a sheet that has changed; a correction is looked at again.
  const resendable = blocked?.code === "sheet_changed" && edit?.tally && edit.index === undefined;
  const unsaved = edit?.tally
    ? _("Your entry for {contract} is not saved.", {
        contract: text.contracts[edit.tally.contract].title,
      })
    : _("Your change is not saved.");
  const kept = ngettext(
    "{n} entry is kept on this device, and will be sent when the network is back.",
    "{n} entries are kept on this device, and will be sent when the network is back.",
    outbox.length,
  );
  const reopen = () => {
    sheet.settle(false);
    if (edit.tally)
      sheet.draft = {
        revision: sheet.revision,
        index: edit.index,
        tally: edit.tally,
        problem: blocked?.message,
      };
  };
  return html`
    ${
      warnings.length > 0 &&
      html`<div class="notice stack on-screen" role="alert">
        ${warnings.map((warning) => html`<p>${warning}</p>`)}
        <button onClick=${dismiss}>${_("Close")}</button>
      </div>`
    }
    ${
      blocked && edit
        ? html`<div class="notice stack" role="alert">
          <p>
            <b>${unsaved}</b>
            ${" "}${blocked.message}
          </p>
          <div class="buttons">
            <button onClick=${() => sheet.settle(false)}>${_("Discard it")}</button>
            ${
              resendable
                ? html`<button onClick=${() => sheet.settle(true)}>${_("Add it all the same")}</button>`
                : edit.tally && html`<button onClick=${reopen}>${_("Open it again")}</button>`
            }
          </div>
        </div>`
        : !sheet.online &&
          edit &&
          html`<p class="notice" role="status">
            ${kept}
          </p>`
    }`;
}
