// Small hooks that several pages use.

import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { complain } from "./alerts.js";

/** @param {string} query */
export function useMedia(query) {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => void (media.onchange = null);
  }, [query]);
  return matches;
}

/**
 * An element's width in pixels, kept up to date.
 * @param {{ current: HTMLElement | null }} element
 */
export function useWidth(element) {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(element.current?.offsetWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return width;
}

/**
 * For an action that has waited: the value as it was last drawn, or null if its component is gone.
 * @template T @param {T} value @returns {{ current: T | null }}
 */
export function useLatest(value) {
  const latest = useRef(/** @type {T | null} */ (value));
  latest.current = value;
  useLayoutEffect(() => () => void (latest.current = null), []);
  return latest;
}

/** True once `ms` have passed with `key` unchanged. @param {number} ms @param {unknown} key */
export function useLapse(ms, key) {
  const [lapsed, setLapsed] = useState(/** @type {{ key: unknown } | null} */ (null));
  useEffect(() => {
    const timer = setTimeout(() => setLapsed({ key }), ms);
    return () => {
      clearTimeout(timer);
      setLapsed(null);
    };
  }, [key]);
  return lapsed !== null && lapsed.key === key;
}

/**
 * Draws a component again whenever something that it watches says that it has changed.
 * Gives how many times it has.
 * @param {EventTarget} source
 */
export function useChanges(source, type = "change") {
  const [changes, setCount] = useState(0);
  useLayoutEffect(() => {
    const redraw = () => setCount((count) => count + 1);
    source.addEventListener(type, redraw);
    return () => source.removeEventListener(type, redraw);
  }, [source]);
  return changes;
}

/** How many times the page has come back into sight. */
export function useReturns() {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const note = () => document.hidden || setCount((before) => before + 1);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  return count;
}

/**
 * Runs one action at a time, so that a double tap does it once. A refusal becomes a toast.
 * @returns {[boolean, (action: () => Promise<unknown>) => Promise<void>]}
 */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    if (running.current) return;
    setBusy((running.current = true));
    await action().catch(complain);
    setBusy((running.current = false));
  }
  return [busy, run];
}

/** Class names, without those that are off. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_item, index) => index);

/** Every seat, starting from this one. @param {number} first @param {number} players */
export const clockwise = (first, players) => range(players).map((step) => (first + step) % players);

/** @param {number[]} figures */
export const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
