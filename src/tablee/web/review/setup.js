// Entering a deal: its rules, where the match stands, and the hands that are known.

import { html, useState } from "../vendor/preact.js";
import { RulesFormDialog } from "../form/dialog.js";
import { entryFor } from "../form/draft.js";
import { describeGame, describeTable, useAnswer } from "../lib/api.js";
import { range } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Row, Segments, Select, Stepper } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Pending } from "../parts/shell.js";
import { load } from "../storage/things.js";
import { END } from "./address.js";
import { Refused } from "./analysis.js";
import { ask } from "./asking.js";
import { Hands, fitted } from "./hands.js";
import { ownSeat, positionOf } from "./seats.js";

/** @typedef {import("./address.js").Entered} Entered */

/** @param {{ seats: number, rules?: Options }} setup @returns {Entered} */
const blank = ({ seats, rules = {} }) => ({
  names: null,
  rules,
  later_deal: { declarer: ownSeat(seats) },
  hands: range(seats).map(() => []),
  moves: [],
});

/** The rules of the device's last table of Barbu. */
const usualSetup = () =>
  load("setups", /** @type {Record<string, { draft: RulesDraft }>} */ ({})).barbu?.draft ?? {
    seats: 4,
  };

/** @param {{ navigation: import("./place.js").Navigation }} props */
export function Setup({ navigation: { place, goTo, stepTo } }) {
  const entered = place.entered ?? blank(usualSetup());
  const count = entered.hands.length;
  const seat = place.entered ? Math.min(place.seat, count - 1) : ownSeat(count);
  const position = positionOf(entered);
  const undealt = { ...position, hands: position.hands.map(() => []), moves: [], goes_on: false };
  const { value: game, error: gameError } = useAnswer(() => describeGame("barbu"), []);
  const { value, error, pending } = useAnswer(
    () => Promise.all([describeTable("barbu", count, entered.rules), ask("course", undealt)]),
    [undealt],
  );
  if (!pending && error && error.code !== "offline") return html`<${Refused} error=${error} />`;
  if (!value || !game) return html`<${Pending} error=${error ?? gameError} />`;
  const [text, course] = value;
  const size = course.pack.length / course.hands.length;
  const hands = fitted(entered.hands, course.pack, size);
  const whole = range(count).filter((one) => hands[one].length === size);

  /** @param {Partial<Entered>} change */
  const change = (change) => goTo({ entered: { ...entered, ...change }, view: "edit", seat });
  /** @param {{ seats: number, rules: Options }} setup */
  function setRules(setup) {
    // With other players the hands cannot stay, so Back must be able to bring them back.
    if (setup.seats !== count)
      return stepTo({ entered: blank(setup), view: "edit", seat: ownSeat(setup.seats) });
    change({ rules: setup.rules, later_deal: { declarer: entered.later_deal.declarer } });
  }
  function analyse() {
    stepTo({
      entered: { ...entered, hands },
      view: null,
      seat: whole.includes(seat) ? seat : whole[0],
      move: END,
    });
    scrollTo(0, 0);
  }

  return html`
    ${!pending && error && html`<p class="offline" role="alert">${error.message}</p>`}
    <section class="panel stack">
      <${Rules} game=${game} text=${text} onChange=${setRules} />
      <${Standing} players=${position.players} given=${entered.later_deal} course=${course} text=${text}
        onChange=${(/** @type {LaterDeal} */ later_deal) => change({ later_deal })} />
    </section>
    <${Hands} key=${count} position=${{ ...position, hands }} pack=${course.pack} own=${seat}
      onChange=${(/** @type {string[][]} */ hands) => change({ hands })} />
    <div class="start-bar">
      <button class="primary large" disabled=${!whole.length || pending} onClick=${analyse}>
        <${Icon} name="bulb" />
        ${whole.length ? _("Ask the coach") : _("{n} of {count} cards", { n: Math.max(...hands.map((hand) => hand.length)), count: size })}
      </button>
    </div>`;
}

/** @param {{ game: GameText, text: TableText, onChange: (setup: { seats: number, rules: Options }) => void }} props */
function Rules({ game: { presets }, game, text, onChange }) {
  const [entry, setEntry] = useState(/** @type {import("../form/draft.js").Entry | null} */ (null));
  const titles = [
    ...presets.map((one) => one.title),
    ...(text.preset ? [] : [_("Your own rules")]),
  ];
  /** @param {number} index */
  const pick = (index) =>
    presets[index] && onChange({ seats: presets[index].players, rules: presets[index].rules });
  return html`<div class="row rules-row">
    <${Select} label=${_("Rules")} choices=${titles} onChange=${pick}
      value=${text.preset ? titles.indexOf(text.preset) : presets.length} />
    <${IconButton} icon="settings" label=${_("Change the rules")}
      onClick=${() => setEntry(entryFor({ seats: text.players, rules: text.rules }))} />
  </div>
  ${
    entry &&
    html`<${RulesFormDialog} title=${_("Change the rules")} game=${game} entry=${entry} setEntry=${setEntry}
      onApply=${onChange} onClose=${() => setEntry(null)} />`
  }`;
}

/**
 * Who declares, which contracts he has left, and what he is owed.
 * @param {{ players: string[], given: LaterDeal, course: Course, text: TableText,
 *   onChange: (later: LaterDeal) => void }} props
 */
function Standing({ players, given, course, text, onChange }) {
  const all = Object.keys(text.contracts);
  const left = given.contracts?.length ? given.contracts : all;
  const owed = course.later_deal.owed ?? [];
  const { declarer = 0 } = given;
  /** The last that is left stays. @param {string} name */
  function toggle(name) {
    const contracts = all.filter((one) => left.includes(one) !== (one === name));
    if (contracts.length) onChange({ ...given, contracts });
  }
  const setDeclarer = (/** @type {string | number} */ seat) =>
    onChange({ contracts: given.contracts, declarer: Number(seat) });
  return html`
    <${players.length > 4 ? Select : Segments} label=${_("Declarer")} value=${declarer} choices=${players}
      onChange=${setDeclarer} />
    <fieldset>
      <legend>${course.has_chooser ? _("Contracts left to choose from") : _("Contract")}</legend>
      <div class="chips">
        ${all.map(
          (
            name,
            place,
          ) => html`<button aria-pressed=${course.has_chooser ? left.includes(name) : left[0] === name}
            onClick=${() => (course.has_chooser ? toggle(name) : onChange({ ...given, contracts: all.slice(place) }))}>
            <bdi>${text.contracts[name].title}</bdi>
          </button>`,
        )}
      </div>
    </fieldset>
    ${
      owed.length === players.length &&
      html`<details>
        <summary>
          <b>${_("Doubles still owed to the declarer")}</b>
          <small>${players.flatMap((name, seat) => (owed[seat] ? `${name} (${owed[seat]})` : [])).join(", ") || _("none")}</small>
        </summary>
        <div class="stack">
          ${players.map(
            (name, seat) =>
              seat !== declarer &&
              html`<${Row} label=${name}>
                <${Stepper} label=${name} value=${owed[seat]} min=${0} max=${Math.min(text.rules.owed_doubles, left.length)}
                  onChange=${(/** @type {number} */ debt) => onChange({ ...given, owed: owed.map((old, one) => (one === seat ? debt : old)) })} />
              <//>`,
          )}
        </div>
      </details>`
    }`;
}
