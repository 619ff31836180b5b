// A score sheet: kept on one phone, and followed on the others.

import { html, useEffect, useMemo, useState } from "../vendor/preact.js";
import { Elsewhere } from "../device/elsewhere.js";
import { here, replaceHistory, site } from "../lib/address.js";
import { useWakeLock } from "../lib/alerts.js";
import { describeTable, useAnswer } from "../lib/api.js";
import { useChanges } from "../lib/hooks.js";
import { _, keepFrench, language, tapOrClick, withMinus } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { OfGroup, WayToGroup } from "../parts/of-group.js";
import { Ranking, ScoreChart, ScoreGrid, explainTip, winnersLine } from "../parts/scores.js";
import { Loading, Shell } from "../parts/shell.js";
import { loadLarge, saveLarge } from "../storage/things.js";
import { Actions, Rematch } from "./actions.js";
import { SheetClient } from "./client.js";
import { DealForm } from "./deal-form.js";
import { begin } from "./drafts.js";
import { History } from "./history.js";
import { NextDeal, OtherPoints, RemovedDeal, refill } from "./next-deal.js";
import { Connection, Notices, Refused } from "./notices.js";
import { convertedDraft } from "./old-edits.js";
import { DealDetails, InShort } from "./result.js";
import { ShareResult } from "./share-result.js";
import { leadersOf, scoresOf } from "./scores.js";

/**
 * @typedef {{ sheet: SheetClient, state: SheetState, evening: import("./evening.js").Evening,
 *   text: TableText }} Props
 */

/** @param {{ name: string }} props */
export function Page({ name: id }) {
  const sheet = useMemo(() => new SheetClient(id), []);
  useChanges(sheet);
  useWakeLock();
  useWritingLink(sheet);
  useEffect(() => sheet.follow(), []);
  useEffect(keepForOffline, []);
  const { evening, failure } = sheet;
  const state = evening && evening.state;
  const { text, error } = useText(id, state);
  const isGone = failure?.code === "no_such_sheet";

  function content() {
    if (isGone && site) return html`<${Elsewhere} isSheet />`;
    if (isGone || !evening || !text)
      return html`<${Loading} error=${failure ?? (error?.code === "offline" ? null : error)} />`;
    return html`<${Sheet} sheet=${sheet} state=${state} evening=${evening} text=${text} />`;
  }
  return html`${content()}<${Connection} sheet=${sheet} />`;
}

/** A browser allows a service worker only over HTTPS, or on the server's own machine. */
function keepForOffline() {
  keepFrench();
  if (!site) navigator.serviceWorker?.register("/sw.js").catch(() => {});
}

/** Offers a link's token: at first, and if one is opened over the page. @param {SheetClient} sheet */
function useWritingLink(sheet) {
  useEffect(() => {
    function offer() {
      const { hash, pathname } = here();
      if (!hash) return;
      // A link that was cut before its token is a bad link too.
      const token = new URLSearchParams(hash.slice(1)).get("seat") || "?";
      sheet.offerToken(token);
      replaceHistory(null, pathname);
      scrollTo(0, 0); // where a bad one is reported
    }
    offer();
    addEventListener("hashchange", offer);
    return () => removeEventListener("hashchange", offer);
  }, []);
}

/**
 * The words for the sheet's rules. Both languages are kept, so that either can be had offline.
 * @param {string} id @param {SheetState | null} state
 */
function useText(id, state) {
  const rules = JSON.stringify(state?.rules);
  /** @type {{ rules: string, texts: Record<string, TableText> } | null} */
  const stored = useAnswer(() => loadLarge(`text:${id}`), []).value;
  /** @param {SheetState} state */
  async function fetchTexts(state) {
    /** @param {string} lang */
    const describe = (lang) => describeTable("barbu", state.players.length, state.rules, lang);
    const [en, fr] = await Promise.all([describe("en"), describe("fr")]);
    const described = { rules, texts: /** @type {Record<string, TableText>} */ ({ en, fr }) };
    saveLarge(`text:${id}`, described).catch(() => {}); // a notice says why
    return described;
  }
  const { value: fetched, error } = useAnswer(() => state && fetchTexts(state), [rules]);
  return { text: [fetched, stored].find((one) => one?.rules === rules)?.texts[language], error };
}

