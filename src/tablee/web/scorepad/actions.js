// What can be done with a sheet as a whole.

import { html, useState } from "../vendor/preact.js";
import { api, go } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, language } from "../lib/language.js";
import { recall, remember } from "../lib/storage.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Rulebook } from "../parts/rulebook.js";
import { Share } from "../parts/share.js";

/** @typedef {import("./next-deal.js").Props} Props */

/** @param {Props} props */
export const Undo = ({ sheet, state }) => html`
  <button disabled=${!state.can_undo || sheet.outbox.length > 0}
    onClick=${() => sheet.send({ action: "undo" })}>
    <${Icon} name="undo" />${_("Undo")}
  </button>`;

/** @param {Props} props */
export function Actions({ sheet, state, text }) {
  const [dialog, setDialog] = useState("");
  const [, run] = useAction();
  const { tokens } = recall(state.id);
  const close = () => setDialog("");
  async function rematch() {
    const id =
      state.rematch ?? (await api("POST", `/sheets/${state.id}/rematch`, undefined, tokens[0])).id;
    remember(id, { kind: "sheet", game: "barbu", tokens });
    go(`/s/${id}`);
  }
  /** @param {string} icon @param {string} title @param {() => void} act */
  const item = (icon, title, act) =>
    html`<button onClick=${act}><${Icon} name=${icon} />${title}</button>`;
  /** @type {Record<string, string>} */
  const formats = { fr: _("For a French spreadsheet"), en: _("For an English spreadsheet") };

  return html`<section class="panel menu on-screen">
    ${
      state.over &&
      (state.writable || state.rematch) &&
      item("again", state.rematch ? _("Join the rematch") : _("Rematch"), () => run(rematch))
    }
    ${item("link", _("Let the others follow"), () => setDialog("follow"))}
    ${item("book", _("Rules"), () => setDialog("rules"))}
    ${item("download", _("Export as CSV"), () => setDialog("export"))}
    ${item("print", _("Print"), () => print())}
    ${
      state.writable &&
      html`${item("phone", _("Write from another device"), () => setDialog("write"))}
      ${
        !state.deals.length &&
        state.can_undo &&
        html`<${Undo} sheet=${sheet} state=${state}
          text=${text} />`
      }
      ${
        state.stopped
          ? item("play", _("Carry on playing"), () => sheet.send({ action: "resume" }))
          : !state.over &&
            state.deals.length > 0 &&
            item("stop", _("Finish now"), () => sheet.send({ action: "finish" }))
      }`
    }
  </section>
  ${
    dialog === "rules" &&
    html`<${Dialog} title=${_("Rules")} onClose=${close}>
      <${Rulebook} text=${text} />
    <//>`
  }
  ${
    dialog === "follow" &&
    html`<${Dialog} title=${_("Let the others follow")} onClose=${close}>
      <p>${_("This link shows the scores, and cannot change them.")}</p>
      <${Share} path="/s/${state.id}" />
    <//>`
  }
  ${
    dialog === "write" &&
    html`<${Dialog} title=${_("Write from another device")} onClose=${close}>
      <p>${_("Whoever opens this link can write on the sheet.")}</p>
      <${Share} path="/s/${state.id}#seat=${tokens[0]}" />
    <//>`
  }
  ${
    dialog === "export" &&
    html`<${Dialog} title=${_("Export as CSV")} onClose=${close}>
      ${[language, language === "fr" ? "en" : "fr"].map(
        (lang) =>
          html`<a class="button ${lang === language ? "primary" : ""}"
            href="/api/sheets/${state.id}/csv?lang=${lang}" download>
            ${formats[lang]}
          </a>`,
      )}
      <small>${_("They differ in their separator and decimal mark. Tablée reads both.")}</small>
    <//>`
  }`;
}
