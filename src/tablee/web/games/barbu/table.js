// A Barbu deal being played.

import { html, useEffect, useState } from "../../vendor/preact.js";
import { buzz, narrate, useTitle } from "../../lib/alerts.js";
import { sound } from "../../lib/sound.js";
import { _ } from "../../lib/language.js";
import { IconButton } from "../../parts/icon.js";
import { Dock } from "./dock.js";
import { Doubling } from "./doubling.js";
import { DominoFelt, Felt, SeatsAbove } from "./felt.js";
import { passTo } from "./handover.js";
import { Advice, useHint } from "./hint.js";
import { ContractPicker, Naming } from "./naming.js";
import { PastTricks } from "./past-tricks.js";
import { useForcedMoves, usePlaying } from "./playing.js";
import { ScoresDialog } from "./scoresheet.js";
import { useSharing } from "./sharing.js";
import { Aim, DoublesStrip, Heading, TermsDialog } from "./terms.js";

/** @param {TableProps<BarbuView>} props */
export function BarbuTable({ scene: heard, table, text, menu }) {
  const [dialog, setDialog] = useState("");
  const sharing = useSharing(heard, table);
  const { scene, awaited } = sharing;
  const { state, scored } = scene;
  const { view, legal, seat, players } = state;
  const deal = view.deals.length;
  const myTurn = legal.length > 0;
  const calling = !table.isShared && (myTurn || Boolean(scored && table.latest?.legal.length));
  const call = awaited !== null ? passTo(players[awaited]) : calling ? _("Your turn") : "";
  useCall(call, view.contract ? text.contracts[view.contract].title : "Barbu");
  useSounds(scene);

  const playing = usePlaying(state, table);
  useForcedMoves(sharing.mover ?? state, table);
  const connected = table.presence.seats;
  const coach = useHint(state, table);
  const { hint } = coach;
  const lastTrick = view.tricks?.taken.at(-1);
  const close = () => setDialog("");
  useEffect(close, [deal, scored]);
  useEffect(() => {
    document.querySelector(".felt .advised")?.scrollIntoView({ block: "nearest" });
  }, [hint?.version]);
  const props = { state, text };

  function middle() {
    if (view.step === "doubling")
      return html`<${Doubling} key="${deal} ${seat}" state=${state} table=${table} coach=${coach} />`;
    const around = { scene, text, connected, own: table.isShared ? null : seat };
    const choice = { legal, text, hint, onChoose: playing.play };
    if (myTurn && view.step === "choosing")
      return html`<${SeatsAbove} ...${around}><${ContractPicker} ...${choice} /><//>`;
    if (myTurn && view.step === "naming") return html`<${Naming} ...${choice} />`;
    return html`<${view.domino ? DominoFelt : Felt} ...${around} />`;
  }

  function openDialog() {
    if (scored) {
      return html`<${ScoresDialog} key="end ${deal}" state=${{ ...scored, seat }} text=${text}
        onward=${onwardFrom(scored, calling)} onClose=${() => table.advance()} />`;
    }
    if (dialog === "scores") return html`<${ScoresDialog} ...${props} onClose=${close} />`;
    if (dialog === "terms") return html`<${TermsDialog} ...${props} onClose=${close} />`;
    if (dialog === "trick" && lastTrick) {
      return html`<${PastTricks} title=${_("Last trick")} tricks=${[lastTrick]} players=${players}
        onClose=${close} />`;
    }
    return null;
  }

  return html`
    <div class="top-bars">
      <header class="hud">
        ${menu}
        <${Heading} ...${props} onOpen=${() => setDialog("terms")} />
        <${IconButton} icon="grid" label=${_("Scores")} onClick=${() => setDialog("scores")} />
      </header>
      <${DoublesStrip} ...${props} onOpen=${() => setDialog("terms")} />
    </div>
    <${Aim} key="aim ${deal}" ...${props} />
    ${middle()}
    ${hint && html`<${Advice} hint=${hint} players=${state.players} onClose=${coach.dismiss} />`}
    <${Dock} sharing=${sharing} table=${table} text=${text} playing=${playing} coach=${coach}
      onLastTrick=${() => setDialog("trick")} />
    ${openDialog()}`;
}

/** @param {State} scored @param {boolean} calling */
function onwardFrom(scored, calling) {
  if (scored.status === "ended") return _("See the results");
  return calling ? _("Next deal: your turn") : _("Next deal");
}

/**
 * Sounds depend only on what everyone sees, so they give no card away.
 * @param {Scene<BarbuView>} scene
 */
function useSounds({ state: { view }, gathering, moment }) {
  const isUnplayed =
    !view.tricks?.current.length && !view.tricks?.taken.length && !view.domino?.turns.length;
  useEffect(
    () => sound(isUnplayed ? "shuffle" : "card"),
    [view.hand_sizes.join(), view.deals.length],
  );
  useEffect(() => {
    if (gathering) sound("take");
  }, [gathering]);
  useEffect(() => {
    if (moment) sound(moment === "barbu" ? "barbu" : "marvel");
  }, [moment]);
}

/** Calls a player to the device, unless `call` is empty. @param {string} call @param {string} title */
function useCall(call, title) {
  useTitle(call ? `▶ ${call}` : title);
  useEffect(() => {
    if (!call) return;
    sound("turn");
    buzz([60, 60, 60]);
    narrate(call);
  }, [call]);
}
