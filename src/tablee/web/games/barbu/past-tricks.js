// Tricks that have been taken.

import { html } from "../../vendor/preact.js";
import { classes } from "../../lib/hooks.js";
import { _, points } from "../../lib/language.js";
import { Card } from "../../parts/card.js";
import { Dialog } from "../../parts/dialog.js";

/** @param {{ title: string, tricks: TrickTaken[], players: string[], onClose: () => void }} props */
export const PastTricks = ({ title, tricks, players, onClose }) => html`
  <${Dialog} title=${title} onClose=${onClose}>
    ${tricks.map(
      (trick) => html`<ol class="past-trick">
        ${trick.cards.map((card, place) => {
          const seat = (trick.leader + place) % players.length;
          return html`<li class=${classes(seat === trick.seat && "winning")}>
            <${Card} card=${card} />
            <bdi>${players[seat]}</bdi>
          </li>`;
        })}
      </ol>
      <p class="centred">
        ${_("{name} takes {points}", { name: players[trick.seat], points: points(trick.points) })}
      </p>`,
    )}
  <//>`;