/** @param {Props} props */
function Sheet(props) {
  const { sheet, state, evening, text } = props;
  const { draft, blocked } = sheet;
  const { next, deals } = evening;
  const scores = scoresOf(evening, text);
  const isWon = !next && deals.length > 0;
  // Nothing more is written until a refused edit has been settled.
  const shown = sheet.isHeld ? { ...props, state: { ...state, writable: false } } : props;
  const group = sheet.state?.group;
  // This waits for the last deal's form to close, which scrolls back to the button that opened it.
  useEffect(() => {
    if (isWon) scrollTo(0, 0);
  }, [isWon]);

  return html`<${Shell} title=${_("Scorepad")} wide>
    <div class="row">
      <h1 class="grow">
        ${isWon ? winnersLine(leadersOf(state.players, scores.totals, text)) : _("Scorepad")}
      </h1>
      ${!state.writable && html`<span class="tag house">${_("Following")}</span>`}
    </div>
    <${Notices} ...${props} />
    <${WayToGroup} mark=${group} />
    ${group?.notes.map((note) => html`<p class="notice" role="status">${withMinus(note)}</p>`)}
    <div class="columns sheet">
      <div class="stack">
        ${
          next &&
          deals.length > 0 &&
          html`<section class="panel standing on-screen">
            <small>${_("Totals after deal {n}", { n: deals.length })}</small>
            <${InShort} players=${state.players} scores=${scores.totals} />
          </section>`
        }
        ${
          isWon &&
          html`<section class="panel stack">
            <${Ranking} ...${scores} />
            <div class="buttons on-screen"><${ShareResult} ...${props} /><${Rematch} ...${props} /></div>
          </section>`
        }
        ${!isWon && html`<${Rematch} ...${props} />`}
        <${ToEnter} ...${shown} />
        ${evening.rows.length > 0 && html`<${Deals} ...${shown} />`}
        ${shown.state.writable && (state.undo || state.redo) && html`<${History} ...${props} />`}
      </div>
      <div class="stack">
        ${
          deals.length > 0 &&
          html`${!isWon && html`<section class="panel"><${Ranking} ...${scores} /></section>`}
          <section class="panel"><${ScoreChart} ...${scores} /></section>`
        }
        <${Actions} ...${shown} />
        ${!group && isWon && state.writable && html`<${OfGroup} part="AfterSheet" state=${state} />`}
      </div>
    </div>
    ${blocked && html`<${Refused} ...${props} edit=${sheet.outbox[0]} reason=${blocked.message} />`}
    ${draft && state.writable && html`<${DealForm} ...${props} draft=${convertedDraft(draft, props)} />`}
  <//>`;
}

/** @param {Props} props */
function ToEnter(props) {
  const { state, evening } = props;
  const { gap, next, stopped, deals } = evening;
  const limit = state.deal_limit;
  if (limit && deals.length >= limit && !stopped)
    return html`<p class="notice on-screen" role="status">
      ${_("This sheet has reached the limit of {limit} deals. To go on, start another.", { limit })}
    </p>`;
  return html`
    ${gap ? html`<${RemovedDeal} ...${props} gap=${gap} />` : next && html`<${NextDeal} ...${props} turn=${next} />`}
    ${state.writable && !next && !stopped && html`<${OtherPoints} ...${props} />`}`;
}

/** @param {Props} props */
function Deals(props) {
  const { sheet, state, evening, text } = props;
  const [shownId, setShownId] = useState("");
  const shown = evening.deals.find((row) => row.id === shownId);
  const rows = evening.stopped ? evening.deals : evening.rows;
  const isHeldUp = (!sheet.online || sheet.blocked) && rows.some((row) => row.waiting);
  /** @param {number} index */
  function open(index) {
    const row = rows[index];
    if (!state.writable) setShownId(row.gap ? "" : row.id);
    else if (row.gap) refill(row, props);
    else begin(sheet, sheet.draftOf(row));
  }
  return html`<section class="panel stack">
    <${ScoreGrid} ...${scoresOf(evening, text, rows)} onDeal=${open}
      action=${state.writable ? _("Correct this deal") : _("Explain these scores")} />
    ${isHeldUp && html`<small class="unsent-key"><${Icon} name="clock" /> ${_("not saved yet")}</small>`}
    <small class="on-screen">
      ${state.writable ? tapOrClick(_("Tap a deal to correct or remove it."), _("Click a deal to correct or remove it.")) : explainTip()}
    </small>
    ${shown && html`<${DealDetails} ...${props} deal=${shown} onClose=${() => setShownId("")} />`}
  </section>`;
}
