// Small hooks that several pages use.

import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { storage } from "../storage/things.js";
import { complain } from "./alerts.js";

/** @param {string} query */
export function useMedia(query) {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => (media.onchange = null);
  }, [query]);
  return matches;
}

/** Whether the screen is a tablet's or larger. */
export const useIsRoomy = () => useMedia("(min-width: 700px) and (min-height: 600px)");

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
 * A ref to the value of the latest render, for code that runs later. It is null once the component is gone.
 * @template T @param {T} value @returns {{ current: T | null }}
 */
export function useLatest(value) {
  const latest = useRef(/** @type {T | null} */ (value));
  latest.current = value;
  useLayoutEffect(() => () => (latest.current = null), []);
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

/** Draws a component again whenever this tab or another has stored something. */
export function useStorage() {
  useChanges(storage);
  useChanges(storage, "save");
}

/** How many times the page has come back into sight. */
export function useReturns() {
  const [count, setCount] = useState(0);
  useEffect(() => {
    function note() {
      if (!document.hidden) setCount((before) => before + 1);
    }
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  return count;
}

/**
 * Runs one action at a time, so that a double tap does it once. By default, an error becomes a toast.
 * @param {(error: Error) => void} onError
 * @returns {[boolean, (action: () => Promise<unknown>) => Promise<void>]}
 */
export function useAction(onError = complain) {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    await action().catch(onError);
    running.current = false;
    setBusy(false);
  }
  return [busy, run];
}

/** As `useAction`, for a form that shows the error itself. `problem` stays until the next try. */
export function useAttempt() {
  const [problem, setProblem] = useState("");
  const [busy, runAction] = useAction((error) => setProblem(error.message));
  const clearProblem = () => setProblem("");
  /** @param {() => Promise<unknown>} action */
  function run(action) {
    clearProblem();
    return runAction(action);
  }
  return { busy, run, problem, clearProblem };
}

/** Class names, without those that are off. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_item, index) => index);

/** Every seat, starting from this one. @param {number} first @param {number} players */
export const clockwise = (first, players) => range(players).map((step) => (first + step) % players);

/** @param {number[]} figures */
export const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
