// What the releases before the one database stored, and wrote in files of formats 1 and 2.

import { seatsAndLine } from "./games.js";
import { idIn, kindIn } from "./kinds.js";

/**
 * @typedef {object} Old
 * @property {Record<string, any>} browser What `localStorage` held, without the prefix `tablee:`.
 * @property {Record<string, any>} [tables]
 * @property {Record<string, any>} [sheets]
 * @property {any[]} [finished] Each has its `record`.
 */

/** @param {Old} old @returns {import("./things.js").Things} */
export function converted({ browser, tables = {}, sheets = {}, finished = [] }) {
  const things = { ...browser };
  for (const [id, table] of Object.entries(tables)) things[`table:${id}`] = table;
  for (const [id, sheet] of Object.entries(sheets)) things[`pad:${id}`] = sheet;

  // A game's facts lay in three places. `line:ID` overrode `game:ID`, and a finished game both.
  const kept = new Map(finished.map((game) => [game.id, game]));
  const listed = Object.keys(browser).filter((key) => ["game", "line"].includes(kindIn(key)));
  for (const id of new Set([...listed.map(idIn), ...kept.keys()])) {
    const { record, study, tries, botScores, ...final } = kept.get(id) ?? {};
    const recent = { tokens: [], ...browser[`game:${id}`], ...browser[`line:${id}`] };
    const { id: _id, ...facts } = { ...recent, ...final };
    for (const field of ["host", "rematch"]) facts[field] = recent[field] ?? final[field];
    if (recent.tokens?.length) facts.tokens = recent.tokens;
    if (kept.has(id)) facts.hasRecord = Boolean(record);

    const { seats, line } = seatsAndLine(facts);
    Object.assign(things, { [`game:${id}`]: seats, [`line:${id}`]: line });
    if (record) things[`record:${id}`] = record;
    if (study || tries || botScores) things[`training:${id}`] = { study, tries, botScores };
  }
  return things;
}
