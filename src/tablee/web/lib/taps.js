// The second half of a double tap was meant for whatever lay there before, so it must not act.

import { useLayoutEffect } from "../vendor/preact.js";
import { useLapse } from "./hooks.js";

const DOUBLE_TAP_MS = 400;
const NOTICING_MS = 500;
const FINGER_PX = 30;
const CONTROLS = "button, a, summary, label, select, input, tr";

/** @param {MouseEvent} event */
const isRepeat = (event) => event.detail > 1;

/** A click handler for one button that comes where another was. @param {() => void} action */
export const onFirstTap = (action) => (/** @type {MouseEvent} */ event) => {
  if (!isRepeat(event)) action();
};

/**
 * For a button that comes or changes by itself, perhaps under a finger that is on its way:
 * whether it has been there long enough to be meant.
 * @param {string} meaning
 */
export const useIsNoticed = (meaning) => useLapse(NOTICING_MS, meaning);

/**
 * Guards a whole page. A quick second tap acts only on a control that was already in that
 * place, with those words, so a keypad can still be used at full speed.
 */
export function useTapGuard() {
  useLayoutEffect(() => {
    /** @type {{ tap: MouseEvent, controls: ReturnType<typeof controlsInFront> } | undefined} */
    let last;
    /** @param {MouseEvent} tap */
    function check(tap) {
      if (!tap.detail) return; // a key, or a script
      // With no `last`, the first half fell on the page that led here.
      const isStray = last
        ? follows(tap, last.tap) && !wasThere(tap, last.controls)
        : isRepeat(tap);
      if (isStray) {
        tap.preventDefault();
        tap.stopPropagation();
      } else last = { tap, controls: controlsInFront() };
    }
    addEventListener("click", check, true);
    return () => removeEventListener("click", check, true);
  }, []);
}

/** Safari does not count a finger's taps. @param {MouseEvent} tap @param {MouseEvent} first */
function follows(tap, first) {
  const isNear = Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < FINGER_PX;
  return isRepeat(tap) || (isNear && tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS);
}

/** @param {MouseEvent} tap @param {ReturnType<typeof controlsInFront>} controls */
function wasThere(tap, controls) {
  const control = /** @type {Element} */ (tap.target).closest(CONTROLS);
  const then = control && controls.get(control);
  if (!then || then.words !== control.textContent) return false;
  const now = control.getBoundingClientRect();
  return Math.hypot(now.x - then.box.x, now.y - then.box.y) < FINGER_PX / 2;
}

function controlsInFront() {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return new Map(
    [...front.querySelectorAll(CONTROLS)].map((control) => [
      control,
      { box: control.getBoundingClientRect(), words: control.textContent },
    ]),
  );
}
