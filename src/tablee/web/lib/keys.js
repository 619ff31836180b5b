// The keyboard, for a whole page.

import { useLayoutEffect } from "../vendor/preact.js";
import { useLatest } from "./hooks.js";

/** The step that each arrow takes along a row. @type {Record<string, number>} */
export const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

// A click leaves the focus on its button, where Space would press that button again.
let isFocusByPointer = false;
addEventListener("pointerdown", () => (isFocusByPointer = true), true);
addEventListener("keydown", (event) => event.key === "Tab" && (isFocusByPointer = false), true);

/** Whether a key is meant for a control that its player has tabbed to. @param {KeyboardEvent} event */
export const isForControl = (event) =>
  !isFocusByPointer && Boolean(/** @type {Element} */ (event.target).closest?.("button, a"));

/** Keeps a key from the control that has the focus. @param {KeyboardEvent} event */
export function claim(event) {
  event.preventDefault();
  if (isFocusByPointer) /** @type {HTMLElement} */ (event.target).blur?.();
}

/**
 * Keys anywhere but within a dialog or a field.
 * @param {(event: KeyboardEvent) => void} handle
 */
export function useKeys(handle) {
  const latest = useLatest(handle);
  // Before the first paint, or a key pressed at the sight of the table would be lost.
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
      const elsewhere = /** @type {Element} */ (event.target).closest?.("dialog, input, select");
      if (!elsewhere && !event.ctrlKey && !event.metaKey && !event.altKey) latest.current?.(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
