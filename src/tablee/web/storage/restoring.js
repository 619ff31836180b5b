// Restoring is a union: it adds to what the device has, and doing it again changes nothing more.

import { Evening } from "../scorepad/evening.js";
import { noteSheet } from "../scorepad/last-seen.js";
import { lineOf } from "../table/seats.js";
import { carryOver, remember, remembered } from "./games.js";
import { idIn, kindIn, kindOf, merged } from "./kinds.js";
import { placeGames, placeGroups } from "./placing.js";
import { idsOf, load, read, save, together } from "./things.js";

/**
 * @typedef {import("./things.js").Things} Things
 * @typedef {import("./placing.js").Place} Place
 * @typedef {object} Restored
 * @property {number} games That are new here, or have moved on.
 * @property {number} copies Among those.
 * @property {number} rules
 * @property {number} groups
 * @property {string[]} groupsLeftOut Their names.
 * @property {import("./games.js").Line[]} leftOut The games that cannot be opened here.
 */

/** @param {Things} things @returns {Promise<Restored>} */
export async function restore(things) {
  await read();
  const listed = new Set(remembered().map((game) => game.id));
  const rules = countRules();
  const places = await placeGames(things);
  const brought = Object.keys(things).flatMap((key) => asBrought(key, things, places));

  for (const { id, sheet, is_new: hasMoved } of places.values())
    if (sheet && hasMoved && isOutdated(load(`draft:${id}`, null), sheet, load(`outbox:${id}`, [])))
      save(`draft:${id}`, null);
  await together(async (stored) => {
    for (const { key, value, hasMoved } of brought) {
      // A device that has never been used takes the file's settings.
      const isNewer = kindOf(key).ofGame ? hasMoved : !listed.size;
      await stored.update(key, (own) => merged(key, own, value, isNewer));
    }
  });

  // What the home page says of a game comes from the game itself, and not from the file.
  const named = [...places].flatMap(([id, place]) => (things[`line:${id}`]?.game ? place : []));
  for (const { id, was, table, sheet } of named) {
    if (was && was !== id) carryOver(was, id);
    if (table) remember(id, lineOf(table));
    if (sheet) await noteSheet(sheet);
  }
  const gained = new Map(
    named.filter((one) => one.is_new || !listed.has(one.id)).map((one) => [one.id, one]),
  );
  const unplaced = Object.keys(things).filter(
    (key) => kindIn(key) === "line" && !places.has(idIn(key)),
  );
  return {
    games: gained.size,
    copies: [...gained.values()].filter((one) => one.is_copy).length,
    rules: countRules() - rules,
    ...(await placeGroups(things)),
    leftOut: unplaced.map((key) => things[key]).filter((line) => line.game),
  };
}

const countRules = () => idsOf("rules").flatMap((game) => load(`rules:${game}`, [])).length;

/**
 * A thing of the file, under the key that it has on this device; or nothing, if it has no place.
 * @param {string} key @param {Things} things @param {Map<string, Place>} places
 * @returns {{ key: string, value: unknown, hasMoved?: boolean } | []}
 */
function asBrought(key, things, places) {
  const kind = kindIn(key);
  const value = things[key];
  if (kindOf(key).ofGroup) return [];
  if (!kindOf(key).ofGame) return { key, value };
  const place = places.get(idIn(key));
  if (!place || kind === "table" || kind === "pad") return [];
  const outbox = things[`outbox:${idIn(key)}`] ?? [];
  if (kind === "draft" && place.sheet && isOutdated(value, place.sheet, outbox)) return [];
  if (kind !== "line") return { key: `${kind}:${place.id}`, value };
  const isCopy = place.was ? undefined : place.is_copy || value.isCopy;
  const line = { ...value, isCopy, rematch: places.get(value.rematch)?.id ?? value.rematch };
  return { key: `line:${place.id}`, value: line, hasMoved: place.is_new };
}

/**
 * Whether a deal has been written in the place of one that was half entered.
 * @param {Draft | null} draft @param {SheetState} state @param {Edit[]} outbox
 */
function isOutdated(draft, state, outbox) {
  if (!draft?.deal) return false; // its form asks which deal is meant
  const { rows, deals } = new Evening(state, outbox);
  const row = rows.find((one) => one.id === draft.deal);
  if (draft.stamp !== undefined) return row?.stamp !== draft.stamp;
  return Boolean(row) || (deals.at(-1)?.id ?? "") !== draft.after;
}
