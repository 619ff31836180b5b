// All that a device holds, as one file. It is a stored format, which docs/files.md describes.

import { site } from "../lib/address.js";
import { Refusal, api } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { remembered } from "./games.js";
import { isKnown, isObject, kindOf, listOf } from "./kinds.js";
import { gamesMigrated, migrate } from "./migration.js";
import { converted } from "./old-format.js";
import { everything } from "./things.js";

/** @typedef {import("./things.js").Things} Things */

const FORMAT = 3;
const MOST_MEGABYTES = 200;

/** @param {string} message */
const refusal = (message) => new Refusal("bad_file", message);
const tooLarge = () => refusal(_("This file is over the limit of {n} MB.", { n: MOST_MEGABYTES }));

/** @param {Things} things @returns {Things} */
const backedUp = (things) =>
  Object.fromEntries(
    Object.entries(things).filter(([key]) => isKnown(key) && !kindOf(key).isLocal),
  );

/** The file, and the sheets whose deals it lacks because their server did not give them. */
export async function deviceFile() {
  const things = await wholeDevice().catch(() => {
    throw refusal(_("The browser could not read everything, so no file was saved. Try again."));
  });
  const unreached = site ? [] : await addServersSheets(things);
  const file = new Blob([JSON.stringify({ tablee: "device", format: FORMAT, things })]);
  if (file.size > MOST_MEGABYTES * 1e6) throw tooLarge();
  return { file, unreached };
}

async function wholeDevice() {
  await migrate();
  await gamesMigrated;
  return backedUp(await everything());
}

/** A server's sheets go in the file too, so that they open anywhere. @param {Things} things */
async function addServersSheets(things) {
  const sheets = remembered().filter((game) => game.kind === "sheet");
  for (const [place, { id }] of sheets.entries()) {
    try {
      things[`pad:${id}`] = await api("GET", `/sheets/${id}/copy`);
    } catch (/** @type {any} */ error) {
      if (error.code !== "no_such_sheet") return sheets.slice(place);
    }
  }
  return [];
}

/** @param {Blob} file @returns {Promise<Things>} */
export async function thingsIn(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw tooLarge();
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
  const all = content.format === FORMAT ? content.things : isOld(content) && converted(content);
  if (!isObject(all)) throw damaged;
  const things = backedUp(all);
  if (!Object.entries(things).every(([key, value]) => isWellNamed(key) && kindOf(key).fits(value)))
    throw damaged;
  return things;
}

/** An id goes into addresses. @param {string} key */
const isWellNamed = (key) =>
  (kindOf(key).ofGame || kindOf(key).ofGroup ? /^\w+:[\w-]+$/ : /^\w+(:\w+)?$/).test(key);

/** @param {any} content */
const isOld = ({ browser, tables = {}, sheets = {}, finished = [] }) =>
  [browser, tables, sheets].every(isObject) &&
  listOf((game) => typeof game?.id === "string")(finished);
