// Where each game of a file belongs on this device. A game is known by what was played in it, and
// not by its id: two devices may have one game under two ids, or two games under one.

import { site } from "../lib/address.js";
import { api } from "../lib/api.js";
import { fingerprint } from "../lib/fingerprint.js";
import { secret } from "../lib/secret.js";
import { fetchSheet } from "../scorepad/last-seen.js";
import { check } from "../table/seats.js";
import { membership, noteMembership, recall, remembered } from "./games.js";
import { idIn, kindIn, kindOf } from "./kinds.js";
import { loadAllLarge } from "./things.js";

/**
 * @typedef {import("./things.js").Things} Things
 * @typedef {Partial<Placed> & { id: string, table?: State, sheet?: SheetState }} Place
 *   With the game as it now stands here, unless it is finished and kept.
 */

const ABSENT = ["no_such_table", "no_such_sheet"];

/**
 * Bring in the file's tables and sheets. Gives each game's place, by its id in the file. One that
 * has none cannot be opened here.
 * @param {Things} things @returns {Promise<Map<string, Place>>}
 */
export async function placeGames(things) {
  const keys = Object.keys(things).filter((key) => kindOf(key).ofGame);
  const ids = [...new Set(keys.map(idIn))];
  // An original comes before its copies, so that only they are marked.
  const isCopy = (/** @type {string} */ id) => Number(Boolean(things[`line:${id}`]?.isCopy));
  ids.sort((a, b) => isCopy(a) - isCopy(b));

  const records = await loadAllLarge("record");
  const twins = twinsOf(things, records);
  const others = ids.filter((id) => !twins.has(id));
  const placed = await (site ? giveToEngine : giveToServer)(things, others);

  /** @type {Map<string, Place>} */
  const places = new Map(twins);
  for (const id of others) {
    const line = things[`line:${id}`] ?? {};
    if (line.kind !== "sheet" && line.status === "ended" && !placed[id]) {
      // A finished game needs no table. On a server, only a record can have taken its id.
      const isTaken = things[`record:${id}`]
        ? records.has(id) || (site && recall(id).game)
        : site && recall(id).status === "playing";
      places.set(id, isTaken ? { id: secret().slice(0, 16), is_copy: true } : { id });
    } else if (line.hasRecord && placed[id]) places.set(id, placed[id]);
    else if (placed[id] || !(site || things[`table:${id}`])) {
      const isSheet = line.kind === "sheet" || `pad:${id}` in things;
      const found = await asItStands(
        placed[id] ?? { id },
        isSheet,
        things[`game:${id}`]?.tokens[0],
      );
      if (found) places.set(id, found);
    }
  }
  return places;
}

/** @param {Things} things @param {string} kind */
const idsIn = (things, kind) =>
  Object.keys(things)
    .filter((key) => kindIn(key) === kind)
    .map(idIn);

/**
 * Once the games are placed: take the file's place in each group that is here, unless the device
 * has one that works. Gives how many were taken, and the names of the groups that are elsewhere.
 * @param {Things} things
 */
export async function placeGroups(things) {
  /** @param {string} id @param {string} [token] */
  const works = async (id, token) =>
    token &&
    api("GET", `/groups/${id}`, undefined, token).catch((error) => {
      if (!["no_such_group", "not_a_member"].includes(error.code)) throw error;
    });
  const outcome = { groups: 0, groupsLeftOut: /** @type {string[]} */ ([]) };
  for (const id of idsIn(things, "membership")) {
    const brought = things[`membership:${id}`];
    if (!brought.token || (await works(id, membership(id).token))) continue;
    if (await works(id, brought.token)) {
      noteMembership(id, brought);
      outcome.groups += 1;
    } else outcome.groupsLeftOut.push(brought.name ?? "");
  }
  return outcome;
}

/**
 * The file's finished games that the device already has.
 * @param {Things} things @param {Map<string, any>} records
 */
function twinsOf(things, records) {
  /** @param {any} record */
  const identity = ({ players, moves }) => fingerprint([players, moves]);
  const own = new Map([...records].map(([id, record]) => [identity(record), id]));
  /** @type {Map<string, Place>} */
  const twins = new Map();
  for (const key of Object.keys(things).filter((key) => kindIn(key) === "record")) {
    const id = idIn(key);
    const played = identity(things[key]);
    const twin = records.has(id) && identity(records.get(id)) === played ? id : own.get(played);
    if (twin) twins.set(id, { id: twin });
  }
  return twins;
}

/** @param {Things} things @param {string[]} ids @returns {Promise<Record<string, Placed>>} */
async function giveToEngine(things, ids) {
  /** @param {string} kind */
  const all = (kind) =>
    Object.fromEntries(
      ids.filter((id) => things[`${kind}:${id}`]).map((id) => [id, things[`${kind}:${id}`]]),
    );
  const games = {
    tables: all("table"),
    sheets: all("pad"),
    groups: Object.fromEntries(
      idsIn(things, "group").map((id) => [
        id,
        { group: things[`group:${id}`], entries: things[`entries:${id}`] },
      ]),
    ),
    taken_ids: remembered().map((one) => one.id),
  };
  return api("POST", "/device/games", new Blob([JSON.stringify(games)]));
}

/** @param {Things} things @param {string[]} ids */
async function giveToServer(things, ids) {
  /** @type {Record<string, Placed>} */
  const placed = {};
  for (const id of ids.filter((id) => things[`pad:${id}`])) {
    const copy = { content: things[`pad:${id}`][1] };
    const token = things[`game:${id}`]?.tokens[0];
    const found = await api("POST", `/sheets/${id}/copy`, copy, token).catch(unlessAbsent);
    if (found) placed[id] = found;
  }
  return placed;
}

/** @param {Place} place @param {boolean} isSheet @param {string} [token] @returns {Promise<Place | null>} */
async function asItStands(place, isSheet, token) {
  try {
    if (isSheet) return { ...place, sheet: await fetchSheet(place.id, token) };
    const { state } = await check(place.id, []);
    if (state.continued_at) return asItStands({ ...place, id: state.continued_at }, false);
    return { ...place, table: state };
  } catch (error) {
    return unlessAbsent(error);
  }
}

/** @param {any} error */
function unlessAbsent(error) {
  if (!ABSENT.includes(error.code)) throw error;
  return null;
}
