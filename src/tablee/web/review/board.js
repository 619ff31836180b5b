// One position of a reviewed deal, with every hand open.

import { html } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { points } from "../lib/language.js";
import { DominoLayout } from "../games/barbu/domino.js";
import { doublesInShort } from "../games/barbu/doubles.js";
import { Named } from "../games/barbu/naming.js";
import { Card, Tile } from "../parts/card.js";
import { Avatar } from "../parts/avatar.js";

/**
 * The position before the step's move, or else the deal's `end`.
 * @param {{ step: Step, end: DealEnd | null, players: string[], text: TableText }} props
 */
export function Board({ step, end, players, text }) {
  const { move, verdict, trumps, opening } = step;
  const { hands, trick, domino, doubles } = end ?? step;
  const tally = end ? end.report.seats.map((one) => one.score) : step.points;
  const best = verdict?.estimates.filter((one) => one.cost === 0).map((one) => one.move.card);
  /** @param {string} card */
  const marks = (card) =>
    classes(card === move.card && "was-played", best?.includes(card) && "best");
  return html`<div class="board">
    ${
      (trumps || opening || doubles.length > 0) &&
      html`<div class="terms">
        <${Named} trumps=${trumps} opening=${opening} />
        <p class="grow" tabindex=${doubles.length ? 0 : null}>${doublesInShort(doubles, players)}</p>
      </div>`
    }
    ${players.map((name, seat) => {
      const acting = !end && seat === move.seat;
      const played = trick?.cards[(seat - trick.leader + players.length) % players.length];
      return html`<div class=${classes("open-hand", acting && "acting")}>
        <p>
          <${Avatar} seat=${seat} players=${players} />
          <bdi class="grow">${name}</bdi>
          ${points(tally[seat])}
        </p>
        <div class="tiles">
          ${hands[seat].map(
            (card) => html`<span class=${classes(acting && marks(card))}>
              <${Tile} card=${card} />
            </span>`,
          )}
        </div>
        ${
          trick &&
          html`<div class="on-table">
            ${played && html`<${Card} key=${played} card=${played} bold />`}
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
