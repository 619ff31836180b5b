// Rules as they are being entered. The server makes each change, since it alone knows the rules.

import { useEffect, useLayoutEffect, useState } from "../vendor/preact.js";
import { MAX_ADDRESS, here, replaceHistory } from "../lib/address.js";
import { api, useAnswer } from "../lib/api.js";
import { _ } from "../lib/language.js";

/**
 * @typedef {{ seats: number, rules: Options, spare_places?: number[][] }} Setup
 * @typedef {{ action: string } & Record<string, any>} Change
 * @typedef {object} Entry All that a form holds. Its changes wait here while the network is down.
 * @property {RulesDraft} draft
 * @property {Change[]} changes
 * @property {string} [place] Where in the form the last change was made.
 * @typedef {ReturnType<typeof useRulesForm>} Editor
 */

const UNREADABLE = [400, 413]; // the statuses of a request that is malformed, or too large

/** @param {RulesDraft} setup */
export const setupQuery = ({ seats, rules = {} }) =>
  new URLSearchParams({ seats: String(seats), rules: JSON.stringify(rules) }).toString();

/** @param {RulesDraft} setup @returns {Entry} */
export const entryFor = ({ seats, rules, spare_places }) => ({
  draft: { seats, rules, spare_places },
  changes: [],
});

/** What the address carries, as a shared link does. @param {GameText} game */
export function entryInAddress(game) {
  const query = here().searchParams;
  const asked = Math.trunc(Number(query.get("seats"))) || game.usual_players;
  const seats = Math.min(Math.max(asked, game.players[0]), game.players[1]);
  try {
    return entryFor({ seats, rules: JSON.parse(query.get("rules") ?? "{}") });
  } catch {
    return entryFor({ seats, rules: /** @type {any} */ (null) }); // refused, as damaged rules are
  }
}

/**
 * State that a reload, Back or a change of language finds again.
 * @template T @param {string} key @param {() => T} first @returns {[T, (value: T) => void]}
 */
export function useKept(key, first) {
  const [value, setValue] = useState(() => /** @type {T} */ (history.state?.[key] ?? first()));
  /** @param {T} next */
  const keep = (next) => replaceHistory({ ...history.state, [key]: next });
  useEffect(() => keep(value), []);
  /** @param {T} next */
  function change(next) {
    keep(next);
    setValue(next);
  }
  return [value, change];
}

/** Keeps the rules in the address, so that it can be bookmarked. @param {RulesForm | null} form */
export function useAddress(form) {
  const query = form && setupQuery(form.draft);
  // This runs before the page is drawn: Chromium loses `history.state` if a reload overlaps it.
  useLayoutEffect(() => {
    if (!query) return;
    const { pathname } = here();
    const address = `${pathname}?${query}`;
    replaceHistory(history.state, address.length > MAX_ADDRESS ? pathname : address);
  }, [query]);
}

/** @param {GameText} game @param {Entry} entry @returns {Promise<RulesForm>} */
export async function fillForm(game, { draft, changes }) {
  try {
    const question = /** @type {FormQuestion} */ ({ game: game.name, draft, changes });
    return await api("POST", "/rules/form", question);
  } catch (error) {
    if (changes.length || !UNREADABLE.includes(/** @type {any} */ (error).status)) throw error;
    const seats = Number.isInteger(draft.seats) ? draft.seats : game.usual_players;
    const form = await api("POST", "/rules/form", { game: game.name, draft: { seats } });
    return { ...form, notes: [_("These rules are damaged, so the classic ones are shown.")] };
  }
}

/**
 * The rules to play by, with every change in them, even one made a moment ago.
 * @param {GameText} game @param {Entry} entry @returns {Promise<Setup>}
 */
export async function setupOf(game, entry) {
  const { seats, rules } = await tableSetupOf(game, entry);
  return { seats, rules };
}

/**
 * A table also keeps the domino figures that were put aside, since its lobby can change size.
 * @param {GameText} game @param {Entry} entry @returns {Promise<Setup>}
 */
export async function tableSetupOf(game, entry) {
  const { seats, rules = {}, spare_places } = (await fillForm(game, entry)).draft;
  return { seats, rules, spare_places };
}

/** The control that a change comes from. @param {Change} change */
const controlOf = ({ action, option, contract, thing, keep_changes }) =>
  JSON.stringify([action, option, contract, thing, keep_changes]);

/** @param {GameText} game @param {Entry} entry @param {(entry: Entry) => void} setEntry */
export function useRulesForm(game, entry, setEntry) {
  const { draft, changes } = entry;
  const answer = useAnswer(() => fillForm(game, entry), [game.name, draft, changes]);
  const form = answer.value;
  const isCurrent = !answer.pending && !answer.error;

  /**
   * A change replaces the last if it is to the same control. So on the way to "20", the "2"
   * leaves no trace, and one Undo takes back the whole figure.
   * @param {Change} next @param {string} [place]
   */
  function change(next, place = next.option ?? next.action) {
    const last = changes.at(-1);
    if (last && next.action !== "invent" && controlOf(last) === controlOf(next))
      setEntry({ draft, changes: [...changes.slice(0, -1), next], place });
    else if (form && isCurrent) setEntry({ draft: form.draft, changes: [next], place });
    else setEntry({ draft, changes: [...changes, next], place });
  }

  /**
   * The props of a control. It shows what was asked at once, without waiting for the server.
   * @param {Change} control @param {any} value @param {string} [place]
   */
  function bind(control, value, place) {
    const asked = isCurrent ? [] : changes.filter((one) => controlOf(one) === controlOf(control));
    return {
      value: asked.length ? asked[asked.length - 1].value : value,
      onChange: (/** @type {any} */ next) => change({ ...control, value: next }, place),
    };
  }

  const undo = () => setEntry({ draft, changes: changes.slice(0, -1) });
  return { game, entry, form, error: answer.error, isCurrent, change, bind, undo };
}
