// What a group's pages share: keeping up with the server, a member's face, and words.

import { html, useEffect, useState } from "../vendor/preact.js";
import { dayInWords } from "../history/words.js";
import { useAnswer } from "../lib/api.js";
import { classes, useReturns } from "../lib/hooks.js";
import { _, language } from "../lib/language.js";
import { initialsOf } from "../lib/names.js";
import { Portrait } from "../parts/avatar.js";

const POLL_MS = 3000;

/**
 * @typedef {object} Props What each part of a group's page is handed.
 * @property {GroupState} group
 * @property {string} token
 * @property {GameText[]} catalogue
 * @property {() => void} refresh
 */

/**
 * An answer that is asked for again every few seconds, while the page is in sight.
 * @template T @param {() => Promise<T> | null} ask @param {unknown[]} inputs
 */
export function useLive(ask, inputs) {
  const [tick, setTick] = useState(0);
  const refresh = () => setTick((count) => count + 1);
  const answer = useAnswer(ask, [...inputs, tick, useReturns()]);
  useEffect(() => {
    if (answer.pending) return;
    const timer = setTimeout(() => {
      if (!document.hidden) refresh();
    }, POLL_MS);
    return () => clearTimeout(timer);
  }, [answer.pending]);
  return { ...answer, refresh };
}

/** Finds a member, even one who has left. @param {GroupState} group @param {string} id */
export const memberOf = (group, id) =>
  [...group.members, ...group.former_members].find((one) => one.id === id);

/** @param {GroupState} group @param {string} id */
export const nameOf = (group, id) => memberOf(group, id)?.name ?? "?";

/** @template {{ name: string }} T @param {T[]} people */
export const byName = (people) =>
  [...people].sort((a, b) => a.name.localeCompare(b.name, language));

/** A member's colour comes from his id, so it never changes. @param {{ member?: MemberState }} props */
export function Face({ member }) {
  if (!member) return null;
  const colour = [...member.id].reduce((total, letter) => total + letter.charCodeAt(0), 0) % 10;
  return html`<span class=${classes(`avatar seat-${colour}`, member.face && "framed")} aria-hidden="true">
    ${member.face ? html`<${Portrait} face=${member.face} />` : initialsOf([member.name])[0]}
  </span>`;
}

/** @param {GameText[]} catalogue @param {string} game */
export const titleOf = (catalogue, game) =>
  catalogue.find((one) => one.name === game)?.title ?? game;

/** @param {{ kind: string, id: string }} game */
export const pathOf = ({ kind, id }) => `/${kind === "sheet" ? "s" : "t"}/${id}`;

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { day: "numeric", month: "short", year: "numeric" };

/** @param {number} at */
export const dayOfTime = (at) => new Date(at).toLocaleDateString(language, DAY);

/** @param {Season} season */
export function seasonTitle({ year, first_day: first, last_day: last }) {
  if (year) return _("Season {year}", { year });
  const from = dayInWords(first, DAY);
  return last
    ? _("{from} to {to}", { from, to: dayInWords(last, DAY) })
    : _("Since {from}", { from });
}

/** @param {[number, number] | null} deals Played, and in all. */
export const dealInWords = (deals) =>
  deals && deals[0] < deals[1]
    ? _("Deal {deal} of {of}", { deal: deals[0] + 1, of: deals[1] })
    : "";

/** A group's year starts at its founder's midnight. */
export const utcOffset = () => -new Date(new Date().getFullYear(), 0, 1).getTimezoneOffset();
