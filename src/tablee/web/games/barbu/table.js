// A Barbu deal being played.

import { html, useEffect, useState } from "../../vendor/preact.js";
import { buzz, narrate, sound, useTitle } from "../../lib/alerts.js";
import { classes, useAction } from "../../lib/hooks.js";
import { _, points } from "../../lib/language.js";
import { onFirstTap } from "../../lib/taps.js";
import { Card } from "../../parts/card.js";
import { Dialog } from "../../parts/dialog.js";
import { IconButton } from "../../parts/icon.js";
import { Doubling } from "./doubling.js";
import { DominoFelt, Felt, Seat } from "./felt.js";
import { Hand } from "./hand.js";
import { Advice, noteOn, useHint } from "./hint.js";
import { ContractPicker, Naming, namingQuestion } from "./naming.js";
import { usePlaying } from "./playing.js";
import { ScoresDialog } from "./scoresheet.js";
import { Aim, DoublesStrip, Heading, TermsDialog } from "./terms.js";

/** @param {TableProps<BarbuView>} props */
export function BarbuTable({ scene, table, text, menu }) {
  const [dialog, setDialog] = useState("");
  const { state, scored } = scene;
  const { view, legal, seat, players } = state;
  const deal = view.deals.length;
  const myTurn = legal.length > 0;
  const myCard = myTurn && view.step === "playing";
  const calling = myTurn || Boolean(scored && table.latest?.legal.length);
  useTurnAlert(calling, view.contract ? text.contracts[view.contract].title : "Barbu");
  useEffect(
    () => sound(scene.gathering ? "take" : "card"),
    [view.hand_sizes.join(), scene.gathering],
  );

  const { play, waiting } = usePlaying(state, table);
  const [takingBack, run] = useAction();
  const connected = table.presence.seats;
  const { hint, ask, asking, dismiss } = useHint(state);
  const lastTrick = view.tricks?.taken.at(-1);
  const close = () => setDialog("");
  useEffect(close, [deal, scored]);
  useEffect(() => {
    document.querySelector(".felt .advised")?.scrollIntoView({ block: "nearest" });
  }, [hint?.version]);
  const props = { state, text };

  function middle() {
    if (view.step === "doubling")
      return html`<${Doubling} key=${deal} state=${state} table=${table} hint=${hint} />`;
    if (myTurn && !myCard) {
      const Picker = view.step === "choosing" ? ContractPicker : Naming;
      return html`<${Picker} legal=${legal} text=${text} hint=${hint} onChoose=${play} />`;
    }
    const Cards = view.domino ? DominoFelt : Felt;
    return html`<${Cards} scene=${scene} text=${text} connected=${connected} />`;
  }

  function openDialog() {
    if (scored) {
      return html`<${ScoresDialog} key="end ${deal}" state=${scored} text=${text}
        onward=${onwardFrom(scored, calling)} onClose=${() => table.advance()} />`;
    }
    if (dialog === "scores") return html`<${ScoresDialog} ...${props} onClose=${close} />`;
    if (dialog === "terms") return html`<${TermsDialog} ...${props} onClose=${close} />`;
    if (dialog === "trick" && lastTrick)
      return html`<${LastTrick} trick=${lastTrick} players=${players} onClose=${close} />`;
    return null;
  }

  return html`
    <header class="hud">
      ${menu}
      <${Heading} ...${props} onOpen=${() => setDialog("terms")} />
      <${IconButton} icon="grid" label=${_("Scores")} onClick=${() => setDialog("scores")} />
    </header>
    <${DoublesStrip} ...${props} onOpen=${() => setDialog("terms")} />
    <${Aim} key="aim ${deal}" ...${props} />
    ${middle()}
    ${hint && html`<${Advice} hint=${hint} text=${text} onClose=${dismiss} />`}
    <footer class=${classes("dock", myTurn && "my-turn")}>
      <div class="status-bar">
        ${
          seat !== null &&
          html`<${Seat} ...${props} seat=${seat} connected=${connected} taker=${scene.taker} />`
        }
        <p class="status">${waiting ? _("Waiting for the network…") : statusOf(scene)}</p>
        ${
          myCard &&
          legal.some((move) => move.type === "pass") &&
          html`<button class="gold" onClick=${() => play({ type: "pass" })}>${_("Pass")}</button>`
        }
        ${
          state.one_device &&
          table.seats.length === 1 &&
          html`<${IconButton} icon="undo" label=${_("Take my move back")}
            disabled=${!state.may_take_back || takingBack || Boolean(waiting)}
            onClick=${onFirstTap(() => run(() => table.takeBack()))} />`
        }
        ${
          state.hints &&
          seat !== null &&
          html`<${IconButton} icon="bulb" label=${_("Hint")} disabled=${!myTurn || asking}
            onClick=${ask} />`
        }
        ${
          view.tricks &&
          html`<${IconButton} icon="trick" label=${_("Last trick")} disabled=${!lastTrick}
            onClick=${() => setDialog("trick")} />`
        }
      </div>
      ${
        seat === null
          ? html`<p class="onlooker">${_("You are watching.")}</p>`
          : html`<${Hand} key=${deal} cards=${view.hand}
            playable=${myCard ? legal.flatMap((move) => move.card ?? []) : null}
            notes=${Object.fromEntries(legal.map((move) => [move.card, noteOn(hint, move)]))}
            suggested=${hint?.move.card} waiting=${waiting?.card}
            onPlay=${(/** @type {string} */ card) => play({ type: "play", card })} />`
      }
    </footer>
    ${openDialog()}`;
}

/** @param {State} scored @param {boolean} calling */
function onwardFrom(scored, calling) {
  if (scored.status === "ended") return _("See the results");
  return calling ? _("Next deal: your turn") : _("Next deal");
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
  if (view.step === "naming")
    return legal.length ? namingQuestion(legal) : _("{name} is choosing…", { name });
  if (view.step === "doubling")
    return legal.length ? _("Whom do you double?") : _("{name} may double…", { name });
  if (!legal.length) return _("{name} is playing…", { name });
  if (view.domino?.after_ace) return _("An ace: lay again?");
  if (view.domino?.opening === null) return _("Lay any card to open");
  return legal[0].type === "pass" ? _("Nothing fits") : _("Your turn");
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
