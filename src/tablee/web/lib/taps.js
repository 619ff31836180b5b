// One guard for every page: a control that has just appeared or moved under the finger does not act.

import { useLapse } from "./hooks.js";

const DOUBLE_TAP_MS = 400;
const NOTICING_MS = 500;
const FINGER_PX = 30;
const CONTROLS = "button, a, summary, label, select, input, tr";
const CARDS = ".hand button"; // packs and the pile act as the finger lands, before any click

/** @typedef {Map<Element, { box: DOMRect, words: string }>} Controls */

/**
 * The last tap; the control that last acted; and the controls that were on screen just before.
 * @type {{ tap: MouseEvent, control: Element | null, controls: Controls } | undefined}
 */
let last;

/**
 * The second half of a double tap acts only on a control that was already in that place, with
 * those words. A button acts twice in a row only within an element marked `data-repeats`, such as
 * a keypad.
 */
export function guardTaps() {
  addEventListener("click", checkTap, true);
}

/** @param {MouseEvent} tap */
function checkTap(tap) {
  if (!tap.detail) return; // a key, or a script
  const control = /** @type {Element} */ (tap.target).closest(CONTROLS);
  if (control?.matches(CARDS) || !isSecondHalf(tap) || isMeant(control)) {
    last = { tap, control, controls: controlsInFront() };
    return;
  }
  tap.preventDefault();
  tap.stopPropagation();
  if (last) last.tap = tap; // so a third quick tap does not act either
}

/**
 * Safari does not count a finger's taps, so their time and place are compared too.
 * @param {MouseEvent} tap
 */
function isSecondHalf(tap) {
  if (tap.detail > 1) return true; // the first half may have fallen on the page that led here
  if (!last) return false;
  const distance = Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY);
  return distance < FINGER_PX && tap.timeStamp - last.tap.timeStamp < DOUBLE_TAP_MS;
}

/** @param {Element | null} control */
function isMeant(control) {
  const before = control && last?.controls.get(control);
  if (!before || before.words !== wordsOf(control)) return false;
  if (control === last?.control && control.matches("button:not([data-repeats] *)")) return false;
  const now = control.getBoundingClientRect();
  return Math.hypot(now.x - before.box.x, now.y - before.box.y) < FINGER_PX / 2;
}

/** @param {Element} control */
const wordsOf = (control) => `${control.getAttribute("aria-label")} ${control.textContent}`;

/** @returns {Controls} */
function controlsInFront() {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return new Map(
    [...front.querySelectorAll(CONTROLS)].map((control) => [
      control,
      { box: control.getBoundingClientRect(), words: wordsOf(control) },
    ]),
  );
}

/**
 * For a button that comes or changes with no tap, perhaps under a finger that is on its way:
 * whether it has been there long enough to be meant.
 * @param {string} meaning
 */
export const useIsNoticed = (meaning) => useLapse(NOTICING_MS, meaning);
