// What can be done with a sheet as a whole.

import { html, useState } from "../vendor/preact.js";
import { dayOf } from "../history/words.js";
import { go } from "../lib/address.js";
import { api, download, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, language } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Icon, menuItems } from "../parts/icon.js";
import { Rulebook } from "../parts/rulebook.js";
import { Invitation } from "../parts/share.js";
import { Pending } from "../parts/shell.js";
import { groupWith, recall, remember } from "../storage/games.js";
import { ChangeDialog, hasChangeBegun } from "./change.js";
import { eveningAsCsv } from "./export.js";

/** @typedef {import("./page.js").Props} Props */

/** The next evening's sheet, with the same players and rules. @param {Props} props */
export function Rematch({ state }) {
  const [busy, run] = useAction();
  if (!state.over || !(state.writable || state.rematch)) return null;
  async function open() {
    const { tokens } = recall(state.id);
    // A writer always asks, since the sheet that followed may have been deleted.
    const ask = () => api("POST", `/sheets/${state.id}/rematch`, undefined, tokens[0]);
    const id = state.writable || !state.rematch ? (await ask()).id : state.rematch;
    // This device may only follow here, and already write there.
    if (!recall(id).tokens.length) remember(id, { kind: "sheet", game: "barbu", tokens });
    go(`/s/${id}`);
  }
  return html`<button class="on-screen" disabled=${busy} onClick=${() => run(open)}>
    <${Icon} name="again" />${state.rematch ? _("Join the rematch") : _("Rematch")}
  </button>`;
}

/** @param {Props} props */
export function Actions(props) {
  const { sheet, state, evening, text } = props;
  const [dialog, setDialog] = useState(() => (hasChangeBegun(state.id) ? "change" : ""));
  const { tokens } = recall(state.id);
  const close = () => setDialog("");
  /** @param {boolean} stopped */
  function stop(stopped) {
    sheet.stop(stopped);
    scrollTo(0, 0); // to the winner, or the next deal
  }
  const item = menuItems();

  return html`<section class="panel menu on-screen">
    ${item("link", _("Let the others follow"), () => setDialog("follow"))}
    ${item("book", _("Rules"), () => setDialog("rules"))}
    ${item("download", _("Export as CSV"), () => setDialog("export"))}
    ${item("print", _("Print"), () => print())}
    ${
      state.writable &&
      html`${item("phone", _("Write from another device"), () => setDialog("write"))}
      ${item("settings", _("Change the names or rules"), () => setDialog("change"))}
      ${
        evening.stopped
          ? item("play", _("Carry on playing"), () => stop(false))
          : evening.next &&
            evening.deals.length > 0 &&
            item("stop", _("Finish now"), () => stop(true))
      }`
    }
  </section>
  ${dialog === "change" && state.writable && html`<${ChangeDialog} ...${props} onClose=${close} />`}
  ${
    dialog === "rules" &&
    html`<${Dialog} title=${_("Rules")} onClose=${close}>
      <${Rulebook} text=${text} />
    <//>`
  }
  ${
    dialog === "follow" &&
    html`<${Dialog} title=${_("Let the others follow")} onClose=${close}>
      <${Invitation} line=${_("This link shows the scores, and cannot change them.")}
        path="/s/${state.id}" />
    <//>`
  }
  ${
    dialog === "write" &&
    html`<${Dialog} title=${_("Write from another device")} onClose=${close}>
      <${WritingLink} id=${state.id} token=${tokens[0]} />
    <//>`
  }
  ${dialog === "export" && html`<${ExportDialog} ...${props} onClose=${close} />`}`;
}

/**
 * A member's token opens much more than this sheet, so he passes on another.
 * @param {{ id: string, token: string }} props
 */
function WritingLink({ id, token }) {
  const isMembers = Boolean(groupWith(token));
  const ask = () => (isMembers ? api("POST", `/sheets/${id}/token`, undefined, token) : null);
  const { value, error } = useAnswer(ask, []);
  if (isMembers && !value) return html`<${Pending} error=${error} />`;
  return html`<${Invitation} line=${_("Whoever opens this link can write on the sheet.")}
    path="/s/${id}#seat=${value?.token ?? token}" />`;
}

/** @param {Props & { onClose: () => void }} props */
function ExportDialog({ sheet, state, evening, text, onClose }) {
  /** @type {Record<string, string>} */
  const formats = { fr: _("For a French spreadsheet"), en: _("For an English spreadsheet") };
  /** @param {string} lang */
  async function exportFor(lang) {
    const isSaved = sheet.online && !sheet.outbox.length;
    const ask = () => api("GET", `/sheets/${state.id}/csv?whole=true&lang=${lang}`);
    const fetched = isSaved && (await ask().catch(() => ""));
    // Reading an answer as text drops its BOM, without which Excel garbles the accents.
    const csv = fetched ? `\ufeff${fetched}` : eveningAsCsv(evening, text, lang);
    download(`barbu-${dayOf()}.csv`, csv);
    onClose();
  }
  const [busy, run] = useAction();
  return html`<${Dialog} title=${_("Export as CSV")} onClose=${onClose}>
    <p>${_("Tablée opens this file again as the same evening, with its rules and what is left to play.")}</p>
    ${[language, language === "fr" ? "en" : "fr"].map(
      (lang) => html`<button class=${lang === language ? "primary" : ""} disabled=${busy}
        onClick=${() => run(() => exportFor(lang))}>
        ${formats[lang]}
      </button>`,
    )}
    <small>${_("They differ in their language, separator and decimal mark. Tablée reads both.")}</small>
  <//>`;
}
