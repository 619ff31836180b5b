// "Your games", on the home page. It reads only as many as it shows.

import { html, useEffect, useState } from "../vendor/preact.js";
import { linkTo, site } from "../lib/address.js";
import { useAnswer } from "../lib/api.js";
import { useAction, useReturns } from "../lib/hooks.js";
import { _, language, ngettext } from "../lib/language.js";
import { load, remembered } from "../lib/storage.js";
import { Confirm } from "../parts/dialog.js";
import { IconButton } from "../parts/icon.js";
import { refreshLine } from "../table/seats.js";
import { keepAll, remove } from "./keeping.js";
import { finished } from "./store.js";
import { originInWords, resultInWords } from "./words.js";

const AT_FIRST = 3;
const MORE = 30;
const MOST_WATCHED = 10; // games in progress that are asked about, beyond those that are shown

/** @typedef {import("./store.js").Remembered & Partial<import("./store.js").Finished>} Listed */

/** @param {{ catalogue: GameText[] }} props */
export function YourGames({ catalogue }) {
  const [count, setCount] = useState(AT_FIRST);
  const [leaving, setLeaving] = useState(/** @type {Listed | null} */ (null));
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((before) => before + 1);
  const [, run] = useAction();
  const returns = useReturns();
  const kept = useAnswer(() => finished.latest(count + MORE), [count, changes, returns]).value;
  useEffect(() => {
    const left = new AbortController();
    refreshLines(count)
      .then(changed)
      .then(() => keepAll(left.signal))
      .then(changed);
    return () => left.abort();
  }, [count, returns]);

  const games = together(remembered(), kept ?? []);
  if (!games.length) return null;
  return html`<section class="panel resume">
    <h2>${_("Your games")}</h2>
    <ul>
      ${games.slice(0, count).map(
        (game) => html`<li key=${game.id}>
          <${Line} game=${game} text=${catalogue.find((one) => one.name === game.game)} />
          <${IconButton} icon="close" label=${_("Remove from this list")}
            onClick=${() => setLeaving(game)} />
        </li>`,
      )}
    </ul>
    ${
      games.length > count &&
      html`<button class="quiet" onClick=${() => setCount(count + MORE)}>${_("Show more")}</button>`
    }
    ${
      leaving &&
      html`<${Confirm} title=${_("Remove from this list")} text=${whatIsLost(leaving)}
        onConfirm=${() => run(() => remove(leaving.id).then(changed))}
        onClose=${() => setLeaving(null)} />`
    }
  </section>`;
}

/** The latest first. @param {Listed[]} recent @param {Listed[]} kept */
function together(recent, kept) {
  const games = new Map(recent.map((game) => [game.id, game]));
  for (const game of kept) games.set(game.id, { ...games.get(game.id), ...game });
  return [...games.values()].sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

/** A table that cannot be reached keeps its last line. @param {number} shown */
function refreshLines(shown) {
  const games = remembered();
  const playing = site ? [] : games.filter((one) => one.status === "playing");
  const watched = [...new Set([...games.slice(0, shown), ...playing.slice(0, MOST_WATCHED)])];
  const open = watched.filter((one) => one.kind !== "sheet" && !one.rematch);
  return Promise.allSettled(open.map((one) => refreshLine(one.id)));
}

/** @param {{ game: Listed, text?: GameText }} props */
function Line({ game, text }) {
  const isSheet = game.kind === "sheet";
  /** @type {Record<string, string>} */
  const statuses = {
    waiting: _("Not started"),
    playing: _("In progress"),
    ended: game.unseen ? _("Ended while you were away") : _("Finished"),
    closed: _("Closed"),
  };
  const date = new Date(game.at ?? 0).toLocaleString(language, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });
  const isUnderWay = game.status === "playing" && game.progress && game.progress.of > 1;
  return html`<a href=${linkTo(`/${isSheet ? "s" : "t"}/${game.id}`)}>
    <span>
      <b>${isSheet ? _("Scorepad") : text?.title}</b>
      ${game.origin && html`<bdi class="tag">${originInWords(game.origin)}</bdi>${" "}`}
      <span class="tag ${game.unseen ? "ruling" : game.status}">${statuses[game.status ?? "waiting"]}</span>
    </span>
    ${isUnderWay && html`<small>${_("Deal {deal} of {of}", game.progress)}</small>`}
    ${game.result && html`<small class="result">${resultInWords(game, text?.counts)}</small>`}
    <small>${date} · ${game.players?.filter(Boolean).join(", ")}</small>
  </a>`;
}

/** @param {Listed} game */
function whatIsLost(game) {
  if (game.kind === "sheet") return whatIsLostOfSheet(game);
  const lost = site
    ? _("This device has the only copy of the game. It will be erased for good.")
    : _("The game stays on the server, but this device gives up its place in it.");
  const counts = typeof game.seat === "number";
  return counts ? `${lost} ${_("It will no longer count in your progress.")}` : lost;
}

/** @param {Listed} sheet */
function whatIsLostOfSheet({ id, tokens }) {
  if (site) return _("This device has the only copy of the sheet. It will be erased for good.");
  if (!tokens.length) return _("The sheet stays on the server, and its link still shows it.");
  const lost = _("The sheet stays on the server, but this device can no longer write on it.");
  const waiting = load(`outbox:${id}`, []).length;
  const unsent = ngettext(
    "{n} entry has not been sent, and will be lost. To send it, open the sheet first.",
    "{n} entries have not been sent, and will be lost. To send them, open the sheet first.",
    waiting,
  );
  return waiting ? `${unsent} ${lost}` : lost;
}
