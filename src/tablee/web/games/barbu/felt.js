// The seats round the felt, and the trick between them.

import { html } from "../../vendor/preact.js";
import { classes } from "../../lib/hooks.js";
import { _, cards, number, ordinal, points } from "../../lib/language.js";
import { Card, Fan } from "../../parts/card.js";
import { Avatar } from "../../parts/icon.js";
import { toneOf } from "../../parts/scores.js";
import { DominoLayout } from "./domino.js";
import { stakeBetween } from "./doubles.js";

/** @typedef {{ scene: Scene<BarbuView>, text: TableText, connected: number[], isShared: boolean }} FeltProps */

/**
 * Where a seat is, from -1 to 1 across and down, `offset` places clockwise from the bottom one.
 * @param {number} offset @param {number} players
 */
function spot(offset, players) {
  if (offset === 0) return { x: 0, y: 1.25 };
  const onASide = Math.max(1, Math.floor(players / 3));
  const onTop = players - 1 - 2 * onASide;
  const lowest = onASide > 2 ? 0.95 : 0.62;
  const height = (/** @type {number} */ place) =>
    onASide === 1 ? (onTop ? -0.05 : -0.55) : lowest - ((lowest + 0.48) * place) / (onASide - 1);
  if (offset <= onASide) return { x: -1, y: height(offset - 1) };
  if (offset > onASide + onTop) return { x: 1, y: height(players - 1 - offset) };
  return { x: (offset - onASide - (onTop + 1) / 2) * (onTop > 2 ? 0.55 : 0.8), y: -1 };
}

/**
 * @param {{ state: State<BarbuView>, text: TableText, seat: number, connected: number[],
 *   taker?: number }} props
 */
export function Seat({ state, text, seat, connected, taker }) {
  const { view } = state;
  const { person, bot } = state.seats[seat];
  const place = (view.domino?.finished.indexOf(seat) ?? -1) + 1;
  const passed =
    view.domino?.turns.findLast((turn) => turn.seat === seat)?.type === "passed" &&
    view.to_act !== seat;
  const away = person && !bot && !connected.includes(seat);
  const taken = view.points[seat];
  const stake = stakeBetween(view.doubles, seat, state.seat);
  return html`<div
    class=${classes("seat", view.to_act === seat && "acting", taker === seat && "taking", away && "away")}>
    <${Avatar} seat=${seat} players=${state.players} bot=${bot} />
    <bdi class="name">${state.players[seat]}</bdi>
    <span key=${taken} class=${classes("taken", toneOf(taken, text))}>
      ${
        view.domino
          ? place
            ? ordinal(place)
            : cards(view.hand_sizes[seat])
          : html`<span aria-hidden="true">${number(taken)}
          </span>
          <span class="unseen">${points(taken)}
          </span>`
      }
    </span>
    ${stake && html`<span class="stake">${stake}</span>`}
    ${(passed || away) && html`<span class="bubble">${away ? _("away") : _("pass")}</span>`}
  </div>`;
}

/** In domino, the seats make way for the cards. @param {FeltProps} props */
export function DominoFelt({ scene: { state }, text, connected, isShared }) {
  const { players, view } = state;
  const seat = isShared ? null : state.seat;
  const others = players
    .map((_name, step) => ((seat ?? -1) + 1 + step) % players.length)
    .filter((other) => other !== seat);
  return html`<div class="felt laying">
    <div class="seat-strip">
      ${others.map(
        (other) =>
          html`<${Seat} state=${state} text=${text} seat=${other} connected=${connected} />`,
      )}
    </div>
    <div class="domino-room"><${DominoLayout} domino=${view.domino} text=${text} /></div>
  </div>`;
}

/** @param {FeltProps} props */
export function Felt({ scene, text, connected, isShared }) {
  const { state, taker, gathering } = scene;
  const players = state.players.length;
  const own = isShared ? null : state.seat;
  const offsetOf = (/** @type {number} */ seat) => (seat - (own ?? 0) + players) % players;
  const spotOf = (/** @type {number} */ seat) => spot(offsetOf(seat), players);
  const { tricks: trick, contract } = state.view;
  const crowd = players > 7 ? "throng" : players > 5 ? "crowd" : players > 4 ? "five" : "";
  return html`<div class="felt ${crowd}">
    ${state.players.map((_name, seat) => {
      const { x, y } = spotOf(seat);
      return (
        seat !== own &&
        html`<div class="spot" style=${{ "--x": x, "--y": Math.min(y, 1) }}>
          <${Seat} state=${state} text=${text} seat=${seat} connected=${connected} taker=${taker} />
        </div>`
      );
    })}
    <div class=${classes("trick", gathering && "gathering")} role="group" aria-label=${_("On the table")}>
      ${trick?.current.map((card, place) => {
        const seat = (trick.leader + place) % players;
        const angle = (2 * Math.PI * offsetOf(seat)) / players;
        const [from, to] = [spotOf(seat), spotOf(taker ?? seat)];
        const style = {
          "--x": -Math.sin(angle),
          "--y": Math.cos(angle),
          "--from-x": from.x,
          "--from-y": from.y,
          "--to-x": to.x,
          "--to-y": to.y,
          "--tilt": `${((card.charCodeAt(0) * 7 + place * 5) % 9) - 4}deg`,
        };
        return html`<div key=${`${trick.taken.length} ${place}`} style=${style}
          class=${classes(taker === seat && "winning")}>
          <span class="unseen">${state.players[seat]}</span><${Card} card=${card} />
        </div>`;
      })}
    </div>
    ${
      contract &&
      !trick?.current.length &&
      !trick?.taken.length &&
      html`<div class="overture"><${Fan} cards=${text.contracts[contract].emblem} /></div>`
    }
  </div>`;
}
