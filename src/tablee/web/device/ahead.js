// The answers that `site/pages.py` wrote ahead, so that the first pages need no engine.

import { asset, here } from "../lib/address.js";
import { fingerprint } from "../lib/fingerprint.js";

/** @param {string} name */
async function read(name) {
  const response = await fetch(asset(`ahead/${name}.json`));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.text();
}

/**
 * The prebuilt JSON answer to a request, or null if only the engine can answer.
 * @param {string} path @param {any} body @param {string} language
 */
export async function answerAhead(path, body, language) {
  if (path === "/games") return read(`${language}/games`);
  // A page where rules can be changed waits for the engine, which alone can answer a change.
  const isRulePage = here().pathname.startsWith("/rules/");
  if (path !== "/rules/form" || !isRulePage || body.changes?.length) return null;
  /** @type {GameText[]} */
  const games = JSON.parse(await read(`${language}/games`));
  const index = games
    .find((game) => game.name === body.game)
    ?.presets.findIndex(
      ({ players: seats, rules }) => fingerprint({ seats, rules }) === fingerprint(body.draft),
    );
  return index === undefined || index < 0 ? null : read(`${language}/${body.game}-${index}`);
}
