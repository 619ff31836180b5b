// Who has doubled whom, and what is still owed, in words.

import { html } from "../../vendor/preact.js";
import { _, listed, ngettext } from "../../lib/language.js";
import { Avatar } from "../../parts/avatar.js";

/** @typedef {BarbuView["doubles"]} Doubles */

/**
 * Those whom a seat has doubled, and those whom it has redoubled.
 * @param {Doubles} doubles @param {number} seat
 */
export function callsOf(doubles, seat) {
  /** @type {{ doubled: number[], redoubled: number[] }} */
  const calls = { doubled: [], redoubled: [] };
  for (const [place, [by, other]] of doubles.entries()) {
    const answers = hasDoubled(doubles.slice(0, place), other, seat);
    if (by === seat) calls[answers ? "redoubled" : "doubled"].push(other);
  }
  return calls;
}

/** @param {Doubles} doubles @param {number} seat @param {number | null} other */
export const hasDoubled = (doubles, seat, other) =>
  doubles.some(([by, whom]) => by === seat && whom === other);

/**
 * As at bridge: X for a pair that is doubled, and XX for one that is redoubled.
 * @param {Doubles} doubles @param {number} seat @param {number | null} other
 */
export function stakeBetween(doubles, seat, other) {
  if (other === null) return "";
  return (
    (hasDoubled(doubles, seat, other) ? "X" : "") + (hasDoubled(doubles, other, seat) ? "X" : "")
  );
}

/**
 * "doubles Ana and Bo, redoubles Cy", or nothing.
 * @param {Doubles} doubles @param {number} seat @param {string[]} players
 */
export function callsInWords(doubles, seat, players) {
  const { doubled, redoubled } = callsOf(doubles, seat);
  /** @param {number[]} seats */
  const facts = (seats) => ({ names: listed(seats.map((other) => players[other])) });
  if (doubled.length === players.length - 1) return _("doubles everyone");
  return [
    doubled.length > 0 && _("doubles {names}", facts(doubled)),
    redoubled.length > 0 && _("redoubles {names}", facts(redoubled)),
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * All the doubles of a deal, in the order spoken; or only their number, if they take more letters
 * than there is `room` for.
 * @param {Doubles} doubles @param {string[]} players @param {number} [room]
 */
export function doublesInShort(doubles, players, room = Infinity) {
  const calls = [...new Set(doubles.map(([seat]) => seat))].map((seat) => [
    players[seat],
    callsInWords(doubles, seat, players),
  ]);
  if (calls.flat().join("  ").length > room)
    return ngettext("{n} double: see who", "{n} doubles: see who", doubles.length);
  return calls.map(
    ([name, words], place) => html`${place > 0 && " · "}<b><bdi>${name}</bdi></b>${" " + words}`,
  );
}

/** Each player's doubles and debts, in full. @param {{ state: State<BarbuView> }} props */
export function DoublesList({ state: { view, players } }) {
  /** @param {number} seat */
  const debts = (seat) =>
    (view.owed[seat] ?? []).flatMap((count, other) =>
      count ? `${players[other]} (${count})` : [],
    );
  return html`<ul class="doubles-list">
    ${players.map(
      (name, seat) => html`<li class="row">
        <${Avatar} seat=${seat} players=${players} />
        <p class="grow">
          <b><bdi>${name}</bdi></b> ${callsInWords(view.doubles, seat, players) || _("has doubled nobody")}
          ${
            debts(seat).length > 0 &&
            html`<small>${_("Doubles still owed to: {debts}", { debts: debts(seat).join(", ") })}</small>`
          }
        </p>
      </li>`,
    )}
  </ul>`;
}
