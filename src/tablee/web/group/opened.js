// Round a real table, several members tap to start the same game. They must all meet in one.

import { api } from "../lib/api.js";
import { fingerprint } from "../lib/fingerprint.js";
import { membership } from "../storage/games.js";

/** @typedef {{ kind: "table" | "sheet", game: GameName, seats: number, names: string[] }} Wanted */

/**
 * A lobby or a blank sheet that awaits this member, and has these players and the group's rules.
 * @param {string} groupId @param {Wanted} wanted
 */
export async function findOpened(groupId, wanted) {
  const { token } = membership(groupId);
  const { under_way: games } = await api("GET", `/groups/${groupId}`, undefined, token);
  const found = games.find((game) => isUnstarted(game) && hasPlayers(game, wanted));
  if (!found) return null;
  const query = new URLSearchParams({ game: wanted.game, seats: String(wanted.seats) });
  const [own, opened] = await Promise.all([
    api("GET", `/groups/${groupId}/rules?${query}`, undefined, token),
    found.kind === "sheet" ? api("GET", `/sheets/${found.id}`) : api("GET", `/tables/${found.id}`),
  ]);
  return fingerprint(own.rules) === fingerprint(opened.rules) ? found : null;
}

/** @param {UnderWay} game */
const isUnstarted = ({ kind, status, slow, deals }) =>
  kind === "sheet" ? deals?.[0] === 0 : status === "waiting" && !slow;

/** A lobby's seats can be put in order there, but a sheet's order is fixed. @param {UnderWay} game @param {Wanted} wanted */
function hasPlayers({ kind, game, seat, players }, wanted) {
  if (seat === null || kind !== wanted.kind || game !== wanted.game) return false;
  if (kind === "sheet") return fingerprint(players) === fingerprint(wanted.names);
  return players.length === wanted.seats && wanted.names.every((name) => players.includes(name));
}
