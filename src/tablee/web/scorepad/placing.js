// Where a deal belongs on the sheet: its contract, whose deal it is, and a swap with another.

import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { Select } from "../parts/fields.js";
import { aimedAt, carried, hasAnswers, holderOf, recast, tidied, whatIsMissing } from "./drafts.js";
import { ScoresInShort } from "./result.js";
import { leadingRole, nameOf, numberOf, titleOf, whoseDeal } from "./words.js";

/** @typedef {import("./deal-form.js").FormProps} FormProps */
/** @typedef {import("./evening.js").Row} Row */

/** @param {FormProps} props */
export function Placing(props) {
  const { sheet, state, evening, text, draft } = props;
  const { deal, tally, declarer, aside = [] } = draft;
  const { label, seatOf } = leadingRole(state);
  const turns = [...state.turns].sort((a, b) => seatOf(a) - seatOf(b));
  const others = evening.onListOf(declarer).filter((row) => row.id !== deal);
  const canSwap = evening.deals.some((row) => row.id === deal) && draft.was?.tally.contract;
  const holder = holderOf(draft, props);
  const kept = aside.findLast((one) => one.contract !== tally.contract && hasAnswers(one));

  /** @param {string} contract */
  function chip(contract) {
    const taken = others.find((row) => row.tally.contract === contract && contract);
    const isChosen = contract === tally.contract;
    if (taken && !canSwap && !isChosen) return null;
    // Under a free title points are always plain, which says nothing of a contract's.
    const model = tally.contract ? tally : aside.findLast((one) => one.contract === contract);
    const plain = !contract || Boolean((model ?? tally).points);
    return html`<button key=${contract} aria-pressed=${isChosen}
      onClick=${() => (sheet.draft = recast(draft, contract, plain, props))}>
      <bdi>${contract ? titleOf({ contract }, text) : _("Another title")}</bdi>
      ${taken && html`<small>${_("deal {n}", { n: numberOf(taken.id, evening) })}</small>`}
    </button>`;
  }
  /** @param {number} place */
  const hand = (place) =>
    (sheet.draft = { ...draft, declarer: turns[place].declarer, also: undefined });

  return html`<details class="placing">
    <summary>
      <b>${whoseDeal(declarer, evening)}</b><small>${_("Change the contract or the player")}</small>
    </summary>
    <div class="stack">
      <${Select} label=${label} choices=${turns.map((turn) => state.players[seatOf(turn)])}
        value=${turns.findIndex((turn) => turn.declarer === declarer)} onChange=${hand} />
      <div class="chips" role="group" aria-label=${_("Contract")}>
        ${[...state.contracts, ""].map(chip)}
      </div>
      ${
        kept &&
        !holder &&
        !draft.also &&
        html`<small>
          ${_("What you entered for “{title}” is still there if you go back to it.", { title: titleOf(kept, text) })}
        </small>`
      }
    </div>
  </details>
  ${holder && canSwap && html`<${SwapOffer} ...${props} other=${holder} />`}
  ${draft.also && html`<${Swapped} ...${props} also=${draft.also} />`}`;
}

/** @param {FormProps & { other: Row }} props */
function SwapOffer(props) {
  const { sheet, evening, text, draft, other } = props;
  const n = numberOf(other.id, evening);
  const swaps = swapsWith(other, props);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [other.id]);
  if (!swaps.length) return null;
  return html`<div class="notice swaps" ref=${box}>
    <b>${_("Deal {n} is already “{title}”.", { n, title: titleOf(other.tally, text) })}</b>
    ${swaps.map(({ title, line, mine, theirs, declarer }) => {
      const also = { deal: other.id, stamp: other.stamp, tally: theirs, declarer };
      return html`<button onClick=${() => (sheet.draft = { ...draft, tally: mine, also })}>
        <b>${title}</b><small>${line}</small>
      </button>`;
    })}
  </div>`;
}

/**
 * The ways in which this deal can have the contract that the other one holds.
 * @param {Row} other @param {FormProps} props
 * @returns {{ title: string, line: string, mine: Tally, theirs: Tally, declarer?: number }[]}
 */
function swapsWith(other, props) {
  const { state, evening, text, draft } = props;
  const { tally, declarer, was } = draft;
  if (was?.declarer === undefined) return [];
  if (tally.contract === was.tally.contract) {
    if (declarer === was.declarer) return [];
    const title = _("Swap the two players");
    const line = `${nameOf(other, evening, text)} · ${whoseDeal(was.declarer, evening)}`;
    return [{ title, line, mine: tally, theirs: other.tally, declarer: was.declarer }];
  }
  const { tally: entered } = recast(draft, was.tally.contract, Boolean(was.tally.points), props);
  const own = whatIsMissing({ tally: entered, declarer }, props) ? was.tally : entered;
  if (!state.contracts.includes(own.contract)) return [];
  const contractsOnly = {
    title: _("Swap only the contracts"),
    line: _("Each deal keeps what was entered for it."),
    mine: carried(own, other.tally.contract, text),
    theirs: carried(other.tally, own.contract, text),
  };
  const whole = {
    title: _("Swap the two deals whole"),
    line: _("What was entered goes with its contract."),
    mine: other.tally,
    theirs: tidied(own, props),
  };
  const fits =
    !whatIsMissing({ tally: contractsOnly.mine, declarer }, props) &&
    !whatIsMissing({ tally: contractsOnly.theirs, declarer: other.declarer }, props);
  return fits ? [contractsOnly, whole] : [whole];
}

/** What becomes of the other deal. @param {FormProps & { also: Correction }} props */
function Swapped({ state, evening, text, also }) {
  const { deal, tally } = also;
  const declarer = also.declarer ?? evening.rows.find((row) => row.id === deal)?.declarer ?? 0;
  const n = numberOf(deal, evening);
  const title = titleOf(tally, text);
  return html`<div class="notice">
    <b>${_("Deal {n} becomes “{title}”.", { n, title })}</b>
    <small>${whoseDeal(declarer, evening)}</small>
    <${ScoresInShort} state=${state} tally=${tally} declarer=${declarer} />
  </div>`;
}

/** Asks which deal a converted correction is for: see `old-edits.js`. @param {FormProps} props */
export function WhichDeal({ sheet, evening, text, draft }) {
  return html`<div class="notice swaps">
    <b>${_("The sheet has changed since this correction was begun. Which deal is it for?")}</b>
    ${evening.deals.map(
      (row) => html`<button onClick=${() => (sheet.draft = aimedAt(row, draft))}>
        <b>${nameOf(row, evening, text)}</b><small>${whoseDeal(row.declarer, evening)}</small>
      </button>`,
    )}
  </div>`;
}
