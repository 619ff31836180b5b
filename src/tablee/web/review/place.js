// What is being reviewed. The tab's history keeps it, so each tab has its own, and needs no storage.

import { useLayoutEffect, useState } from "../vendor/preact.js";
import { here, pushHistory, replaceHistory } from "../lib/address.js";
import { secret } from "../lib/secret.js";

/**
 * @typedef {{ deal: number, seat: number, move: number }} Spot All three count from 0.
 * @typedef {Spot & { table: string | null, file: (OpenedRecord & { id: string }) | null }} Place
 */

/** @returns {Place} */
function placeInHistory() {
  const query = here().searchParams;
  /** @param {string} name */
  const count = (name) => Math.max(0, parseInt(query.get(name) ?? "") || 0);
  const spot = { deal: count("deal"), seat: count("seat"), move: count("move") };
  return { ...spot, table: query.get("table"), file: history.state?.file ?? null };
}

/** @param {Place} place */
function addressOf({ table, deal, seat, move }) {
  const source = table ? `table=${encodeURIComponent(table)}&` : "";
  return `/review?${source}deal=${deal}&seat=${seat}&move=${move}`;
}

export function usePlace() {
  const [place, setPlace] = useState(placeInHistory);
  useLayoutEffect(() => {
    const follow = () => setPlace(placeInHistory());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  /** For a slider being dragged: browsers refuse that many writes to the history. @param {number} move */
  const glanceAt = (move) => setPlace({ ...place, move });

  /** @param {Partial<Spot>} spot */
  function goTo(spot) {
    const next = { ...place, ...spot };
    setPlace(next);
    if (addressOf(next) !== here().pathname + here().search)
      replaceHistory({ file: next.file }, addressOf(next));
  }

  /** Open a file in a new history entry, so that Back returns to the one before. @param {OpenedRecord} opened */
  function openFile(opened) {
    const next = { table: null, file: { ...opened, id: secret() }, deal: 0, seat: 0, move: 0 };
    setPlace(next);
    scrollTo(0, 0);
    try {
      pushHistory({ file: next.file }, addressOf(next));
    } catch {
      // The browser will not keep it, so it lasts as long as the page.
    }
  }
  return { place, glanceAt, goTo, openFile };
}
