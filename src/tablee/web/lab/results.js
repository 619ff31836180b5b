// A run's results: what was played, each topic, and what can be taken away.

import { html, useEffect, useMemo, useRef, useState } from "../vendor/preact.js";
import { site } from "../lib/address.js";
import { toast } from "../lib/alerts.js";
import { request, download, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, language, number } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Avatar } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { Share } from "../parts/share.js";
import { Aces } from "./aces.js";
import { Lengths, Scores } from "./lengths.js";
import { questions } from "./questions.js";
import { fetchReport, fileName, LETTERS, nameOf, sampleOf, settingOf } from "./report.js";
import { fitsInLink, pathOf } from "./run.js";
import { Endings, Running, Wins } from "./wins.js";

/**
 * @typedef {import("./report.js").Found} Found
 * @typedef {{ longest: import("./playback.js").Longest, fileName: string }} Watched
 * @typedef {{ game: GameText, run: import("./run.js").Run,
 *   onWatch: (watched: Watched) => void }} Props
 */

/** By what the game counts. */
const TOPICS = {
  cards: { lengths: Lengths, wins: Wins, running: Running, aces: Aces, endings: Endings },
  points: { scores: Scores, wins: Wins, running: Running },
};

/** On a phone, the results are below the form. @param {HTMLElement | null} heading */
function showHeading(heading) {
  if (!heading) return;
  heading.focus({ preventScroll: true });
  const { top } = heading.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) heading.scrollIntoView();
}

/**
 * A warning, if fewer games were played than asked.
 * @param {Props["run"]} run @param {Found[]} variants
 */
const cutShort = (run, variants) =>
  variants.some((found) => found.games < run.games) &&
  html`<p class="notice">
    ${_("The lab's time ran out before {games} games. Ask for fewer, for a run that repeats exactly.", { games: number(run.games) })}
  </p>`;

/** It serves one run: another needs another key. @param {Props} props */
export function Results({ game, run, onWatch }) {
  const [tries, setTries] = useState(0);
  const { value: report, error, pending } = useAnswer((left) => fetchReport(run, left), [tries]);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => showHeading(heading.current), [run]);
  useEffect(() => {
    // Whoever has gone back to the form while the games were played is left there.
    const isWaiting = [document.body, heading.current].some(
      (one) => one === document.activeElement,
    );
    if (report && isWaiting) showHeading(heading.current);
  }, [report]);

  const asked = Object.entries(questions()).find(([name]) => name === run.question)?.[1];
  const title = html`<h2 ref=${heading} tabindex="-1">${asked?.title ?? game.title}</h2>`;
  if (!report)
    return html`<section class="panel stack">
      ${title}
      ${
        error && !pending
          ? html`<p class="notice" role="alert">
              ${error.status === 400 && `${_("These games cannot be played.")} `}${error.message}
            </p>
            ${error.status !== 400 && html`<button onClick=${() => setTries(tries + 1)}>${_("Try again")}</button>`}`
          : html`<p class="waiting" role="status">
              ${site ? _("Playing… On this device, it can take a minute.") : _("Playing… Runs take turns, and the very first is slower.")}
            </p>`
      }
    </section>`;

  const { variants } = report;
  const topics = Object.entries(TOPICS[game.counts]).sort(
    ([one], [other]) => Number(other === asked?.topic) - Number(one === asked?.topic),
  );
  return html`
    <section class="panel stack">
      ${title}
      ${variants.map(
        (found, index) => html`<div class="row said">
          <${Avatar} seat=${index} players=${LETTERS} />
          <p class="grow">
            <b>${game.title} · ${nameOf(found, variants)}</b>
            <small>${settingOf(found)}</small>
          </p>
        </div>`,
      )}
      ${cutShort(run, variants)}
      <small>
        ${_("Each rate has its 95% confidence interval: about 19 times in 20, such an interval holds the true probability. For a mean, it is given by ±.")}
      </small>
      ${fitsInLink(run) && html`<small class="on-paper">${location.href}</small>`}
    </section>
    ${topics.map(
      ([name, Topic]) => html`<section key=${name} class="panel stack" data-topic=${name}>
        <${Topic} game=${game} ...${report} />
      </section>`,
    )}
    <${Takeaways} run=${run} variants=${variants} onWatch=${onWatch} />`;
}

