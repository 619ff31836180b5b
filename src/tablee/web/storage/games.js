// The tables and score sheets that this device has been at, and its groups.

import { KINDS, isKept } from "./kinds.js";
import { idsOf, load, loadAllLarge, save, together } from "./things.js";

/**
 * @typedef {object} Seats What `game:ID` holds.
 * @property {string[]} tokens One for each seat played here, or the one that writes on a sheet.
 * @property {string} [host]
 * @property {string} [joinKey] Repeated at every join, so that the device takes one seat.
 * @property {string} [joining] The name in a join that has had no answer.
 *
 * @typedef {object} Line What `line:ID` holds: the game as it was last seen, for the home page.
 * @property {"table" | "sheet"} kind
 * @property {GameName} [game]
 * @property {string[]} [players]
 * @property {string} [status]
 * @property {{ deal: number, of: number }} [progress] In a match of several deals.
 * @property {boolean} [slow] It is played over days.
 * @property {boolean} [isMyTurn] It is slow, and awaits a seat that is played here.
 * @property {number} [at]
 * @property {TableOrigin | null} [origin]
 * @property {Result} [result]
 * @property {string} [rematch] The id of the table that follows, once it has been listed.
 * @property {boolean} [unseen] It ended in this device's absence, and has not been opened since.
 * @property {boolean} [isCopy] A file brought it, and it went differently from one that was here.
 * @property {boolean} [hasRecord] Set once a finished game is kept. False if its table had gone.
 * @property {number} [seat] In a kept game, if one seat and no other was played here.
 * @property {string} [level] In a kept game, if one person played, against bots of one level.
 *
 * @typedef {{ winners: number[], standings: number[] }} Result
 * @typedef {{ id: string } & Seats & Line} Remembered
 */

const SEAT_FIELDS = ["tokens", "host", "joinKey", "joining"];

/**
 * Every tab rewrites a game's line as the game changes. So the tokens are stored apart: a tab that
 * is a moment behind must not write old ones back.
 * @param {object} facts @returns {{ seats: any, line: any }}
 */
export function seatsAndLine(facts) {
  /** @param {boolean} ofSeats */
  const part = (ofSeats) =>
    Object.fromEntries(
      Object.entries(facts).filter(([field]) => SEAT_FIELDS.includes(field) === ofSeats),
    );
  return { seats: part(true), line: part(false) };
}

/** @param {string} id @returns {Remembered} */
export const recall = (id) => ({
  kind: "table",
  ...load(`line:${id}`, {}),
  ...load(`game:${id}`, { tokens: [] }),
  id,
});

/** @param {string} id @param {Partial<Seats & Line>} facts */
export function remember(id, facts) {
  const { seats, line } = seatsAndLine(facts);
  if (Object.keys(seats).length)
    save(`game:${id}`, { ...load(`game:${id}`, { tokens: [] }), ...seats });
  const before = load(`line:${id}`, /** @type {Partial<Line>} */ ({ at: Date.now() }));
  const keepsItsDate = isKept(before); // looking at a finished game does not make it recent
  save(`line:${id}`, { ...before, ...line, ...(keepsItsDate && { at: before.at }) });
}

/** The latest first. */
export function remembered() {
  const all = idsOf("line").map(recall);
  return all.filter((game) => game.game).sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

/** @param {string} id */
const keysOf = (id) =>
  Object.keys(KINDS).flatMap((kind) => (KINDS[kind].ofGame ? `${kind}:${id}` : []));

/** The game goes on under another id, with the same seats. @param {string} from @param {string} to */
export function carryOver(from, to) {
  const { tokens, host, isCopy } = recall(from);
  if (!recall(to).tokens.length && (tokens.length || host)) remember(to, { tokens, host });
  if (isCopy) remember(to, { isCopy });
  for (const key of keysOf(from)) if (load(key, null)) save(key, null);
}

/**
 * Erase all that there is of a game, with the tables that it left at each take-back.
 * @param {string} id
 */
export async function erase(id) {
  const tables = [...(await loadAllLarge("table"))];
  const before = new Map(
    tables.map(([one, [, settings]]) => [JSON.parse(settings).continued_at, one]),
  );
  const ids = new Set([id]);
  for (const one of ids) ids.add(before.get(one) ?? id);
  await together((things) =>
    Promise.all([...ids].flatMap(keysOf).map((key) => things.update(key, () => null))),
  );
}

/**
 * @typedef {object} Membership What `membership:ID` holds, for a group.
 * @property {string} [token]
 * @property {string} [name] The group's, as it was last seen.
 * @property {string} [joinKey] Repeated at every try, until one gets a token.
 * @property {number} [newsSeen] The time of the last news that was put aside.
 * @property {{ game: string, players: string[] }} [last] The last game that was started here.
 */

/** @param {string} id @returns {Membership} */
export const membership = (id) => load(`membership:${id}`, {});

/** @param {string} id @param {Membership} facts */
export const noteMembership = (id, facts) =>
  save(`membership:${id}`, { ...membership(id), ...facts });

/** The groups that this device is in. */
export const memberships = () =>
  idsOf("membership").flatMap((id) => {
    const { token, name = "" } = membership(id);
    return token ? { id, token, name } : [];
  });

/**
 * The group that a token is from. Such a token must never go into a link to a game.
 * @param {string} [token]
 */
export const groupWith = (token) => memberships().find((one) => one.token === token);

/** On the static site, this erases the group itself. @param {string} id */
export const forgetGroup = (id) =>
  together(async (things) => {
    for (const kind in KINDS) if (KINDS[kind].ofGroup) things.set(`${kind}:${id}`, null);
  });
