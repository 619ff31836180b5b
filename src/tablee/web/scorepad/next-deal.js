// The deal to come, and the form for it or for a correction.

import { html } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { Card, Fan } from "../parts/card.js";
import { Dialog } from "../parts/dialog.js";
import { Avatar, Icon } from "../parts/icon.js";
import { Entry, whatIsWrong } from "./entry.js";

/** @typedef {{ sheet: import("./client.js").SheetClient, state: SheetState, text: TableText }} Props */

/**
 * Who does what next, allowing for the deals that still wait to be sent.
 * @param {Props["sheet"]} sheet @param {SheetState} state
 */
function nextTurn(sheet, state) {
  const unsent = sheet.outbox.flatMap((edit) =>
    edit.tally && edit.index === undefined ? edit.tally.contract : [],
  );
  const turns = state.to_come.map((place) => state.turns[place]);
  const turn = turns[unsent.length];
  if (!turn) return null;
  const taken = unsent.filter((_name, deal) => turns[deal].list_number === turn.list_number);
  return {
    ...turn,
    remaining: turn.remaining.filter((name) => !taken.includes(name)),
    number: state.deals.length + unsent.length + 1,
  };
}

/** @param {Props} props */
export function NextDeal({ sheet, state, text }) {
  const next = nextTurn(sheet, state);
  if (!next?.remaining.length) return null;
  const { dealer, chooser, leader, remaining, number } = next;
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
        const { title, cost, emblem } = text.contracts[name];
        const content = html`<${Fan} cards=${emblem} />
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
      chooser !== null &&
      state.turns[0].list_number !== state.turns[1].list_number &&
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
  const contract = text.contracts[tally.contract];
  const wrong = whatIsWrong(tally, contract, state.players.length);
  const offered = index === undefined ? [] : [...new Set(state.entered[index]?.on_offer)];
  const close = () => (sheet.draft = null);
  /** @param {Tally} changed */
  const change = (changed) => (sheet.draft = { index, revision, tally: changed });
  /** @param {Omit<Edit, "id" | "revision">} edit */
  const send = (edit) => (sheet.send(edit, revision), close());

  return html`<${Dialog} title=${contract.title} onClose=${close} firm>
    ${
      offered.length > 1 &&
      html`<div class="chips" role="group" aria-label=${_("Contract")}>
        ${offered.map(
          (name) => html`<button aria-pressed=${name === tally.contract}
            onClick=${() => name !== tally.contract && change({ contract: name })}>
            ${text.contracts[name].title}
          </button>`,
        )}
      </div>`
    }
    <${Entry} tally=${tally} contract=${contract} players=${state.players} onChange=${change} />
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
