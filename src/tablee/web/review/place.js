// What is being looked at. The tab's history keeps it, so each tab has its own, and needs no storage.

import { useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { pushHistory, replaceHistory } from "../lib/address.js";
import { entryOf, placeInHistory } from "./address.js";

/**
 * @typedef {import("./address.js").Place} Place
 * @typedef {ReturnType<typeof usePlace>} Navigation
 */

export function usePlace() {
  const [place, setPlace] = useState(placeInHistory);
  // An answer may come after the player has moved on, so a change applies to the latest place.
  const latest = useRef(place);
  /** @param {Partial<Place>} change */
  function glance(change) {
    setPlace((latest.current = { ...latest.current, ...change }));
    return entryOf(latest.current);
  }
  useLayoutEffect(() => {
    const follow = () => glance(placeInHistory());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  /** @param {Partial<Place>} change */
  function goTo(change) {
    const { state, address } = glance(change);
    replaceHistory({ ...history.state, ...state }, address);
  }

  /** A step that Back undoes. @param {Partial<Place>} change */
  function stepTo(change) {
    const { state, address } = glance(change);
    try {
      pushHistory({ ...state, isStep: true }, address);
    } catch {
      // The browser will not keep it, so it lasts as long as the page.
    }
  }

  /**
   * Goes Back. Someone who came by a link has no step to undo, so `change` is applied.
   * @param {Partial<Place>} change
   */
  const stepBack = (change) => (history.state?.isStep ? history.back() : goTo(change));

  // `glance` leaves the history alone, for a slider: browsers refuse that many writes.
  return { place, glance, goTo, stepTo, stepBack };
}
