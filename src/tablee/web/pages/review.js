// A finished Barbu deal, step by step with all hands open, and what the coach makes of one seat.

import { html, useEffect, useState } from "../vendor/preact.js";
import { api, describeTable, go, useAnswer } from "../lib/api.js";
import { classes, useAction } from "../lib/hooks.js";
import { ARROWS, useKeys } from "../lib/keys.js";
import { _, number, points, signed } from "../lib/language.js";
import { preferences, remember } from "../lib/storage.js";
import { DominoLayout } from "../games/barbu/domino.js";
import { doublesInShort } from "../games/barbu/doubles.js";
import { Named } from "../games/barbu/naming.js";
import { Card, Fan, Tile } from "../parts/card.js";
import { FileButton, Select } from "../parts/fields.js";
import { Avatar, Icon, IconButton } from "../parts/icon.js";
import { Loading, Shell } from "../parts/shell.js";

const WORTH_A_WORD = 0.5; // points; less than this is the noise of the search

/** @typedef {{ record: { players: string[], rules: Options }, contracts: string[] }} Opened */

export function Page() {
  const query = new URLSearchParams(location.search);
  const id = query.get("table");
  const [file, setFile] = useState(/** @type {(Opened & { at: number }) | null} */ (null));
  const [, run] = useAction();
  const fromTable = useAnswer(
    () =>
      id
        ? api("GET", `/tables/${encodeURIComponent(id)}/record`).then((record) =>
            api("POST", "/records", new Blob([JSON.stringify(record)])),
          )
        : null,
    [id],
  );
  if (id && !fromTable.value) return html`<${Loading} error=${fromTable.error} />`;
  const opened = file ?? fromTable.value;
  const openFile = (/** @type {File} */ chosen) =>
    run(async () => setFile({ ...(await api("POST", "/records", chosen)), at: Date.now() }));
  const opener = html`<${FileButton} label=${_("Open a record")} accept=".json"
    onFile=${openFile} />`;

  return html`<${Shell} title=${_("The coach")} wide=${Boolean(opened)}>
    <div class="row">
      ${
        id &&
        html`<a class="button round" href="/t/${id}" title=${_("To the table")}>
          <${Icon} name="back" />
        </a>`
      }
      <h1 class="grow">${_("The coach")}</h1>
    </div>
    ${
      opened
        ? html`<${Review} key=${file?.at} opened=${opened} deal=${Number(query.get("deal")) || 0}
          seat=${Number(query.get("seat")) || 0} />
        ${!id && opener}`
        : html`<section class="panel stack centred">
          <${Fan} cards=${["9H", "QS", "KH"]} />
          <p>
            ${_("Step through a Barbu deal with all hands open, see what your moves cost, and try it again.")}
          </p>
          ${opener}
          <small>${_("At a table, the score grid leads here for any finished deal.")}</small>
        </section>`
    }
  <//>`;
}

