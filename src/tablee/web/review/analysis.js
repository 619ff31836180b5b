// One deal as a hand record: the table at any moment, the coach beside it, its tricks and its graph.

import { html, useState } from "../vendor/preact.js";
import { isSameMove } from "../games/barbu/hint.js";
import { linkTo } from "../lib/address.js";
import { describeTable, useAnswer } from "../lib/api.js";
import { ARROWS, useKeys } from "../lib/keys.js";
import { _ } from "../lib/language.js";
import { Select } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Alert, Pending } from "../parts/shell.js";
import { END } from "./address.js";
import { ask, isWhole } from "./asking.js";
import { Diagram } from "./diagram.js";
import { Entry, useEntry } from "./entry.js";
import { Progress, useVerdicts } from "./graph.js";
import { LineBar, branched, useExpertsMoves, withLine } from "./line.js";
import { SendDialog } from "./send.js";
import { HandRecord } from "./tricks.js";
import { Coaching, Outcome } from "./verdicts.js";

/**
 * @typedef {import("./asking.js").Shown} Shown
 * @typedef {object} Props
 * @property {BoardPosition} game The deal as it was played, without any line.
 * @property {import("./place.js").Navigation} navigation
 * @property {unknown} picker
 * @property {number | null} [bottom] The seat at the bottom, if it is not the one that is judged.
 * @property {(position: BoardPosition, move: number) => void} [onEnter] If its moves can be changed.
 * @property {(move: number, seat: number, isOver: boolean) => unknown} [actions]
 */

/** A position that the service will never take. @param {{ error: Error }} props */
export const Refused = ({ error }) =>
  html`<${Alert} text=${error.message} />
    <a class="button" href=${linkTo("/board")}>${_("Enter another hand")}</a>`;

/** @param {Props} props */
export function Analysis(props) {
  const { game, navigation, picker } = props;
  const { players, rules } = game;
  const { line } = navigation.place;
  const seat = Math.min(navigation.place.seat, players.length - 1);
  const position = withLine(game, line);
  // The last answer stays on screen until the next has come, so it carries its own question.
  const { value, error, pending } = useAnswer(async () => {
    const played = await ask("course", game);
    const course = line ? await ask("course", position) : played;
    return { shown: { position, course }, played: { position: game, course: played }, line };
  }, [game, line]);
  const described = useAnswer(
    () => describeTable("barbu", players.length, rules),
    [rules, players],
  );
  const fault = pending ? null : error;
  if (fault && fault.code !== "offline") return html`<${Refused} error=${fault} />`;
  if (!value || !described.value) return html`<${Pending} error=${fault ?? described.error} />`;
  return html`
    ${fault && html`<p class="offline" role="alert">${fault.message}</p>`}
    <div class="pickers on-screen">
      ${picker}
      <${Select} label=${_("Player")} value=${seat} choices=${players}
        onChange=${(/** @type {number} */ seat) => navigation.goTo({ seat })} />
    </div>
    <${Deal} ...${props} ...${value} seat=${seat} text=${described.value}
      isCurrent=${!pending && !error} />`;
}

/**
 * There is a moment before each move, and one more after the last.
 * @param {Props & { shown: Shown, played: Shown, line: import("./address.js").Line | null,
 *   seat: number, text: TableText, isCurrent: boolean }} props
 */
function Deal({
  navigation,
  shown,
  played,
  line,
  seat,
  text,
  isCurrent,
  bottom,
  onEnter,
  actions,
}) {
  const { place, glance, goTo, stepTo } = navigation;
  const { course, position } = shown;
  const last = course.moments.length - 1;
  const at = Math.min(place.move, last);
  const moment = course.moments[at];
  const [isSending, setSending] = useState(false);
  const verdicts = useVerdicts(played, seat);
  const entry = useEntry(shown, at, line ? undefined : onEnter, isCurrent);
  const lineFault = useExpertsMoves(isCurrent ? shown : null, line, goTo);
  /** @param {number} by */
  const stride = (by) => goTo({ move: Math.max(0, Math.min(last, at + by)) });
  useKeys((event) => event.key in ARROWS && stride(ARROWS[event.key]));

  /** @param {number} move */
  function jumpTo(move) {
    goTo({ move });
    document.querySelector(".diagram")?.scrollIntoView({ block: "nearest" });
  }
  /**
   * Starts or branches a line here. If no move is given, `expert` makes this one too.
   * @param {Move[]} moves
   */
  function explore(...moves) {
    const next = branched(line, at, moves);
    (line ? goTo : stepTo)({ line: next, move: next.seats.length ? END : at });
  }
  /** @param {Move} move */
  function choose(move) {
    if (!isCurrent) return;
    if (entry.isOpen) entry.enter(move);
    else if (moment.played && isSameMove(move, moment.played.move)) stride(1);
    else explore(move);
  }
  const onMove = entry.isOpen || isWhole(course) ? choose : null;
  const isOver = moment.to_act === null;
  const table = { shown, text, bottom: bottom ?? seat };
  const marks = verdicts.slice(0, line?.from);

  return html`<div class="columns review" aria-busy=${!isCurrent}>
    <section class="stack table-side">
      <div class="on-screen"><${Diagram} ...${table} at=${at} onMove=${onMove} /></div>
      <div class="on-paper"><${Diagram} ...${table} at=${0} isDealt /></div>
      <div class="row stepping on-screen" data-repeats>
        <${IconButton} icon="back" label=${_("Previous move")} onClick=${() => stride(-1)} />
        <input class="grow" type="range" min="0" max=${last} value=${at} aria-label=${_("Move")}
          onInput=${(/** @type {Typed} */ event) => glance({ move: Number(event.currentTarget.value) })}
          onChange=${(/** @type {Typed} */ event) => goTo({ move: Number(event.currentTarget.value) })} />
        <${IconButton} icon="next" label=${_("Next move")} onClick=${() => stride(1)} />
      </div>
      ${
        line &&
        html`<${LineBar} line=${line} shown=${shown} played=${played} at=${at} seat=${seat} fault=${lineFault}
          navigation=${navigation} />`
      }
      <section class="panel stack on-screen judgement">
        ${
          isOver
            ? html`<${Outcome} course=${course} seat=${seat} players=${position.players} text=${text} />`
            : html`<${Coaching} shown=${shown} at=${at} onMove=${entry.needsGrid ? null : onMove}
              isEntering=${entry.isOpen} isSilent=${entry.needsGrid || (Boolean(line) && at === last && !line?.seats.length)} />`
        }
        <${Entry} entry=${entry} shown=${shown} at=${at} />
      </section>
    </section>
    <div class="stack">
      <${HandRecord} shown=${shown} at=${at} verdicts=${marks} from=${line?.from} onJump=${jumpTo} />
      ${
        !line &&
        html`<${Progress} played=${played} verdicts=${verdicts} seat=${seat} at=${at} text=${text}
          onJump=${jumpTo} />`
      }
      <section class="panel menu on-screen">
        ${
          isWhole(course) &&
          !isOver &&
          html`<button onClick=${() => isCurrent && explore()}>
            <${Icon} name="robot" />${_("Let the expert play on from here")}
          </button>`
        }
        ${actions?.(at, seat, isOver)}
        <button onClick=${() => setSending(true)}><${Icon} name="link" />${_("Send this position")}</button>
        <button onClick=${() => print()}><${Icon} name="print" />${_("Print")}</button>
      </section>
    </div>
    ${
      isSending &&
      html`<${SendDialog} played=${played} place=${{ ...place, seat }} onClose=${() => setSending(false)} />`
    }
  </div>`;
}
