// The seats that this device holds. A token is kept only once the server has said that it works.

import { api } from "../lib/api.js";
import { secret } from "../lib/secret.js";
import { carryOver, memberships, recall, remember, remembered } from "../storage/games.js";
import { ownFace } from "../storage/preferences.js";

const MOST_TOKENS = 400; // that the server checks at once
const MOST_SEARCHED = 50; // tables, for a seat at another
const NO_RIGHTS = { seat: null, host: false, offered: null, member: null, claims: null };

/**
 * The table as an onlooker sees it, and the rights that each of these tokens has there.
 * @param {string} id @param {(string | undefined)[]} given
 */
export async function check(id, given) {
  const tokens = [...new Set(given.flatMap((token) => token || []))].slice(0, MOST_TOKENS);
  const answer = await api("POST", `/tables/${id}/check`, { tokens });
  /** @param {string | undefined} token */
  const rightsOf = (token) => answer.tokens[tokens.indexOf(token ?? "")] ?? NO_RIGHTS;
  return { state: /** @type {State} */ (answer.state), rightsOf };
}

/**
 * A rematch has the tokens of the table before it. So a device that has no seat at a table looks
 * for one among those that it has elsewhere, and in its groups.
 * All the tokens that it takes come from one table.
 * @param {string} id
 */
export async function findSeats(id) {
  const others = remembered().filter((one) => one.kind !== "sheet" && one.id !== id);
  others.sort((a, b) => Number(b.rematch === id) - Number(a.rematch === id));
  const groups = memberships().map(({ token }) => ({ tokens: [token], host: token }));
  const places = [...others.slice(0, MOST_SEARCHED), ...groups];
  const { state, rightsOf } = await check(
    id,
    places.flatMap((one) => [...one.tokens, one.host]),
  );
  const tokens = places
    .map((one) => one.tokens.filter((token) => rightsOf(token).seat !== null))
    .find((working) => working.length);
  const host = places.find((one) => rightsOf(one.host).host)?.host;
  if (tokens && !recall(id).tokens.length) remember(id, { tokens });
  if (host) remember(id, { host });
  return state;
}

/** Who this device is in the table's group, if it is in that one. @param {string} id */
export async function memberAt(id) {
  const tokens = memberships().map((one) => one.token);
  if (!tokens.length) return null;
  const { rightsOf } = await check(id, tokens);
  const token = tokens.find((one) => rightsOf(one).member);
  return token ? { token, ...rightsOf(token) } : null;
}

/**
 * Every tab sends the same key, so the device gets one seat however often it asks. The name is
 * kept until the answer comes, since the seat may be taken by a request whose answer is lost.
 * @param {string} id @param {string} name
 */
export async function sit(id, name) {
  if (!recall(id).tokens.length) await findSeats(id); // one may have come since the page opened
  if (recall(id).tokens.length) return;
  const key = joinKey(id);
  remember(id, { joining: name });
  try {
    const own = (await memberAt(id))?.token;
    const { token } = await api("POST", `/tables/${id}/seats`, { name, key, face: ownFace() }, own);
    const held = recall(id).tokens;
    remember(id, { joining: undefined, tokens: held.length ? held : [own ?? token] });
  } catch (error) {
    if (/** @type {any} */ (error).code !== "offline") remember(id, { joining: undefined });
    throw error;
  }
}

/**
 * Exchanges a token that the host has passed on, and so has seen, for one that only this device has.
 * A repeat from this device gets the same one.
 * @param {string} id @param {string} offer @param {string} name
 */
export async function acceptOffer(id, offer, name) {
  const key = `${joinKey(id)} ${offer}`;
  const { token } = await api("POST", `/tables/${id}/seats`, { name, key }, offer);
  remember(id, { tokens: [token] });
}

/** @param {string} id */
export function joinKey(id) {
  if (!recall(id).joinKey) remember(id, { joinKey: secret() });
  return recall(id).joinKey;
}

/**
 * What the home page says of a table.
 * @param {State} state @param {(number | null)[]} own This device's seats.
 */
export function lineOf(state, own = []) {
  const { game, players, status, view, origin, winners, standings } = state;
  const isAwaited = state.awaited_since !== null && !state.seats[view.to_act].bot;
  const isMyTurn = (isAwaited && own.includes(view.to_act)) || undefined;
  const progress = view.deals && { deal: view.deals.length + 1, of: view.deals_in_all };
  const result = status === "ended" ? { winners, standings } : undefined;
  return {
    game,
    players,
    status,
    progress,
    origin,
    result,
    slow: state.slow || undefined,
    isMyTurn,
  };
}

/** Lists a table's rematch, once: it may then be removed from the list. @param {State} state */
export async function listRematch({ id, rematch }) {
  if (!rematch) return;
  const known = recall(id);
  if (known.rematch === rematch || !(known.tokens.length || known.host)) return;
  const next = await findSeats(rematch);
  remember(rematch, { ...lineOf(next), at: Date.now() });
  remember(id, { rematch });
}

/**
 * Brings a table's line up to date, with what has happened there in this device's absence.
 * @param {string} id
 */
export async function refreshLine(id) {
  const { at, status, tokens } = recall(id);
  const { state: first, rightsOf } = await check(id, tokens);
  const own = tokens.map((token) => rightsOf(token).seat);
  let state = first;
  while (state.continued_at) {
    const next = (await check(state.continued_at, [])).state;
    carryOver(state.id, next.id);
    remember(next.id, { ...lineOf(next), at });
    state = next;
  }
  if (!recall(state.id).game) return; // it has just been removed from the list
  const isNews = state.status === "ended" && status !== "ended";
  remember(state.id, { ...lineOf(state, own), ...(isNews && { unseen: true, at: Date.now() }) });
  await listRematch(state);
}
