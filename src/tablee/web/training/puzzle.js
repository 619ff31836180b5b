// A position to solve, laid out as a table is.

import { html, useState } from "../vendor/preact.js";
import { DominoFelt, Felt } from "../games/barbu/felt.js";
import { Hand, isLong, twiceTip } from "../games/barbu/hand.js";
import { isSameMove } from "../games/barbu/hint.js";
import { PastTricks } from "../games/barbu/past-tricks.js";
import { withCard } from "../games/barbu/scenes.js";
import { Seat } from "../games/barbu/seat.js";
import { DoublesStrip, Heading, TermsDialog } from "../games/barbu/terms.js";
import { toast, useTitle } from "../lib/alerts.js";
import { sound } from "../lib/sound.js";
import { describeTable, useAnswer } from "../lib/api.js";
import { classes } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Faces } from "../parts/avatar.js";
import { IconButton } from "../parts/icon.js";
import { Loading } from "../parts/shell.js";
import { Up } from "./frame.js";

/**
 * `onFirstTry` hears whether the first answer was right. To be shown the answer is a miss.
 * @param {{ puzzle: Puzzle, title: string, count: string, up: string, onNext: () => void,
 *   onFirstTry?: (isRight: boolean) => void }} props
 */
export function PuzzleTable({ puzzle, title, count, up, onNext, onFirstTry }) {
  const { players, rules, answers, refusals, view: start } = puzzle;
  const [tried, setTried] = useState(/** @type {Answer | null} */ (null));
  const [isShown, setShown] = useState(false);
  const [dialog, setDialog] = useState("");
  const { value: text, error } = useAnswer(() => describeTable("barbu", players.length, rules), []);
  useTitle(title);
  if (!text) return html`<${Loading} error=${error} />`;

  const isSolved = Boolean(tried?.is_right);
  const view = tried?.is_right && start.tricks ? afterCard(start, tried.move) : start;
  const state = { players, view, seat: start.seat, seats: players.map(() => ({})) };
  const around = { scene: { state }, text, connected: [] };
  const cards = answers.flatMap(({ move }) => move.card ?? []);
  const Cards = view.domino ? DominoFelt : Felt;
  const close = () => setDialog("");

  /** @param {Answer} answer */
  function choose(answer, isOwn = true) {
    if (!tried) onFirstTry?.(isOwn && answer.is_right);
    sound(answer.is_right ? "take" : "card");
    setTried(answer);
    setShown(!isOwn);
    return answer.is_right;
  }
  /** @param {string} card */
  async function play(card) {
    const answer = answers.find(({ move }) => move.card === card);
    if (!isSolved && !answer) toast(refusals[card] ?? _("Answer with one of the buttons."));
    return !isSolved && Boolean(answer && choose(answer));
  }

  const table = html`<main class="table barbu puzzle">
    <div class="top-bars">
      <header class="hud">
        <${Up} path=${up} />
        <${Heading} state=${state} text=${text} count=${count} onOpen=${() => setDialog("terms")} />
        <${IconButton} icon="trick" label=${_("Earlier tricks")}
          disabled=${!view.tricks?.taken.length} onClick=${() => setDialog("tricks")} />
      </header>
      <${DoublesStrip} state=${state} onOpen=${() => setDialog("terms")} />
    </div>
    <${Cards} ...${around} own=${start.seat} />
    <div class=${classes("advice", tried && (isSolved ? "right" : "wrong"))} role="status">
      <p tabindex="0" key=${tried?.name}>
        ${tried ? html`<b>${verdictOn(tried, isShown)}</b> ${tried.text}` : puzzle.question}
        ${tried && !isSolved && html`<small>${puzzle.question}</small>`}
      </p>
    </div>
    <footer class=${classes("dock", !isSolved && "my-turn")}>
      <div class="status-bar">
        <${Seat} ...${around} seat=${start.seat} />
        <div class="status">
          ${
            isSolved
              ? html`<button key="next" class="gold" onClick=${onNext}>${_("Next")}</button>`
              : html`<${OtherMoves} answers=${answers} legal=${start.legal} onChoose=${choose} />`
          }
        </div>
        <${IconButton} icon="bulb" label=${_("Show me the answer")} disabled=${isSolved}
          onClick=${() => choose(answers[0], false)} />
      </div>
      <div class=${classes("holding seated", isLong(start.hand.length) && "long")}>
        <${Hand} key=${isShown} cards=${view.hand} playable=${isSolved || !cards.length ? null : cards}
          suggested=${isSolved && tried?.move.card} isRevealed=${false} onPlay=${play} />
      </div>
    </footer>
    ${dialog === "terms" && html`<${TermsDialog} state=${state} text=${text} onClose=${close} />`}
    ${
      dialog === "tricks" &&
      html`<${PastTricks} title=${_("Earlier tricks")} tricks=${view.tricks?.taken} players=${players}
        onClose=${close} />`
    }
  </main>`;
  return html`<${Faces.Provider} value=${puzzle.faces}>${table}<//>`;
}

/** @param {BarbuView} view @param {Move} move */
const afterCard = (view, move) => ({ ...withCard(view, move), to_act: null });

/** @param {Answer} answer @param {boolean} isShown */
function verdictOn({ name: move, is_right }, isShown) {
  if (isShown) return _("Best: {move}.", { move });
  return is_right ? _("{move}: well played.", { move }) : _("{move}: you can do better.", { move });
}

/**
 * Those that are not cards, in the game's own order, which does not give the answer away.
 * @param {{ answers: Answer[], legal: Move[], onChoose: (answer: Answer) => void }} props
 */
function OtherMoves({ answers, legal, onChoose }) {
  const others = legal
    .filter((move) => !move.card)
    .flatMap((move) => answers.filter((one) => isSameMove(one.move, move)));
  if (!others.length) return twiceTip();
  return others.map(
    (one) => html`<button class="gold" onClick=${() => onChoose(one)}>${one.name}</button>`,
  );
}
