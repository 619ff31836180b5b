// The deal to come, and the form for it or for a correction.

import { html } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { Card, EMBLEMS, Fan } from "../parts/card.js";
import { Dialog } from "../parts/dialog.js";
import { Avatar, Icon } from "../parts/icon.js";
import { Entry, whatIsWrong } from "./entry.js";

/** @typedef {{ sheet: import("./client.js").SheetClient, state: SheetState, text: TableText }} Props */

/**
 * Who does what next, allowing for the deals that still wait to be sent.
 * @param {Props["sheet"]} sheet @param {SheetState} state @returns {Turn & { number: number }}
 */
function nextTurn(sheet, state) {
  const unsent = sheet.outbox.flatMap((edit) =>
    edit.tally && edit.index === undefined ? edit.tally.contract : [],
  );
  const size = state.turns.length;
  const turn = state.turns[unsent.length % size];
  const taken = unsent.filter(
    (_name, place) =>
      state.rules.order !== "chosen-by-all" || place % size === unsent.length % size,
  );
  return {
    ...turn,
    remaining: turn.remaining.filter((name) => !taken.includes(name)),
    number: state.deals.length + unsent.length + 1,
  };
}

/** @param {Props} props */
export function NextDeal({ sheet, state, text }) {
  const { dealer, chooser, leader, remaining, number } = nextTurn(sheet, state);
  if (!remaining.length) return null;
  /** @type {[string, number | null][]} */
  const roles = [
    [_("deals"), dealer],
    [_("chooses"), chooser],
    [_("leads"), leader],
  ];
  const offered = chooser === null ? remaining.slice(0, 1) : remaining;
  const titles = (/** @type {string[]} */ names) =>
    names.map((name) => text.contracts[name].title).join(", ");
  /** @param {string} contract */
  const begin = (contract) => (sheet.draft = { revision: sheet.revision, tally: { contract } });

  return html`<section class="panel stack next-deal">
    <h2>${_("Deal {n} of {all}", { n: number, all: state.deals_in_all })}</h2>
    <ul class="roles">
      ${roles.map(
        ([role, seat]) =>
          seat !== null &&
          html`<li>
            <${Avatar} seat=${seat} name=${state.players[seat]} />
            <span><b><bdi>${state.players[seat]}</bdi></b><small>${role}</small>
            </span>
          </li>`,
      )}
    </ul>
    ${
      number === 1 &&
      text.left_out.length > 0 &&
      html`<div class="left-out">
        <b>${_("Leave out")}
        </b>
        ${text.left_out.map((card) => html`<${Card} card=${card} />`)}
      </div>`
    }
    <div class="contracts">
      ${offered.map((name) => {
        const { title, cost } = text.contracts[name];
        const content = html`<${Fan} cards=${EMBLEMS[name]} />
        <span class="grow"><b>${title}</b><small>${cost}</small>
        </span>`;
        return state.writable
          ? html`<button class=${offered.length === 1 ? "primary" : ""} data-contract=${name}
            onClick=${() => begin(name)}>
            ${content}
            <${Icon} name="pencil" />
          </button>`
          : html`<div>${content}</div>`;
      })}
    </div>
    ${
      chooser === null &&
      remaining.length > 1 &&
      html`<small>
        ${_("Still to play: {contracts}", { contracts: titles(remaining.slice(1)) })}
      </small>`
    }
    ${
      state.rules.order === "chosen-by-all" &&
      html`<details>
        <summary><b>${_("What each has left to choose")}</b></summary>
        ${state.turns.map(
          (turn) => html`<p>
            <b><bdi>${state.players[turn.chooser ?? 0]}</bdi>
            </b>
            <small>${titles(turn.remaining) || "–"}
            </small>
          </p>`,
        )}
      </details>`
    }
  </section>`;
}

/** @param {Props & { draft: Draft }} props */
export function DealForm({ sheet, state, text, draft }) {
  const { tally, index, revision } = draft;
  const stock = state.stock[tally.contract];
  const wrong = whatIsWrong(tally, stock, state.players.length);
  const offered = index === undefined ? [] : [...new Set(state.entered[index]?.on_offer)];
  const close = () => (sheet.draft = null);
  /** @param {Tally} changed */
  const change = (changed) => (sheet.draft = { index, revision, tally: changed });
  /** @param {Omit<Edit, "id" | "revision">} edit */
  const send = (edit) => (sheet.send(edit, revision), close());

  return html`<${Dialog} title=${text.contracts[tally.contract].title} onClose=${close} firm>
    ${
      offered.length > 1 &&
      html`<div class="chips" role="group" aria-label=${_("Contract")}>
        ${offered.map(
          (contract) => html`<button aria-pressed=${contract === tally.contract}
            onClick=${() => contract !== tally.contract && change({ contract })}>
            ${text.contracts[contract].title}
          </button>`,
        )}
      </div>`
    }
    <${Entry} tally=${tally} stock=${stock} players=${state.players} onChange=${change} />
    <div class="stack submit">
      <p role="status" class=${draft.problem || wrong ? "notice" : "unseen"}>${draft.problem || wrong}</p>
      <div class="buttons">
        ${
          index !== undefined &&
          html`<button class="danger" onClick=${() => send({ action: "remove", index })}>
            <${Icon} name="trash" />
            ${_("Remove")}
          </button>`
        }
        <button class="primary" disabled=${Boolean(wrong)}
          onClick=${() => send({ action: "enter", index, tally })}>
          <${Icon} name="check" />${_("Write it down")}
        </button>
      </div>
    </div>
  <//>`;
}
