// The seats round the felt, and the cards between them.

import { html } from "../../vendor/preact.js";
import { classes, clockwise, range, useIsRoomy } from "../../lib/hooks.js";
import { _ } from "../../lib/language.js";
import { Card } from "../../parts/card.js";
import { DominoLayout } from "./domino.js";
import { BarbuMoment } from "./moment.js";
import { Seat } from "./seat.js";

/**
 * The `own` seat is at the bottom, and is drawn beside its hand instead. A shared device has none,
 * so that the seats stay where they are as it goes round.
 * @typedef {{ scene: Scene<BarbuView>, text: TableText, connected: number[], own: number | null }} FeltProps
 */

const MOST_IN_A_ROW = 5;
const COLUMNS = 2 * MOST_IN_A_ROW; // a seat takes two, so that any row can be centred

/**
 * Where a seat is, `offset` places clockwise from the bottom one. `x` counts columns from the
 * middle, and `y` is -1 on the far side and 1 on the near one. Over four players sit in two rows.
 * @param {number} offset @param {number} players
 */
function spot(offset, players) {
  if (players <= 4) {
    if (offset === 1) return { side: "left", x: -3, y: 0 };
    if (offset === players - 1) return { side: "right", x: 3, y: 0 };
    return offset === 0 ? { side: "near", x: 0, y: 1 } : { side: "far", x: 0, y: -1 };
  }
  const neighbours = players > 8 ? 2 : 1; // on either hand, in the near row
  if (offset <= neighbours) return { side: "near", x: -2 * offset, y: 1 };
  if (players - offset <= neighbours) return { side: "near", x: 2 * (players - offset), y: 1 };
  return { side: "far", x: 2 * offset - players, y: -1 };
}

/**
 * The seats in rows along the top, where they make way for something else.
 * @param {FeltProps & { children: unknown }} props
 */
export function SeatsAbove({ scene, text, connected, own, children }) {
  const { players } = scene.state;
  const others = clockwise(own ?? 0, players.length).filter((seat) => seat !== own);
  const rows = Math.ceil(others.length / MOST_IN_A_ROW);
  return html`<div class=${classes("felt laying", others.length < MOST_IN_A_ROW && "few")}>
    <div class="seat-rows" style=${{ "--across": Math.ceil(others.length / rows) }}>
      ${others.map(
        (seat) => html`<${Seat} scene=${scene} text=${text} seat=${seat} connected=${connected} />`,
      )}
    </div>
    ${children}
  </div>`;
}

/** @param {FeltProps} props */
export const DominoFelt = (props) => html`<${SeatsAbove} ...${props}>
  <div class="domino-room"><${DominoLayout} domino=${props.scene.state.view.domino} text=${props.text} /></div>
<//>`;

/** Each card of the trick lies in front of whoever played it. @param {FeltProps} props */
export function Felt({ scene, text, connected, own }) {
  const { state, taker, gathering } = scene;
  const players = state.players.length;
  const trick = state.view.tricks;
  const isRoomy = useIsRoomy();
  const bold = players > 4 && !isRoomy;
  /** @param {number} seat */
  const spotOf = (seat) => spot((seat - (own ?? 0) + players) % players, players);

  /** @param {number} turn From the leader's, so that the trick is read out in order. */
  function place(turn) {
    const seat = ((trick?.leader ?? 0) + turn) % players;
    const card = trick?.current[turn];
    const from = spotOf(seat);
    const to = spotOf(taker ?? seat);
    const style = {
      "--column": COLUMNS / 2 + from.x,
      "--x": from.x,
      "--y": from.y,
      "--to-x": to.x,
      "--to-y": to.y,
      "--tilt": `${(((trick?.taken.length ?? 0) * 3 + seat * 2) % 5) - 2}deg`,
    };
    return html`<div key=${seat} class="berth on-${from.side}" style=${style}>
      ${
        seat === own
          ? card && html`<span class="unseen">${state.players[seat]}</span>`
          : html`<${Seat} scene=${scene} text=${text} seat=${seat} connected=${connected} />`
      }
      <div class="played">
        ${
          card &&
          html`<div key=${trick.taken.length} class=${classes("flight", taker === seat && "winning")}>
            <${Card} card=${card} bold=${bold} />
          </div>`
        }
      </div>
    </div>`;
  }

  return html`<div class="felt">
    <div role="group"
      class=${classes("trick", players <= 4 && "few", own === null && "all-round", gathering && "gathering")}
      aria-label=${_("On the table")}>
      ${range(players).map(place)}
    </div>
    ${scene.moment && html`<${BarbuMoment} scene=${scene} />`}
  </div>`;
}
