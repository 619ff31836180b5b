// What is said of a game in a list.

import { _, cards, language, listed, ngettext, number, ordinal, points } from "../lib/language.js";

/** @typedef {import("../storage/games.js").Result} Result */

/** As 2026-12-31, by the device's own clock. @param {Date} [date] */
export const dayOf = (date = new Date()) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 10);

/** @param {string} day @param {Intl.DateTimeFormatOptions} style */
export const dayInWords = (day, style) =>
  new Date(`${day}T12:00`).toLocaleDateString(language, style);

/** What sets it apart from an ordinary game. @param {TableOrigin | null} [origin] */
export function originInWords(origin) {
  if (origin?.kind === "daily") {
    const day = dayInWords(origin.key, { day: "numeric", month: "short" });
    return _("Deal of {day}", { day });
  }
  if (origin?.kind === "sent") return _("Deal sent by {name}", { name: origin.sender });
  if (origin?.kind === "guided") return _("Guided game");
  return origin ? _("Second try") : "";
}

/** How far each seat is from the winner, whichever way the figures go. @param {Result} result */
const gaps = ({ winners, standings }) =>
  standings.map((one) => Math.abs(one - standings[winners[0]]));

/** From 1. @param {Result} result @param {number} seat */
export const placeOf = (result, seat) =>
  1 + gaps(result).filter((gap, _seat, all) => gap < all[seat]).length;

/**
 * Who won, beside the next best; then, if that was someone else, how the device's own player did.
 * @param {{ result?: Result, players?: string[], seat?: number | null }} game @param {Counted} [counts]
 */
export function resultInWords({ result, players = [], seat }, counts) {
  if (!result) return "";
  const { winners, standings } = result;
  if (!winners.length) return _("Nobody wins.");
  const counted = counts === "cards" ? cards : points;
  const behind = gaps(result);
  const losers = [...standings.keys()].filter((one) => !winners.includes(one));
  const [second] = losers.sort((a, b) => behind[a] - behind[b]);
  if (second === undefined) return _("Everyone is level.");
  const won = ngettext(
    "{names} wins, {best} to {next}.",
    "{names} win, {best} to {next}.",
    winners.length,
    {
      names: listed(winners.map((one) => players[one])),
      best: counted(standings[winners[0]]),
      next: number(standings[second]),
    },
  );
  if (typeof seat !== "number" || winners.includes(seat) || counts === "cards") return won;
  const own = { place: ordinal(placeOf(result, seat)), points: points(standings[seat]) };
  return `${won} ${_("You: {place}, with {points}.", own)}`;
}

/** @param {number} at */
export const timeInWords = (at) =>
  new Date(at).toLocaleString(language, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });
