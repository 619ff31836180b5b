// A whole match: what each player lost to mistakes in each contract, and the worst moments.

import { html, useEffect, useState } from "../vendor/preact.js";
import { replaceHistory } from "../lib/address.js";
import { patiently } from "../lib/api.js";
import { sum } from "../lib/hooks.js";
import { _, language, number, signed } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { ask, isKnown, verdictAt } from "./asking.js";
import { Names } from "./tricks.js";

const MOST_MOMENTS = 8;

/** @typedef {{ seat: number, move: number, cost: number, played: string, best: string }} Mistake */

/**
 * Each deal's mistakes. A match takes minutes, so the tab's history keeps them too, for a reload.
 * @type {Map<string, Mistake[]>}
 */
const judged = new Map();

/** @param {BoardPosition} position */
const keyOf = (position) => JSON.stringify([language, position]);

/** @param {BoardPosition} position @param {AbortSignal} signal */
async function mistakesIn(position, signal) {
  const course = await patiently(() => ask("course", position), signal);
  const mistakes = [];
  for (const [move, { played, legal }] of course.moments.entries()) {
    if (!played || legal.length < 2 || !isKnown(course, played.move.seat)) continue;
    const { cost, name } = await verdictAt({ position, course }, move, signal);
    if (cost)
      mistakes.push({ seat: played.move.seat, move, cost, played: played.name, best: name });
  }
  return mistakes;
}

/**
 * @param {{ positions: BoardPosition[], titles: string[], text: TableText,
 *   navigation: import("./place.js").Navigation }} props
 */
export function Summary({ positions, titles, text, navigation }) {
  const { players } = positions[0];
  const [, setLatest] = useState("");
  const [fault, setFault] = useState("");
  useEffect(() => {
    const asking = new AbortController();
    async function judge() {
      /** @type {Record<string, Mistake[]>} */
      const kept = { ...history.state?.mistakes };
      for (const position of positions) {
        const key = keyOf(position);
        kept[key] ??= judged.get(key) ?? (await mistakesIn(position, asking.signal));
        judged.set(key, kept[key]);
        asking.signal.throwIfAborted();
        replaceHistory({ ...history.state, mistakes: kept });
        setLatest(key);
      }
    }
    judge().catch((error) => asking.signal.aborted || setFault(error.message));
    return () => asking.abort();
  }, []);

  const byDeal = positions.map((position) => judged.get(keyOf(position)));
  const done = byDeal.filter(Boolean).length;
  const mistakes = byDeal.flatMap((found, deal) => found?.map((one) => ({ ...one, deal })) ?? []);
  const contracts = [...new Set(titles.filter((_title, deal) => byDeal[deal]))];
  /** @param {typeof mistakes} some */
  const cells = (some) =>
    players.map((_name, seat) => {
      const lost = sum(some.filter((one) => one.seat === seat).map((one) => one.cost));
      return html`<td class=${lost ? "" : "nil"}>${number(lost)}</td>`;
    });
  /** @param {(typeof mistakes)[number]} mistake */
  function show({ deal, seat, move }) {
    navigation.stepTo({ view: null, deal, seat, move });
    scrollTo(0, 0);
  }

  return html`<div class="columns match-summary" aria-busy=${done < positions.length && !fault}>
    <section class="panel stack">
      <h2>${_("What each player lost to mistakes")}</h2>
      <div class="tricks" tabindex="0" role="group" aria-label=${_("What each player lost to mistakes")}>
        <table class="grid">
          <thead>
            <tr>
              <th scope="col">${_("Contract")}</th>
              <${Names} players=${players} />
            </tr>
          </thead>
          <tbody>
            ${contracts.map(
              (title) => html`<tr>
                <th scope="row"><bdi>${title}</bdi></th>
                ${cells(mistakes.filter((one) => titles[one.deal] === title))}
              </tr>`,
            )}
          </tbody>
          <tfoot><tr><th scope="row">${_("Total")}</th>${cells(mistakes)}</tr></tfoot>
        </table>
      </div>
      ${
        done < positions.length &&
        html`<label class="field">
          <small role="status">${fault || _("The coach is going over deal {n} of {count}…", { n: done + 1, count: positions.length })}</small>
          <progress value=${done} max=${positions.length}></progress>
        </label>`
      }
      <small>${_("Each move is judged only on what its player could know.")}</small>
      <button class="on-screen" onClick=${() => navigation.stepBack({ view: null })}>
        <${Icon} name="back" />${_("Back to the deals")}
      </button>
    </section>
    <section class="panel stack">
      <h2>${_("The worst moments")}</h2>
      <div class="menu costly">
        ${mistakes
          .sort((a, b) => b.cost - a.cost)
          .slice(0, MOST_MOMENTS)
          .map(
            (one) => html`<button key="${one.deal} ${one.move}" onClick=${() => show(one)}>
              <span class="grow">
                ${_("{played} instead of {best}", one)}
                <small><bdi>${players[one.seat]}</bdi> · ${one.deal + 1}. <bdi>${titles[one.deal]}</bdi></small>
              </span>
              <span class="tag ruling">${signed(one.cost * text.loss)}</span>
            </button>`,
          )}
        ${done === positions.length && !mistakes.length && html`<p>${_("Nobody made a mistake.")}</p>`}
      </div>
    </section>
  </div>`;
}
