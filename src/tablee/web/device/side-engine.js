// An engine has one thread, and its work cannot be interrupted. So work that can wait goes to a
// second engine, and no game is ever behind it. That takes much memory: it lives only while it is asked.

import { Engine, engine } from "./engine.js";

const IDLE_MS = 5000;

const side = new Engine();
let [asked, idleTimer] = [0, 0];

addEventListener("pagehide", () => side.stop("loading"));
addEventListener("pageshow", () => asked && side.start());

/** @type {Engine["answer"]} */
export async function answerAside(request) {
  while (engine.state !== "ready")
    await new Promise((heard) => engine.addEventListener("change", heard, { once: true }));
  asked += 1;
  clearTimeout(idleTimer);
  side.start();
  try {
    return await side.answer(request);
  } finally {
    asked -= 1;
    if (!asked) idleTimer = setTimeout(() => side.stop("loading"), IDLE_MS);
  }
}
