// Who shares this device: each one's name, face and head start.

import { html, useState } from "../vendor/preact.js";
import { Notes } from "../form/notes.js";
import { range } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { FacePicker, Portrait } from "../parts/avatar.js";
import { Dialog } from "../parts/dialog.js";
import { Form, Row, Stepper, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { load, save } from "../storage/things.js";
import { HeadStarts } from "../table/head-start.js";
import { MOST_SLAPPING } from "../table/opening.js";

/**
 * What `sharing` holds, by seat.
 * @type {{ names: Record<number, string>, headStarts: Record<number, number>,
 *   faces?: Record<number, Join["face"]> }}
 */
const NOBODY = { names: {}, headStarts: {} };

/**
 * The table grows to seat its people. They are remembered, for the next game and for a stray tap
 * that closes the dialog.
 * @param {{ editor: import("../form/draft.js").Editor, form: RulesForm,
 *   dealing: (names: string[]) => unknown, onClose: () => void,
 *   onStart: (people: import("../table/opening.js").Person[]) => void }} props
 */
export function SharedNames({ editor, form, dealing, onStart, onClose }) {
  const text = form.table;
  const seats = editor.bind({ action: "resize" }, form.draft.seats);
  const [askedSeats] = useState(seats.value);
  const most = Math.min(
    editor.game.players[1],
    text.timing === "real-time" ? MOST_SLAPPING : Infinity,
  );
  const [count, setCount] = useState(Math.min(askedSeats, most));
  const [people, setPeople] = useState(() => load("sharing", NOBODY));
  const usual = (/** @type {number} */ seat) => _("Player {n}", { n: seat + 1 });
  const names = range(count).map((seat) => people.names[seat]?.trim() || usual(seat));
  const headStarts = text.has_slaps ? range(count).map((seat) => people.headStarts[seat] ?? 0) : [];

  /** @param {number} next */
  function resize(next) {
    setCount(next);
    const needed = Math.max(next, askedSeats);
    if (needed !== seats.value) seats.onChange(needed);
  }
  /** @param {keyof typeof NOBODY} fact @param {object} bySeat */
  function note(fact, bySeat) {
    const next = { ...people, [fact]: { ...people[fact], ...bySeat } };
    setPeople(next);
    save("sharing", next);
  }
  const start = () =>
    onStart(
      names.map((name, seat) => ({
        name,
        face: people.faces?.[seat],
        headStart: headStarts[seat],
      })),
    );
  return html`<${Dialog} title=${_("Share this device")} onClose=${onClose}>
    <${Form} onSubmit=${start}>
      <${Row} label=${_("People")} line=${count < seats.value && _("Bots take the other seats.")}>
        <${Stepper} label=${_("People")} value=${count} min=${2} max=${most} onChange=${resize} />
      <//>
      ${seats.value > askedSeats && html`<${Notes} editor=${{ ...editor, undo: () => resize(askedSeats) }} place="resize" />`}
      ${range(count).map(
        (
          seat,
        ) => html`<${NameAndFace} label=${usual(seat)} name=${people.names[seat] ?? ""} face=${people.faces?.[seat]}
          onName=${(/** @type {string} */ name) => note("names", { [seat]: name })}
          onFace=${(/** @type {string} */ face) => note("faces", { [seat]: face })} />`,
      )}
      ${
        text.has_slaps &&
        html`<${HeadStarts} names=${names} values=${headStarts}
          onChange=${(/** @type {number[]} */ values) => note("headStarts", values)} />`
      }
      ${dealing(names)}
      <button class="primary">${_("Start")}</button>
    <//>
  <//>`;
}

/**
 * @param {{ label: string, name: string, face?: string, onName: (name: string) => void,
 *   onFace: (face: string) => void }} props
 */
function NameAndFace({ label, name, face, onName, onFace }) {
  const [isPicking, setPicking] = useState(false);
  /** @param {string} picked */
  function pick(picked) {
    onFace(picked);
    setPicking(false);
  }
  return html`<div class="name-and-face">
      <${TextField} label=${label} value=${name} onChange=${onName} />
      <button type="button" class="round" aria-expanded=${isPicking} onClick=${() => setPicking(!isPicking)}
        title=${_("Choose a face")}>
        ${face ? html`<${Portrait} face=${face} />` : html`<${Icon} name="face" />`}
      </button>
    </div>
    ${isPicking && html`<${FacePicker} face=${face} onPick=${pick} />`}`;
}
