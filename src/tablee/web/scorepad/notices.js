// What an import noticed, a link that does not work, and an edit that was refused.

import { html, useState } from "../vendor/preact.js";
import { _, ngettext } from "../lib/language.js";
import { useIsNoticed } from "../lib/taps.js";
import { Reconnecting } from "../parts/shell.js";
import { load, save } from "../storage/things.js";
import { isNewDeal } from "./client.js";
import { begin } from "./drafts.js";
import { hasNoKnownDeal } from "./old-edits.js";
import { InShort, ScoresInShort } from "./result.js";
import { numberOf, titleOf } from "./words.js";

/** @typedef {import("./page.js").Props} Props */

/** @param {Props} props */
export function Notices({ sheet, state }) {
  // The first browser storage holds an import's warnings here.
  const key = `warnings:${state.id}`;
  const [warnings, setWarnings] = useState(() => load(key, /** @type {string[]} */ ([])));
  const badLink = state.writable
    ? _("This link is incomplete or wrong. This device can still write on the sheet.")
    : _("This link is incomplete or wrong, so it only shows the scores. Ask for it again.");
  const lines = [...(sheet.badLink ? [badLink] : []), ...warnings];
  function dismiss() {
    sheet.badLink = false;
    save(key, null);
    setWarnings([]);
  }
  return (
    lines.length > 0 &&
    html`<div class="notice stack on-screen" role="alert">
      ${lines.map((line) => html`<p>${line}</p>`)}
      <button onClick=${dismiss}>${_("Close")}</button>
    </div>`
  );
}

/** @param {Pick<Props, "sheet">} props */
export function Connection({ sheet }) {
  const waiting = ngettext(
    "Reconnecting… {n} entry is kept on this device.",
    "Reconnecting… {n} entries are kept on this device.",
    sheet.outbox.length,
  );
  if (sheet.online) return null;
  return html`<${Reconnecting} text=${sheet.outbox.length ? waiting : undefined} />`;
}

/**
 * A refused edit stays in sight until its writer decides what to do.
 * @param {Props & { edit: Edit, reason: string }} props
 */
export function Refused(props) {
  const { sheet, state, evening, edit, reason } = props;
  const isNoticed = useIsNoticed(edit.id + reason);
  const behind = sheet.outbox.length - 1;
  function correct() {
    const { tally, also } = edit;
    if (sheet.blockedDraft) return begin(sheet, { ...sheet.blockedDraft, also: also ?? undefined });
    if (tally) sheet.draft = { deal: "", tally }; // The form then asks which deal is meant.
    sheet.discard();
  }
  /** @param {string} label @param {() => void} act */
  const choice = (label, act, look = "") =>
    html`<button key=${label} class=${look} disabled=${!isNoticed} onClick=${act}>${label}</button>`;
  const { rival, canInsist } = sheet;
  const turn = canInsist && isNewDeal(edit) && sheet.turnIfAdded;
  const replaces = canInsist && (rival || !isNewDeal(edit));

  return html`<div class="refusal on-screen" role="alert">
    ${
      rival && edit.tally
        ? html`<${BothVersions} ...${props} rival=${rival} tally=${edit.tally} />`
        : html`<p><b>${whatWasRefused(edit, props)}</b> ${hasNoKnownDeal(edit) ? _("The sheet has changed since.") : reason}</p>`
    }
    ${behind > 0 && html`<small>${ngettext("{n} other entry waits behind it.", "{n} other entries wait behind it.", behind)}</small>`}
    <div class="buttons">
      ${edit.tally && state.writable && !rival && choice(_("Correct it"), correct, canInsist ? "" : "primary")}
      ${replaces && choice(_("Keep my version"), () => sheet.insist())}
      ${rival && choice(_("Keep theirs"), () => sheet.discard())}
      ${turn && choice(_("Add it as deal {n}", { n: evening.deals.length + 1 }), () => sheet.addAtTheEnd())}
      ${!rival && choice(_("Discard it"), () => sheet.discard(), "danger")}
    </div>
  </div>`;
}

/** @param {Props & { edit: Edit, tally: Tally, rival: import("./evening.js").Row }} props */
function BothVersions({ state, evening, text, edit, tally, rival }) {
  const n = numberOf(rival.id, evening);
  return html`<p><b>${_("Another device has also entered deal {n}.", { n })}</b></p>
    <small>${_("Theirs: {title}", { title: titleOf(rival.tally, text) })}</small>
    <${InShort} players=${state.players} scores=${rival.scores} />
    <small>${_("Yours: {title}", { title: titleOf(tally, text) })}</small>
    <${ScoresInShort} state=${state} tally=${tally} declarer=${edit.declarer ?? rival.declarer} />`;
}

/** @param {Edit} edit @param {Props} props */
function whatWasRefused(edit, { state, evening, text }) {
  const { id, action, deal, tally } = edit;
  if (tally && hasNoKnownDeal(edit))
    return _("Your correction of “{title}” is not saved.", { title: titleOf(tally, text) });
  if (tally) {
    const n = numberOf(deal ?? id, evening);
    const title = titleOf(tally, text);
    return _("Deal {n}, “{title}”, is not saved.", { n, title });
  }
  if (action === "remove") {
    const n = 1 + state.entered.findIndex((one) => one.id === deal);
    if (!n) return _("Your removal of a deal is not saved.");
    return _("Deal {n}, “{title}”, is not removed.", {
      n,
      title: titleOf(state.entered[n - 1].tally, text),
    });
  }
  if (action === "change") return _("The names and rules are not changed.");
  if (action === "undo") return _("Nothing was undone.");
  return action === "redo" ? _("Nothing was redone.") : _("Your change is not saved.");
}
