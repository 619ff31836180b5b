// A Barbu deal being played.

import { html, useEffect, useState } from "../../vendor/preact.js";
import { buzz, complain, narrate, sound, useTitle } from "../../lib/alerts.js";
import { classes } from "../../lib/hooks.js";
import { _, points } from "../../lib/language.js";
import { Card, Fan } from "../../parts/card.js";
import { Dialog } from "../../parts/dialog.js";
import { Icon, IconButton } from "../../parts/icon.js";
import { ScoreGrid } from "../../parts/scores.js";
import { Advice, reviewLink, useHint } from "./hint.js";
import { DominoLayout } from "./domino.js";
import { Felt, Seat } from "./felt.js";
import { Hand } from "./hand.js";

/** @param {TableProps<BarbuView>} props */
export function BarbuTable({ scene, table, text, menu }) {
  const [dialog, setDialog] = useState("");
  const { state } = scene;
  const { view, legal, seat, players } = state;
  const contract = view.contract ? text.contracts[view.contract] : null;
  const myTurn = legal.length > 0;
  const calling = myTurn || Boolean(scene.scored && table.latest?.legal.length);
  useTurnAlert(calling, contract?.title ?? "Barbu");
  useEffect(
    () => sound(scene.gathering ? "take" : "card"),
    [view.hand_sizes.join(), scene.gathering],
  );

  /** @param {Omit<Move, "seat">} move */
  const play = (move) =>
    table.play({ ...move, seat: seat ?? 0 }).then(
      () => true,
      (error) => (complain(error), false),
    );
  const seatProps = { state, connected: table.presence.seats, taker: scene.taker };
  const { hint, ask, asking, dismiss } = useHint(state);
  const lastTrick = view.tricks?.taken.at(-1);
  const close = () => setDialog("");
  useEffect(close, [view.deals.length, scene.scored]);
  useEffect(() => {
    document.querySelector(".picker .gold")?.scrollIntoView({ block: "nearest" });
  }, [hint?.version]);

  return html`
    <header class="hud">
      ${menu}
      <div class="grow">
        <h1>
          ${contract?.title ?? _("Choosing the contract")} <small>
            ${view.deals.length + 1}/${view.deals_in_all}
          </small>
        </h1>
        <p>
          ${contract?.cost}
          ${
            view.rules.chooser_doubles &&
            view.chooser !== null &&
            html` <b>
              ${players[view.chooser]} ×2</b>`
          }
        </p>
      </div>
      <${IconButton} icon="grid" label=${_("Scores")} onClick=${() => setDialog("scores")} />
    </header>

    ${
      view.domino
        ? html`<div class="felt laying">
          <div class="seat-strip">
            ${players
              .map((_name, step) => ((seat ?? -1) + 1 + step) % players.length)
              .map((other) => other !== seat && html`<${Seat} ...${seatProps} seat=${other} />`)}
          </div>
          <div class="domino-room">
            <${DominoLayout} domino=${view.domino} rules=${view.rules} text=${text} />
          </div>
        </div>`
        : myTurn && view.step === "choosing"
          ? html`<${ContractPicker} legal=${legal} text=${text} hint=${hint} onChoose=${play} />`
          : html`<${Felt} scene=${scene} connected=${table.presence.seats}>
            ${
              view.contract &&
              !view.tricks?.current.length &&
              !view.tricks?.taken.length &&
              !scene.scored &&
              html`<div class="overture">
                <${Fan} cards=${contract?.emblem} />
                <p>${contract?.aim}
                </p>
              </div>`
            }
          <//>`
    }

    ${hint && html`<${Advice} hint=${hint} onClose=${dismiss} />`}
    <footer class=${classes("dock", myTurn && "my-turn")}>
      <div class="status-bar">
        ${seat !== null && html`<${Seat} ...${seatProps} seat=${seat} />`}
        <p class="status">${statusOf(scene)}</p>
        ${
          legal.some((move) => move.type === "pass") &&
          html`<button class="gold" onClick=${() => play({ type: "pass" })}>${_("Pass")}</button>`
        }
        ${
          state.hints &&
          seat !== null &&
          html`<${IconButton} icon="bulb" label=${_("Hint")} disabled=${!myTurn || asking}
            onClick=${ask} />`
        }
        ${
          view.tricks &&
          html`<${IconButton} icon="undo" label=${_("Last trick")} disabled=${!lastTrick}
            onClick=${() => setDialog("trick")} />`
        }
      </div>
      ${
        seat === null
          ? html`<p class="onlooker">${_("You are watching.")}</p>`
          : html`<${Hand} key=${view.deals.length} cards=${view.hand}
            playable=${myTurn && view.step === "playing" ? legal.flatMap((move) => move.card ?? []) : null}
            notes=${hint?.notes} suggested=${hint?.move.card}
            onPlay=${(/** @type {string} */ card) => play({ type: "play", card })} />`
      }
    </footer>

    ${
      scene.scored
        ? html`<${Dialog} key=${view.deals.length} title=${_("End of the deal")}
          onClose=${() => table.advance()}>
          <${Scores} state=${scene.scored} text=${text} fresh />
          <button class="primary large" autofocus onClick=${() => table.advance()}>
            ${calling ? _("Next deal: your turn") : _("Next deal")}
          </button>
        <//>`
        : dialog === "scores"
          ? html`<${Dialog} title=${_("Scores")} onClose=${close}>
            <${Scores} state=${state} text=${text} />
          <//>`
          : dialog === "trick" &&
            lastTrick &&
            html`<${LastTrick} trick=${lastTrick} players=${players} onClose=${close} />`
    }`;
}

/** @param {boolean} calling @param {string} title */
function useTurnAlert(calling, title) {
  useTitle(calling ? `▶ ${_("Your turn")}` : title);
  useEffect(() => {
    if (!calling) return;
    sound("turn");
    buzz([60, 60, 60]);
    narrate(_("Your turn"));
  }, [calling]);
}

/** @param {Scene<BarbuView>} scene */
function statusOf({ state, taker }) {
  const { view, legal, players } = state;
  if (taker !== undefined) {
    const cost = state.events.find((event) => event.type === "trick_taken")?.points;
    const facts = { name: players[taker], points: points(cost) };
    return cost ? _("{name} takes {points}", facts) : _("{name} takes the trick", facts);
  }
  if (view.to_act === null) return _("End of the deal");
  const name = players[view.to_act];
  if (view.step === "choosing")
    return legal.length ? _("Choose the contract") : _("{name} is choosing…", { name });
  if (!legal.length) return _("{name} is playing…", { name });
  if (view.domino?.after_ace) return _("An ace: lay again?");
  if (view.domino?.opening === null) return _("Lay any card to open");
  return legal[0].type === "pass" ? _("Nothing fits") : _("Your turn");
}

/**
 * @param {{ legal: Move[], text: TableText, hint: ReturnType<typeof useHint>["hint"],
 *   onChoose: (move: Move) => void }} props
 */
const ContractPicker = ({ legal, text, hint, onChoose }) => html`
  <div class="felt picker" role="group" aria-label=${_("Choose the contract")}>
    ${legal.map((move) => {
      const name = move.contract ?? "";
      return html`<button data-contract=${name}
        class=${classes(hint?.move.contract === name && "gold")} onClick=${() => onChoose(move)}>
        <${Fan} cards=${text.contracts[name].emblem} />
        <span><b>${text.contracts[name].title}</b>
          <small>${hint?.notes[name] ? `≈ ${hint.notes[name]}` : text.contracts[name].cost}</small></span>
      </button>`;
    })}
  </div>`;

/** @param {{ state: State<BarbuView>, text: TableText, fresh?: boolean }} props */
function Scores({ state, text, fresh }) {
  const { deals, scores, remaining } = state.view;
  const contracts = remaining.map((name) => text.contracts[name].title).join(", ");
  return html`<${ScoreGrid} players=${state.players} deals=${deals} totals=${scores} text=${text}
    fresh=${fresh} />
  ${
    deals.length > 0 &&
    html`<a class="button quiet" href=${reviewLink(state, deals.length - 1)}>
      <${Icon} name="search" />
      ${_("Review the last deal")}
    </a>`
  }
  ${
    !fresh &&
    remaining.length > 0 &&
    html`<small>${_("Still to play: {contracts}", { contracts })}</small>`
  }`;
}

/** @param {{ trick: Trick, players: string[], onClose: () => void }} props */
const LastTrick = ({ trick, players, onClose }) => html`
  <${Dialog} title=${_("Last trick")} onClose=${onClose}>
    <ol class="past-trick">
      ${trick.cards.map((card, place) => {
        const seat = (trick.leader + place) % players.length;
        return html`<li class=${classes(seat === trick.seat && "winning")}>
          <${Card} card=${card} />
          <bdi>${players[seat]}
          </bdi>
        </li>`;
      })}
    </ol>
    <p class="centred">
      ${_("{name} takes {points}", { name: players[trick.seat], points: points(trick.points) })}
    </p>
  <//>`;
