// A request on the static site: its answer was written ahead, or an engine gives it.

import { BACKGROUND } from "../lib/queues.js";
import { answerAhead } from "./ahead.js";
import { engine } from "./engine.js";

const MOST_FILE_BYTES = 30e6; // more than a server's route takes, so one that is cut here is refused

/** @typedef {Omit<Parameters<typeof engine.answer>[0], "body">} Asked */

/** @param {Asked} request @param {unknown} body @param {AbortSignal} [givenUp] */
export async function askEngine(request, body, givenUp) {
  const text = await answerAhead(request.path, body, request.language).catch(() => null);
  if (text) return { status: 200, text, isJson: true };
  const isDevices = request.path.startsWith("/device/"); // its file has had its size checked
  const bytes =
    body instanceof Blob
      ? new Uint8Array(await body.slice(0, isDevices ? undefined : MOST_FILE_BYTES).arrayBuffer())
      : new TextEncoder().encode(JSON.stringify(body));
  if (!BACKGROUND.test(request.path)) return engine.answer({ ...request, body: bytes });
  const { answerAside } = await import("./side-engine.js");
  return answerAside({ ...request, body: bytes }, givenUp);
}
