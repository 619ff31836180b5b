// Requests to the server, or on the static site to the engine that stands in for it.

import { useEffect, useState } from "../vendor/preact.js";
import { load } from "../storage/things.js";
import { reloadIfWithdrawn, site } from "./address.js";
import { _, language } from "./language.js";
import { LONG } from "./queues.js";
import { afterPress, sleep } from "./waiting.js";

const RETRY_MS = 2000;
const AS_IF_CUT = ["stopping", "upload_stalled"]; // the request is as good as lost on its way

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message, status = 0) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const offline = () =>
  new Refusal(
    "offline",
    site ? _("Tablée has not finished loading. Try again.") : _("The server cannot be reached."),
  );

/**
 * Gives the answer's JSON, or throws a `Refusal` worded in the page's language.
 * @param {string} method @param {string} path @param {unknown} [body] A file is sent as it is.
 * @param {string} [token] @param {AbortSignal} [signal] Gives the request up.
 */
export async function request(method, path, body, token = "", lang = language, signal = undefined) {
  // An error has an option's code name only where the user has typed it: in a rules file.
  const plainly = path !== "/rules/file";
  const asked = { method, path, token: sendable(token), language: lang, plainly };
  const send = () => answerTo(asked, body, signal);
  return send().catch(async (refusal) => {
    if (refusal.code !== "guests_only" || path === "/passes") throw refusal;
    const { findPass } = await import("../afar/pass.js").catch(() => Promise.reject(offline()));
    if (!(await findPass())) throw refusal;
    return send();
  });
}

/**
 * A damaged link can bring characters that no header takes. They are replaced, so that the token is
 * refused like any other wrong one.
 * @param {string} token
 */
const sendable = (token) => token.replace(/[^!-~]/g, "?");

/** @param {Asked} asked @param {unknown} body @param {AbortSignal} [signal] */
async function answerTo(asked, body, signal) {
  let status, answer;
  try {
    const reply = await (site ? askEngine : askServer)(asked, body, signal);
    status = reply.status;
    answer = reply.isJson ? JSON.parse(reply.text) : reply.text;
  } catch {
    reloadIfWithdrawn();
    throw offline();
  }
  if (status < 300) return answer;
  if (!answer.error) throw offline(); // a proxy has answered in the server's place
  if (AS_IF_CUT.includes(answer.error)) throw offline();
  throw new Refusal(answer.error, answer.message, status);
}

/** The same, with the body and the answer typed by the route. @type {Api} */
export const api = request;

/** @typedef {import("../device/ask.js").Asked} Asked */

/** @param {Asked} request @param {unknown} body @param {AbortSignal} [givenUp] */
async function askServer({ method, path, token, language, plainly }, body, givenUp) {
  /** @type {Record<string, string>} */
  const headers = { "Accept-Language": language };
  if (plainly) headers["Tablee-Wording"] = "plain";
  if (token) headers.Authorization = `Bearer ${token}`;
  if (load("pass", "")) headers["Tablee-Pass"] = load("pass", "");
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const late = AbortSignal.timeout(LONG.test(path) ? 600_000 : 15_000);
  const signal = givenUp ? (AbortSignal.any?.([givenUp, late]) ?? givenUp) : late;
  const response = await fetch(`/api${path}`, { method, headers, body: sent, signal });
  const { status } = response;
  const isJson = status !== 204 && Boolean(response.headers.get("Content-Type")?.includes("json"));
  return { status, text: await response.text(), isJson };
}

/** @param {Asked} request @param {unknown} body @param {AbortSignal} [givenUp] */
async function askEngine(request, body, givenUp) {
  const device = await import("../device/ask.js");
  return device.askEngine(request, body, givenUp);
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
    await sleep(RETRY_MS);
    signal.throwIfAborted();
  }
}

/**
 * The answer to a request, asked again when `inputs` change. The last one stays meanwhile.
 * A new one can move the page's controls, so it waits while a finger is down: that tap would go astray.
 * @template T @param {(unwanted: AbortSignal) => Promise<T> | null} ask @param {unknown[]} inputs
 * @returns {{ value: T | null, error: Refusal | null, pending: boolean }}
 */
export function useAnswer(ask, inputs) {
  const question = JSON.stringify(inputs);
  const [answer, setAnswer] = useState({
    value: /** @type {T | null} */ (null),
    error: /** @type {Refusal | null} */ (null),
    question: "",
  });
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    let retry = 0;
    async function attempt() {
      const asked = ask(signal);
      if (!asked) return;
      try {
        const value = await asked.finally(afterPress);
        if (!signal.aborted) setAnswer({ value, error: null, question });
      } catch (thrown) {
        if (signal.aborted) return;
        const error = /** @type {Refusal} */ (thrown);
        setAnswer((old) => ({ ...old, error, question }));
        if (error.code === "offline") retry = setTimeout(attempt, RETRY_MS);
      }
    }
    attempt();
    return () => {
      asking.abort();
      clearTimeout(retry);
    };
  }, [question]);
  return { value: answer.value, error: answer.error, pending: answer.question !== question };
}

/** A refusal is an answer too: the server is there, if not its database. @param {AbortSignal} signal */
export const serverAnswers = (signal) =>
  api("GET", "/health", undefined, "", language, signal).then(
    () => true,
    (refusal) => refusal.code !== "offline",
  );

export const describeGames = () => api("GET", "/games");

/** @param {GameName} name */
export async function describeGame(name) {
  const game = (await describeGames()).find((one) => one.name === name);
  if (!game) throw new Refusal("not_found", _("There is nothing at this address."));
  return game;
}

/** Bots differ by the choices that they make, or by their reflexes. @param {TableText} text */
export const botsHaveLevels = (text) => text.has_choices || text.has_slaps;

/** @param {GameName} game @param {number | undefined} seats @param {Options | string} rules */
export const describeTable = (game, seats, rules, lang = language) =>
  api("POST", "/rules", { game, seats, rules }, undefined, lang);

/** A phone adds `.txt` to the name of a file that has no type. @type {Record<string, string>} */
const FILE_TYPES = {
  csv: "text/csv",
  json: "application/json",
  svg: "image/svg+xml",
  tablee: "application/octet-stream",
  toml: "application/toml",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const type = FILE_TYPES[name.slice(name.lastIndexOf(".") + 1)];
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
