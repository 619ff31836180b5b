// A score sheet: kept on one phone, and followed on the others.

import { html, useEffect, useMemo, useState } from "../vendor/preact.js";
import { useWakeLock } from "../lib/alerts.js";
import { api, describeTable, go, useAnswer } from "../lib/api.js";
import { useAction, useChanges } from "../lib/hooks.js";
import { _, language, ngettext } from "../lib/language.js";
import { load, recall, remember, save } from "../lib/storage.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Rulebook } from "../parts/rulebook.js";
import { Ranking, ScoreChart, ScoreGrid, winnersLine } from "../parts/scores.js";
import { Share } from "../parts/share.js";
import { Loading, Shell } from "../parts/shell.js";
import { useSeatLink } from "../table/opening.js";
import { SheetClient } from "./client.js";
import { DealForm, NextDeal } from "./next-deal.js";

/** @typedef {import("./next-deal.js").Props} Props */

/** @param {{ name: string }} props */
export function Page({ name: id }) {
  const sheet = useMemo(() => new SheetClient(id), []);
  useChanges(sheet);
  useWakeLock();
  useSeatLink(id, () => sheet.sync());
  useEffect(() => sheet.follow(), []);
  const { state, draft } = sheet;
  const { value: text } = useAnswer(
    () => state && describeTable("barbu", state.players.length, state.rules),
    [Boolean(state)],
  );
  const banner = !sheet.online && html`<p class="offline" role="alert">${_("Reconnecting…")}</p>`;
  if (!state || !text) return html`<${Loading} error=${sheet.failure} />${banner}`;

  const props = { sheet, state, text };
  const scores = { players: state.players, deals: state.deals, totals: state.scores, text };
  const settled = !sheet.outbox.length;
  /** @param {number} index */
  const correct = (index) =>
    (sheet.draft = { revision: state.revision, index, tally: state.entered[index].tally });

  return html`<${Shell} title=${_("Scorepad")} wide>
    <div class="row">
      <h1 class="grow">${state.winners.length ? winnersLine(state.winners.map((seat) => state.players[seat])) : _("Scorepad")}</h1>
      ${!state.writable && html`<span class="tag house">${_("Following")}</span>`}
    </div>
    <${Notices} ...${props} />
    <div class="columns sheet">
      <div class="stack">
        ${!state.over && html`<${NextDeal} ...${props} />`}
        ${
          state.deals.length > 0 &&
          html`<section class="panel stack">
          <${ScoreGrid} ...${scores} onDeal=${state.writable && settled ? correct : undefined} />
          ${
            state.writable &&
            html`<div class="row on-screen">
            <small class="grow">${_("Tap a deal to correct or remove it.")}</small>
            <${Undo} ...${props} />
          </div>`
          }
        </section>`
        }
      </div>
      <div class="stack">
        ${
          state.deals.length > 0 &&
          html`<section class="panel"><${Ranking} ...${scores} /></section>
          <section class="panel"><${ScoreChart} ...${scores} /></section>`
        }
        <${Actions} ...${props} />
      </div>
    </div>
    ${draft && state.writable && html`<${DealForm} ...${props} draft=${draft} />`}
  <//>${banner}`;
}

/** @param {Props} props */
const Undo = ({ sheet, state }) => html`
  <button disabled=${!state.can_undo || sheet.outbox.length > 0} onClick=${() => sheet.send({ action: "undo" })}>
    <${Icon} name="undo" />${_("Undo")}
  </button>`;

/** What an import noticed, what waits to be sent, and what could not be. @param {Props} props */
function Notices({ sheet, state, text }) {
  const [warnings, setWarnings] = useState(() =>
    load(`warnings:${state.id}`, /** @type {string[]} */ ([])),
  );
  const { blocked, outbox } = sheet;
  const [edit] = outbox;
  const dismiss = () => (save(`warnings:${state.id}`, null), setWarnings([]));
  // Only a new deal means the same on a sheet that has changed; a correction is looked at again.
  const resendable = blocked?.code === "sheet_changed" && edit?.tally && edit.index === undefined;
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
            <b>${edit.tally ? _("Your entry for {contract} is not saved.", { contract: text.contracts[edit.tally.contract].title }) : _("Your change is not saved.")}</b>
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
          ${ngettext("{n} entry is kept on this device, and will be sent when the network is back.", "{n} entries are kept on this device, and will be sent when the network is back.", outbox.length)}
        </p>`
    }`;
}

/** @param {Props} props */
function Actions({ sheet, state, text }) {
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
      ${state.over && (state.writable || state.rematch) && item("again", state.rematch ? _("Join the rematch") : _("Rematch"), () => run(rematch))}
      ${item("link", _("Let the others follow"), () => setDialog("follow"))}
      ${item("book", _("Rules"), () => setDialog("rules"))}
      ${item("download", _("Export as CSV"), () => setDialog("export"))}
      ${item("print", _("Print"), () => print())}
      ${
        state.writable &&
        html`${item("phone", _("Write from another device"), () => setDialog("write"))}
        ${!state.deals.length && state.can_undo && html`<${Undo} sheet=${sheet} state=${state} text=${text} />`}
        ${
          state.stopped
            ? item("play", _("Carry on playing"), () => sheet.send({ action: "resume" }))
            : !state.over &&
              state.deals.length > 0 &&
              item("stop", _("Finish now"), () => sheet.send({ action: "finish" }))
        }`
      }
    </section>
    ${dialog === "rules" && html`<${Dialog} title=${_("Rules")} onClose=${close}><${Rulebook} text=${text} /><//>`}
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
          html`<a class="button ${lang === language ? "primary" : ""}" href="/api/sheets/${state.id}/csv?lang=${lang}" download>${formats[lang]}</a>`,
      )}
      <small>${_("They differ in their separator and decimal mark. Tablée reads both.")}</small>
    <//>`
    }`;
}
