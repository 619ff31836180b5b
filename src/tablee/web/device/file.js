// All that a device holds, as one file. It is a stored format, which docs/site.md describes.
// Restoring adds to what the device has, and replaces none of it.

import { finished } from "../history/store.js";
import { site } from "../lib/address.js";
import { Refusal, api } from "../lib/api.js";
import { fingerprint } from "../lib/fingerprint.js";
import { _ } from "../lib/language.js";
import { load, remembered, save, storedKeys } from "../lib/storage.js";

const FORMAT = 2;
const MOST_MEGABYTES = 100;

/** @param {any} value */
const isObject = (value) => value?.constructor === Object;
/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {(one: any) => boolean} fits @returns {(value: unknown) => boolean} */
const listOf = (fits) => (value) => Array.isArray(value) && value.every(fits);
/** @param {(one: any) => boolean} fits @returns {(value: any) => boolean} */
const valuesOf = (fits) => (value) => isObject(value) && Object.values(value).every(fits);
const areNumbers = listOf(Number.isFinite);
/** @param {any} line */
const isLine = (line) =>
  isObject(line) &&
  listOf(isText)(line.players ?? []) &&
  !isNaN(+new Date(line.at ?? 0)) &&
  (!line.origin || [line.origin.kind, line.origin.key].every(isText)) &&
  (!line.result || [line.result.winners, line.result.standings].every(areNumbers));
/** @param {any} game */
const isGame = (game) => isLine(game) && isText(game.id) && listOf(isText)(game.tokens);
/** @param {any} study */
const isStudy = ({ next, deals, puzzles }) =>
  (next === null || Number.isInteger(next)) &&
  valuesOf((deal) => isText(deal?.title) && areNumbers([deal.stake, deal.lost]))(deals) &&
  listOf((one) => areNumbers([one?.index, one?.deal, one?.cost]))(puzzles);
/** @param {any} game */
const isFinished = (game) =>
  isGame(game) &&
  areNumbers([game.at, game.seat ?? 0]) &&
  (!game.record || Array.isArray(game.record.moves)) &&
  (!game.study || isStudy(game.study)) &&
  valuesOf(isObject)(game.tries ?? {}) &&
  valuesOf(Number.isFinite)(game.botScores ?? {});

/**
 * What the file takes from `localStorage`, by the start of its key, with what it must look like.
 * The rest is only a copy of what can be asked for again.
 * @type {Record<string, (value: any) => boolean>}
 */
const SHAPES = {
  preferences: (one) => isObject(one) && [one.name ?? "", one.language ?? ""].every(isText),
  scorepad: (form) => isObject(form) && Array.isArray(form.names),
  tips: isObject,
  learnt: isObject,
  known: valuesOf((score) => score === null || Number.isFinite(score)),
  rules: listOf((one) => isObject(one) && isText(one.title)),
  game: isGame,
  line: isLine,
  doubles: (doubles) => isObject(doubles) && Array.isArray(doubles.ticked),
  outbox: listOf((edit) => isObject(edit) && isText(edit.id)),
  draft: (draft) => isObject(draft) && isObject(draft.tally),
  change: isObject,
  warnings: listOf(isText),
};

/** @param {string} key */
const isInFile = (key) => Object.hasOwn(SHAPES, key.split(":")[0]);

export async function deviceFile() {
  const games = site ? await api("GET", "/device/games") : {};
  const entries = storedKeys()
    .filter(isInFile)
    .map((key) => [key, load(key, null)])
    .filter(([, value]) => value !== null);
  const browser = Object.fromEntries(entries);
  const kept = (await finished.latest(1)).length ? await finished.whole() : [];
  return JSON.stringify({ tablee: "device", format: FORMAT, browser, ...games, finished: kept });
}

/** @typedef {{ games: number, rules: number, elsewhere: number }} Restored */

