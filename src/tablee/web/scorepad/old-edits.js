// Converts the drafts and unsent edits that the first browser storage holds. They name a deal by
// its `index`, which is right only on the `revision` that their writer saw.

import { aimedAt } from "./drafts.js";

/** The id of no deal. An edit that names it is refused, unless it was already applied. */
const UNKNOWN = "?";

/** @param {Edit & { index?: number }} edit */
export const hasNoKnownDeal = (edit) => edit.index !== undefined || edit.deal === UNKNOWN;

/** @param {Edit & { index?: any }} edit @param {SheetState} state @returns {Edit} */
export function convertedEdit({ index = -1, ...edit }, state) {
  const seen = edit.revision === state.revision ? state.entered[index] : undefined;
  return { ...edit, deal: seen?.id ?? UNKNOWN, stamp: seen?.stamp ?? "" };
}

/**
 * Where the deal cannot be told, `deal` is empty, and the form asks which one is meant.
 * @param {Draft & { index?: number, revision?: number }} draft
 * @param {import("./page.js").Props} props @returns {import("./drafts.js").OpenDraft}
 */
export function convertedDraft(draft, { sheet, state, evening }) {
  const { deal, index, revision, tally, problem } = draft;
  const { declarer } = evening.next ?? state.turns[0];
  if (deal !== undefined) return { declarer, ...draft };
  if (index === undefined) return { ...sheet.newDraft(declarer, tally), declarer, problem };
  // A draft that was reopened after a refusal has a newer revision than its index.
  const isAsSeen = revision === state.revision && !sheet.outbox.length && !problem;
  const row = isAsSeen && evening.deals[index];
  return row ? aimedAt(row, draft) : { deal: "", declarer, tally, problem };
}
