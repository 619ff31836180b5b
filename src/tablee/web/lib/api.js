// Requests to the server, and going from page to page.

import { useEffect, useState } from "../vendor/preact.js";
import { _, language } from "./language.js";

const RETRY_MS = 2000;
const SLOW_PATHS = /^\/(lab|reviews)|\/hint$/; // they queue, and may wait for the kernels to compile

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message, status = 0) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const offline = () => new Refusal("offline", _("The server cannot be reached."));

/**
 * Gives the answer's JSON, or throws a `Refusal` worded in the page's language.
 * @param {string} method @param {string} path @param {unknown} [body] A file is sent as it is.
 * @param {string} [token]
 */
export async function api(method, path, body, token, lang = language) {
  /** @type {Record<string, string>} */
  const headers = { "Accept-Language": lang };
  // An error has an option's code name only where the user has typed it: in a rules file.
  if (path !== "/rules/file") headers["Tablee-Wording"] = "plain";
  if (token) headers.Authorization = `Bearer ${token}`;
  let response, answer;
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const signal = AbortSignal.timeout?.(SLOW_PATHS.test(path) ? 600_000 : 15_000);
    response = await fetch(`/api${path}`, { method, headers, body: sent, signal });
    answer = await (response.headers.get("Content-Type")?.includes("json") &&
    response.status !== 204
      ? response.json()
      : response.text());
  } catch {
    throw offline();
  }
  if (!response.ok && !answer.error) throw offline(); // a proxy has answered in the server's place
  if (!response.ok) throw new Refusal(answer.error, answer.message, response.status);
  return answer;
}

/**
 * Asks again for as long as the server cannot be reached.
 * @template T @param {() => Promise<T>} ask @param {AbortSignal} signal @returns {Promise<T>}
 */
export async function patiently(ask, signal) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (/** @type {Refusal} */ (error).code !== "offline") throw error;
    }
    await new Promise((done) => setTimeout(done, RETRY_MS));
    signal.throwIfAborted();
  }
}

/**
 * The answer to a request, asked again when `inputs` change. The last one stays meanwhile.
 * @template T @param {() => Promise<T> | null} ask @param {unknown[]} inputs
 * @returns {{ value: T | null, error: Refusal | null, pending: boolean }}
 */
export function useAnswer(ask, inputs) {
  const question = JSON.stringify(inputs);
  const first = { value: /** @type {T | null} */ (null), error: null, question: "" };
  const [answer, setAnswer] = useState(/** @type {typeof first | any} */ (first));
  useEffect(() => {
    let wanted = true;
    let retry = 0;
    const attempt = () =>
      ask()?.then(
        (value) => wanted && setAnswer({ value, error: null, question }),
        (error) => {
          if (!wanted) return;
          setAnswer((/** @type {object} */ old) => ({ ...old, error, question }));
          if (error.code === "offline") retry = setTimeout(attempt, RETRY_MS);
        },
      );
    attempt();
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [question]);
  return { value: answer.value, error: answer.error, pending: answer.question !== question };
}

/** @returns {Promise<GameText[]>} */
export const describeGames = () => api("GET", "/games");

/** @param {GameName} name */
export async function describeGame(name) {
  const game = (await describeGames()).find((one) => one.name === name);
  if (!game) throw new Refusal("not_found", _("There is nothing at this address."));
  return game;
}

/** Bots differ by the choices that they make, or by their reflexes. @param {TableText} text */
export const botsHaveLevels = (text) => text.has_choices || text.has_slaps;

/**
 * @param {GameName} game @param {number | undefined} seats @param {Options} rules
 * @returns {Promise<TableText>}
 */
export const describeTable = (game, seats, rules, lang = language) =>
  api("POST", "/rules", { game, seats, rules }, undefined, lang);

/**
 * Unlike a link, this keeps the page alive, and with it what storage could not hold.
 * @param {string} path @param {unknown} [state]
 */
export function go(path, state = null) {
  history.pushState(state, "", path);
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {unknown} state @param {string} [address] */
export function replaceHistory(state, address) {
  try {
    history.replaceState(state, "", address);
  } catch {
    // Safari refuses more than a hundred in a few seconds. The next one will catch up.
  }
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
