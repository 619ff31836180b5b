// The file that the server exports, written here when the server lacks some deals or is out of
// reach. scorepad/files/export.py has the format, and a test holds the two equal.

import { _ } from "../lib/language.js";
import { titleOf } from "./words.js";

const FORMAT = 1;
const DETAILS_HEADING = "Tablée";

/**
 * @param {import("./evening.js").Evening} evening @param {TableText} text
 * @param {string} spreadsheet Its language, which decides the separator and the decimal mark.
 */
export function eveningAsCsv(evening, text, spreadsheet) {
  const { state, deals, stopped } = evening;
  const { players, headings, rules } = state;
  const [separator, mark] = spreadsheet === "fr" ? [";", ","] : [",", "."];
  const columns = [
    [_("contract"), ...deals.map((deal) => asText(titleOf(deal.tally, text)))],
    ...headings.map((heading, seat) => [
      heading,
      ...deals.map((deal) => String(deal.scores[seat]).replace(".", mark)),
    ]),
  ];
  if (state.turns[0].chooser !== null)
    columns.push([_("chooser"), ...deals.map((deal) => headings[deal.declarer])]);
  if (deals.some((deal) => deal.tally.doubles?.length))
    columns.push([_("doubles"), ...deals.map((deal) => doublesOf(deal.tally, players))]);
  columns.push([
    DETAILS_HEADING,
    ...deals.map(({ declarer, tally }) => asJson({ declarer, tally })),
  ]);

  const rows = columns[0].map((_cell, row) => columns.map((column) => column[row]));
  const details = asJson({ format: FORMAT, rules, stopped, gaps: gapsOf(evening) });
  rows.push([...columns.slice(1).map(() => ""), details]);
  /** @param {string} cell */
  const quoted = (cell) =>
    cell.includes(separator) || /["\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return "\ufeff" + rows.map((row) => row.map(quoted).join(separator) + "\r\n").join("");
}

/** An apostrophe keeps a spreadsheet from taking it for a formula or a number. @param {string} words */
const asText = (words) => (/^\P{L}/u.test(words) ? `'${words}` : words);

/** @param {Tally} tally @param {string[]} players */
const doublesOf = ({ doubles = [] }, players) =>
  asText(doubles.map(([seat, other]) => `${players[seat]} → ${players[other]}`).join(", "));

/** @param {import("./evening.js").Evening} evening */
const gapsOf = ({ rows }) =>
  rows.flatMap(({ gap, declarer, tally: { contract } }, place) => {
    const index = rows.slice(0, place).filter((row) => !row.gap).length;
    return gap ? { index, declarer, contract } : [];
  });

/**
 * A reader tidies the spaces in every cell, so they are escaped, with all but ASCII.
 * @param {object} details
 */
const asJson = (details) =>
  JSON.stringify(details).replace(
    /[^!-~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
