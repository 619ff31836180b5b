// Players' names, where there is little room.

import { useMemo } from "../vendor/preact.js";
import { useIsRoomy } from "./hooks.js";

const MOST_LETTERS = 14;
const IN_A_SENTENCE_PX = { phone: 100, tablet: 160 };

const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * Each name cut to a width in pixels, for bold letters of this size. It keeps more, and may then
 * need a second line, if another name starts in the same way.
 * @param {string[]} names @param {number} width @param {number} rem
 */
export function shortNames(names, width, rem) {
  const pixels = rem * parseFloat(getComputedStyle(document.documentElement).fontSize);
  pen.font = `bold ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
  /** @param {string} text */
  const fits = (text) => pen.measureText(text).width <= width;

  return names.map((name, seat) => {
    if (fits(name)) return name;
    // "Player 2" is told from "Player 3" by its number, so that stays.
    const tail = tailOf(name);
    const others = names
      .filter((one, other) => other !== seat && tailOf(one) === tail)
      .map((one) => one.toLowerCase());
    const letters = lettersOf(name.slice(0, name.length - tail.length));
    const starts = letters.map((_letter, count) => letters.slice(0, count).join("").trimEnd());
    /** @param {string} start */
    const isOwn = (start) => !others.some((other) => other.startsWith(start.toLowerCase()));
    const cuts = starts
      .slice(1)
      .filter(isOwn)
      .map((start) => `${start}…${tail.trim()}`);
    return cuts.findLast(fits) ?? cuts[0] ?? name;
  });
}

/** One name, for a sentence that has little room. @param {string} name */
export function brief(name) {
  const letters = [...name];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 3).join("")}…` : name;
}

/** Names that are short enough for a message. @param {string[]} players */
export function useBriefNames(players) {
  const isRoomy = useIsRoomy();
  const width = IN_A_SENTENCE_PX[isRoomy ? "tablet" : "phone"];
  return useMemo(() => shortNames(players, width, 0.85), [players.join(), width]);
}

/** A flag or an accented letter is several code points, which stay together. @param {string} text */
const lettersOf = (text) =>
  Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map((one) => one.segment) : [...text];

/** @param {string} name */
const tailOf = (name) => name.match(/ \d\d?$/)?.[0] ?? "";

/**
 * One letter each, or two where that would not do: Léa and Léo are La and Lo. Colours are too few,
 * and too alike, to tell ten players apart.
 * @param {(string | null)[]} names
 */
export function initialsOf(names) {
  const words = names.map((name) => {
    const letters = lettersOf(name ?? "").filter((one) => /[\p{L}\p{N}\p{S}\p{Cn}]/u.test(one));
    return letters.length ? letters : ["?"];
  });
  const firsts = words.map(
    (letters, seat) => tailOf(names[seat] ?? "").trim() || letters[0].toUpperCase(),
  );
  /** @type {string[]} */
  const initials = [];
  for (const [seat, letters] of words.entries()) {
    const rivals = words.filter(
      (_one, other) => other !== seat && isAlike(firsts[other], firsts[seat]),
    );
    const telling = letters.filter(
      (letter, place) => place > 0 && !rivals.some((rival) => isAlike(rival[place], letter)),
    );
    const seconds = rivals.length ? [...telling, ...letters.slice(1), ..."1234567890"] : [""];
    const offers = seconds.map((second) => firsts[seat] + second.toLowerCase());
    initials.push(offers.find((offer) => !initials.some((taken) => isAlike(taken, offer))) ?? "");
  }
  return initials;
}

const bareLetters = new Intl.Collator("fr", { sensitivity: "base" });

/** Compares without case or accents. @param {string | undefined} one @param {string} other */
export const isAlike = (one, other) => bareLetters.compare(one ?? "", other) === 0;