/** @param {{ opened: Opened, deal: number, seat: number }} props */
function Review({ opened: { record, contracts }, ...first }) {
  const [deal, setDeal] = useState(first.deal);
  const [seat, setSeat] = useState(first.seat);
  const [at, setAt] = useState(0);
  const [busy, run] = useAction();
  const { players } = record;
  const { value: text } = useAnswer(() => describeTable("barbu", players.length, record.rules), []);
  const review = useAnswer(
    () => /** @type {Promise<Step[]>} */ (api("POST", "/reviews", { record, deal, seat })),
    [deal, seat],
  );
  const steps = review.pending || review.error ? [] : (review.value ?? []);
  const step = steps[Math.min(at, steps.length - 1)];
  const stride = (/** @type {number} */ by) =>
    setAt(Math.max(0, Math.min(steps.length - 1, at + by)));
  useKeys((event) => stride(ARROWS[event.key] ?? 0));
  useEffect(() => setAt(0), [deal]);

  async function tryAgain() {
    const table = await api("POST", "/retries", {
      record,
      moves: step.index,
      seat,
      bot: preferences().bot,
    });
    remember(table.id, { tokens: [table.token], host: table.host_token, game: "barbu" });
    go(`/t/${table.id}`);
  }
  /** @param {Step} one */
  function jumpTo(one) {
    setAt(steps.indexOf(one));
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }
  const costly = steps.filter((one) => (one.verdict?.cost ?? 0) >= WORTH_A_WORD);
  costly.sort((a, b) => (b.verdict?.cost ?? 0) - (a.verdict?.cost ?? 0));
  if (!text) return null;

  return html`
    <div class="pickers">
      <${Select} label=${_("Deal")} value=${deal} onChange=${setDeal}
        choices=${contracts.map((name, index) => `${index + 1}. ${text.contracts[name].title}`)} />
      <${Select} label=${_("Player")} value=${seat} onChange=${setSeat} choices=${players} />
    </div>
    ${
      !step
        ? html`<p class="waiting" role="status">${review.error?.message ?? _("The coach is thinking…")}</p>`
        : html`<div class="columns review">
          <section class="stack">
            <${Board} step=${step} players=${players} text=${text} />
            <div class="row">
              <${IconButton} icon="back" label=${_("Previous move")} onClick=${() => stride(-1)} />
              <input class="grow" type="range" min="0" max=${steps.length - 1} value=${at}
                aria-label=${_("Move")}
                onInput=${(/** @type {Typed} */ event) => setAt(Number(event.currentTarget.value))} />
              <${IconButton} icon="next" label=${_("Next move")} onClick=${() => stride(1)} />
            </div>
          </section>
          <div class="stack">
            <section class="panel stack">
              <${Judgement} step=${step} players=${players} />
              <button disabled=${busy} onClick=${() => run(tryAgain)}>
                <${Icon} name="again" />
                ${_("Try again from here")}
              </button>
            </section>
            <section class="panel stack">
              <h2>${_("Costliest moves")}</h2>
              <div class="menu costly">
                ${costly.slice(0, 5).map(
                  (one) => html`<button aria-pressed=${one === step} onClick=${() => jumpTo(one)}>
                    <span class="grow">
                      ${_("{played} instead of {best}", { played: one.name, best: one.verdict?.name })}
                    </span>
                    <span class="tag ruling">${signed((one.verdict?.cost ?? 0) * text.loss)}</span>
                  </button>`,
                )}
                ${!costly.length && html`<p>${_("Nothing to regret in this deal.")}</p>`}
              </div>
              <small>${_("Each move is judged only on what its player could know.")} ${text.goal}</small>
            </section>
          </div>
        </div>`
    }`;
}

/** @param {{ step: Step, players: string[], text: TableText }} props */
function Board({ step, players, text }) {
  const { move, trick, domino, verdict } = step;
  /** @param {string} card */
  const marks = (card) =>
    classes(card === move.card && "played", card === verdict?.best.card && "best");
  return html`<div class="board">
    ${
      (step.trumps || step.opening || step.doubles.length > 0) &&
      html`<div class="terms">
        <${Named} trumps=${step.trumps} opening=${step.opening} />
        <p class="grow">${doublesInShort(step.doubles, players)}</p>
      </div>`
    }
    ${players.map((name, seat) => {
      const acting = seat === move.seat;
      const played = trick?.cards[(seat - trick.leader + players.length) % players.length];
      return html`<div class=${classes("open-hand", acting && "acting")}>
        <p>
          <${Avatar} seat=${seat} players=${players} />
          <bdi class="grow">${name}
          </bdi>
          ${points(step.points[seat])}
        </p>
        <div class="tiles">
          ${step.hands[seat].map(
            (card) => html`<span class=${classes(acting && marks(card))}>
              <${Tile} card=${card} />
            </span>`,
          )}
        </div>
        ${
          trick &&
          html`<div class="on-table">
            ${played && html`<${Card} key=${played} card=${played} />`}
          </div>`
        }
      </div>`;
    })}
    ${
      domino &&
      html`<div class="domino-room">
        <${DominoLayout} domino=${domino} text=${text} />
      </div>`
    }
  </div>`;
}

/** @param {{ step: Step, players: string[] }} props */
function Judgement({ step: { move, name, verdict }, players }) {
  const sound = verdict && verdict.cost < WORTH_A_WORD;
  return html`<div class="stack" aria-live="polite">
    <h2><bdi>${players[move.seat]}</bdi> · ${name}</h2>
    ${
      verdict &&
      html`<p>
        ${
          sound
            ? html`<b>${_("A good move.")}</b> ${name === verdict.name && verdict.reason}`
            : html`<b>
              ${_("{best} was better, by {points}.", { best: verdict.name, points: points(verdict.cost) })}
            </b>
            <br />
            ${verdict.reason}`
        }
      </p>
      <ul class="estimates" aria-label=${_("The score to expect after each move")}>
        ${verdict.estimates.map(
          (one) => html`<li class=${classes("tag", one.name === name && "ruling")}>
            ${one.name} ≈ ${number(one.points)}
          </li>`,
        )}
      </ul>`
    }
  </div>`;
}