/** How much was new; and how many games only a server, or only the site, can open. @param {File} file */
export async function restore(file) {
  const { browser, tables = {}, sheets = {}, finished: ended = [] } = await read(file);
  const games = new Blob([JSON.stringify({ tables, sheets })]);
  const brought = site ? await api("POST", "/device/games", games) : {};
  const isUnused = !remembered().length;
  /** @type {Restored} */
  const restored = { games: 0, rules: 0, elsewhere: 0 };
  // A finished game has its record with it, so it goes anywhere.
  const kept = ended.map((game) => ({ ...game, id: brought[game.id]?.id ?? game.id }));
  if (kept.length) restored.games += await finished.add(kept);
  const counted = new Set(ended.map((game) => game.id));

  for (const [key, value] of Object.entries(browser).filter(([key]) => isInFile(key))) {
    const [kind, id] = key.split(":");
    if (kind === "rules") restored.rules += addRules(key, value);
    else if (!id) addSettings(key, value, isUnused);
    else {
      // The file holds a game of the site whole, and only the seats of a server's.
      const isFromSite = Object.hasOwn(tables, id) || Object.hasOwn(sheets, id);
      const counts = kind === "game" && !counted.has(id);
      if (isFromSite !== Boolean(site)) {
        if (counts) restored.elsewhere += 1;
        continue;
      }
      const { id: ownId, is_new: hasMoved } = brought[id] ?? { id, is_new: false };
      const isNew = addEntry(kind, ownId, value, hasMoved);
      if (counts && (isNew || hasMoved)) restored.games += 1;
    }
  }
  dispatchEvent(new Event("preferences"));
  return restored;
}

/**
 * The device's own settings win, unless it has never been used. The scorepad's form goes whole.
 * @param {string} key @param {object} value @param {boolean} isUnused
 */
function addSettings(key, value, isUnused) {
  if (key === "scorepad") return save(key, isUnused ? value : load(key, value));
  const own = load(key, {});
  save(key, isUnused ? { ...own, ...value } : { ...value, ...own });
}

/** @param {string} kind @param {string} id @param {any} value @param {boolean} hasMoved */
function addEntry(kind, id, value, hasMoved) {
  const key = `${kind}:${id}`;
  /** @type {any} */
  const own = load(key, null);
  if (kind === "game") {
    if (own?.tokens.length) return false;
    save(key, { ...own, ...value, id });
  } else if (kind === "outbox" && own) {
    const known = new Set(own.map((/** @type {Edit} */ edit) => edit.id));
    save(key, [...own, ...value.filter((/** @type {Edit} */ edit) => !known.has(edit.id))]);
  } else if (!own || (kind === "line" && hasMoved)) save(key, value);
  return true;
}

/**
 * Other rules of the same name get a number.
 * @param {string} key @param {import("../form/saved.js").Preset[]} presets
 */
function addRules(key, presets) {
  const own = load(key, /** @type {typeof presets} */ ([]));
  const before = own.length;
  /** @param {string} title */
  const named = (title) => own.find((one) => one.title.toLowerCase() === title.toLowerCase());
  for (const preset of presets) {
    let [title, number] = [preset.title, 1];
    while (named(title) && fingerprint(named(title)?.rules) !== fingerprint(preset.rules))
      title = `${preset.title} (${++number})`;
    if (!named(title)) own.push({ ...preset, title });
  }
  save(key, own);
  return own.length - before;
}

/**
 * @param {File} file
 * @returns {Promise<{ browser: Record<string, any>, tables?: {}, sheets?: {},
 *   finished?: import("../history/store.js").Finished[] }>}
 */
async function read(file) {
  /** @param {string} message */
  const refusal = (message) => new Refusal("bad_file", message);
  if (file.size > MOST_MEGABYTES * 1e6)
    throw refusal(_("This file is over the limit of {n} MB.", { n: MOST_MEGABYTES }));
  const text = await file.text();
  const damaged = refusal(_("This file is damaged, so nothing was restored from it."));
  if (!/"tablee"\s*:\s*"device"/.test(text))
    throw refusal(_("This is not a file that was saved from this page."));
  let content;
  try {
    // A replacement character may be an accent that an editor saved in another encoding.
    if (text.includes("\ufffd"))
      new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    content = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (content.format > FORMAT)
    throw refusal(_("This file comes from a later Tablée. Update this one, then try again."));
  const { browser, tables = {}, sheets = {} } = content;
  if (![browser, tables, sheets].every(isObject)) throw damaged;
  if (!listOf(isFinished)(content.finished ?? [])) throw damaged;
  for (const key of Object.keys(browser).filter(isInFile))
    if (!SHAPES[key.split(":")[0]](browser[key])) throw damaged;
  return content;
}
