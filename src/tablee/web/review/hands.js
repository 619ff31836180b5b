// The hands of a deal that is being entered: tapped in, typed or pasted.

import { html, useState } from "../vendor/preact.js";
import { clearToast, toast } from "../lib/alerts.js";
import { api } from "../lib/api.js";
import { useAttempt, useLatest } from "../lib/hooks.js";
import { _, language } from "../lib/language.js";
import { cardName } from "../parts/card.js";
import { Form } from "../parts/fields.js";
import { Alert } from "../parts/shell.js";
import { CardGrid, copiesOf } from "./card-grid.js";

const MOST_TYPED = 10_000; // characters

/**
 * What stays of the hands under other rules, whose pack may be smaller.
 * @param {string[][]} hands @param {string[]} pack @param {number} size
 */
export function fitted(hands, pack, size) {
  const left = [...pack];
  /** @param {string} card */
  const take = (card) => left.includes(card) && left.splice(left.indexOf(card), 1);
  return hands.map((hand) => hand.filter(take).slice(0, size));
}

/** @param {{ position: BoardPosition, pack: string[], own: number, onChange: (hands: string[][]) => void }} props */
export function Hands({ position, pack, own, onChange }) {
  const { players, hands } = position;
  const [seat, setSeat] = useState(own);
  const hand = hands[seat];
  const size = Math.floor(pack.length / hands.length);
  /** @param {string[]} cards */
  function setHand(cards) {
    clearToast();
    onChange(hands.map((old, one) => (one === seat ? cards : old)));
  }

  /**
   * With two decks, a second tap adds the second copy, and a third takes both out.
   * @param {string} card
   */
  function pick(card) {
    const isFree = copiesOf(hands.flat(), card) < copiesOf(pack, card);
    if (isFree && hand.length < size) return setHand([...hand, card]);
    if (hand.includes(card)) return setHand(hand.filter((one) => one !== card));
    if (isFree)
      return toast(_("This hand already has its {n} cards. Take one out first.", { n: size }));
    const name = players[hands.findIndex((other) => other.includes(card))];
    toast(_("{name} already has this card: {card}.", { name, card: cardName(card) }));
  }

  return html`<section class="panel stack hands">
    <h2>${seat === own ? _("Your hand ({name})", { name: players[seat] }) : _("Hand of {name}", { name: players[seat] })}</h2>
    <${CardGrid} pack=${pack} gone=${hands.flat()} chosen=${hand} onPick=${pick} />
    <fieldset>
      <legend>${_("The other hands are optional")}</legend>
      <div class="chips">
        ${players.map(
          (name, one) => html`<button aria-pressed=${one === seat} onClick=${() => setSeat(one)}>
            <bdi>${name}</bdi> ${hands[one].length}/${size}
          </button>`,
        )}
      </div>
    </fieldset>
    <${Typing} key=${seat} position=${position} seat=${seat} onChange=${onChange} />
    ${hand.length > 0 && html`<button class="quiet" onClick=${() => setHand([])}>${_("Clear this hand")}</button>`}
  </section>`;
}

/** @param {{ position: BoardPosition, seat: number, onChange: (hands: string[][]) => void }} props */
function Typing({ position, seat, onChange }) {
  const [text, setText] = useState("");
  const { run, problem } = useAttempt();
  const latest = useLatest(onChange);
  async function read() {
    const hands = await api("POST", "/board/hands", { position, seat, text });
    latest.current?.(hands);
    setText("");
  }
  return html`<${Form} onSubmit=${() => run(read)}>
    <div class="row typing">
      <label class="field grow">
        <b>${_("Or type a hand, or paste a PBN deal")}</b>
        <input type="text" maxlength=${MOST_TYPED} autocomplete="off" autocapitalize="characters" spellcheck=${false}
          placeholder=${language === "fr" ? "AR76.1092.D4.V853" : "AK76.T92.Q4.J853"} value=${text}
          onInput=${(/** @type {Typed} */ event) => setText(event.currentTarget.value)} />
      </label>
      <button disabled=${!text.trim()}>${_("Read it")}</button>
    </div>
    <${Alert} text=${problem} />
  <//>`;
}