/** @param {Omit<Props, "game"> & { variants: Found[] }} props */
function Takeaways({ run, variants, onWatch }) {
  const [busy, act] = useAction();
  const [sharing, setSharing] = useState(false);
  const asking = useMemo(() => new AbortController(), []);
  useEffect(() => () => asking.abort(), []);

  /**
   * Plays the same games once more, for what was not kept.
   * @param {"/lab/csv" | "/lab/longest"} path @param {Found} found @param {object} more @param {(answer: any) => void} use
   */
  const again = (path, { game, games, seed, players: seats, rules }, more, use) =>
    act(() =>
      request(
        "POST",
        path,
        { game, games, seed, seats, rules, ...more },
        "",
        language,
        asking.signal,
      )
        .then(use)
        .catch((error) => asking.signal.aborted || Promise.reject(error)),
    );
  /** @param {Found} found */
  const nameFor = (found) =>
    fileName(
      found.game,
      LETTERS[variants.indexOf(found)],
      nameOf(found, variants),
      sampleOf(found),
    );
  /** @param {Found} found */
  const watch = (found) =>
    again("/lab/longest", found, {}, (longest) =>
      onWatch({ longest, fileName: `${nameFor(found)}.json` }),
    );
  /** @param {Found} found */
  const saveCsv = (found) =>
    again("/lab/csv", found, { spreadsheet: true }, (text) => {
      download(`${nameFor(found)}.csv`, `\ufeff${text}`); // reading it has dropped its BOM
      const rows = text.trimEnd().split("\n").length - 1;
      if (rows < found.games)
        toast(
          _("The file holds the first {rows} games, out of {games}.", {
            rows: number(rows),
            games: number(found.games),
          }),
        );
    });

  return html`<section class="panel stack on-screen">
    <h3>${_("Keep these results")}</h3>
    <div class="buttons">
      <button onClick=${() => print()}><${Icon} name="print" />${_("Print")}</button>
      <button onClick=${() => setSharing(true)}><${Icon} name="link" />${_("Share this run")}</button>
    </div>
    ${variants.map(
      (found, index) => html`<div class="stack" role="group" aria-label=${LETTERS[index]}>
        <p class="row said">
          <${Avatar} seat=${index} players=${LETTERS} /><b>${nameOf(found, variants)}</b>
        </p>
        <div class="buttons">
          ${
            found.rounds?.max != null &&
            html`<button disabled=${busy} onClick=${() => watch(found)}>
              <${Icon} name="play" />${_("Watch the longest game")}
            </button>`
          }
          <button disabled=${busy} onClick=${() => saveCsv(found)}>
            <${Icon} name="download" />
            ${found.csv_games < found.games ? _("CSV of the first {games}", { games: number(found.csv_games) }) : "CSV"}
          </button>
        </div>
      </div>`,
    )}
    <p role="status" class=${busy ? "waiting" : "unseen"}>${busy && _("One moment…")}</p>
    ${
      sharing &&
      html`<${Dialog} title=${_("Share this run")} onClose=${() => setSharing(false)}>
        ${
          fitsInLink(run)
            ? html`${cutShort(run, variants) || html`<p>${_("Whoever opens this link plays the same games, and finds the same figures.")}</p>`}
              <${Share} path=${pathOf(run)} />`
            : html`<p class="notice">
              ${_("These rules are too long for a link. Send them as a file, with the seed: {seed}.", { seed: run.seed })}
            </p>`
        }
      <//>`
    }
  </section>`;
}
