import { html, useState } from "../vendor/preact.js";
import { NeedsServer } from "../device/needs-server.js";
import { entryInAddress, setupOf, useAddress, useKept, useRulesForm } from "../form/draft.js";
import { Players } from "../form/presets.js";
import { RulesPicker } from "../form/rules-picker.js";
import { site } from "../lib/address.js";
import { botsHaveLevels, describeGame, useAnswer } from "../lib/api.js";
import { range, sum, useAction } from "../lib/hooks.js";
import { _, botLevels } from "../lib/language.js";
import { prefer, preferences } from "../lib/storage.js";
import { Dialog } from "../parts/dialog.js";
import { Form, Row, Segments, Stepper, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { ownName } from "../parts/own-name.js";
import { Loading, Shell } from "../parts/shell.js";
import { Handicap } from "../table/handicap.js";
import { HeadStarts } from "../table/head-start.js";
import { openTable } from "../table/opening.js";

const MOST_SLAPPING = 5; // hands that there is room for, round one device

/** @param {{ name: GameName }} props */
export function Page({ name }) {
  const { value: game, error } = useAnswer(() => describeGame(name), []);
  return game ? html`<${NewGame} game=${game} />` : html`<${Loading} error=${error} />`;
}

/** @param {{ game: GameText }} props */
function NewGame({ game }) {
  const [entry, setEntry] = useKept("entry", () => entryInAddress(game));
  const [counts, setCounts] = useKept("handicap", () => /** @type {number[]} */ ([]));
  const [sharing, setSharing] = useState(false);
  const [inviting, setInviting] = useState(false);
  const [busy, run] = useAction();
  const editor = useRulesForm(game, entry, setEntry);
  const { form } = editor;
  useAddress(form);
  if (!form) return html`<${Loading} error=${editor.error} />`;

  // Counts that were meant for another deck, or other players, are put aside.
  const { seats } = form.draft;
  const handicap = counts.length === seats && sum(counts) === form.table.cards ? counts : [];
  /** @param {string[]} names Of the first seats. */
  const dealing = (names) =>
    game.counts === "cards" &&
    html`<${Handicap} cards=${form.table.cards} counts=${handicap} onChange=${setCounts}
      names=${range(seats).map((seat) => names[seat] ?? _("Seat {n}", { n: seat + 1 }))} />`;
  /** @param {string[]} names @param {number[]} [headStarts] */
  const open = (names, headStarts) =>
    run(async () =>
      openTable(game.name, { ...(await setupOf(game, entry)), handicap }, names, headStarts),
    );
  return html`<${Shell} title=${game.title}>
    <h1>${game.title}</h1>
    <section class="panel stack">
      <h2>${_("Rules")}</h2>
      <${Players} editor=${editor} />
      <${RulesPicker} editor=${editor} />
    </section>
    <section class="panel stack">
      <h2>${_("Who plays")}</h2>
      <button class="way ${site ? "" : "primary"}" disabled=${busy}
        onClick=${() => (site ? setInviting(true) : open([]))}>
        <${Icon} name="people" />
        <span>
          <b>${_("Invite players")}
          </b>
          <small>${site ? _("Each on a phone: this needs a server.") : _("Each on a phone, by link or QR code.")}
          </small>
        </span>
      </button>
      <button class="way" disabled=${busy} onClick=${() => setSharing(true)}>
        <${Icon} name="tablet" />
        <span>
          <b>${_("Share this device")}</b>
          <small>
            ${game.has_choices ? _("Pass it round: each hand stays hidden.") : _("Round a tablet, or one key each.")}
          </small>
        </span>
      </button>
      <button class="way" disabled=${busy}
        onClick=${() => open([ownName()])}>
        <${Icon} name="robot" />
        <span><b>${_("Play solo")}</b><small>${_("Bots take the other seats.")}</small></span>
      </button>
      ${
        botsHaveLevels(form.table) &&
        html`<${Segments} label=${_("The bots' level")} choices=${botLevels()} value=${preferences().bot}
          onChange=${(/** @type {string} */ bot) => prefer({ bot })} />`
      }
      ${dealing([_("You")])}
    </section>
    ${
      inviting &&
      html`<${Dialog} title=${_("Invite players")} onClose=${() => setInviting(false)}>
        <${NeedsServer} />
      <//>`
    }
    ${
      sharing &&
      html`<${SharedNames} seats=${seats} text=${form.table} dealing=${dealing} onClose=${() => setSharing(false)}
        onStart=${open} />`
    }
  <//>`;
}

/**
 * @param {{ seats: number, text: TableText, dealing: (names: string[]) => unknown, onClose: () => void,
 *   onStart: (names: string[], headStarts: number[]) => void }} props
 */
function SharedNames({ seats, text, dealing, onStart, onClose }) {
  const most = text.timing === "real-time" ? Math.min(seats, MOST_SLAPPING) : seats;
  const [count, setCount] = useState(most);
  const [names, setNames] = useState(/** @type {Record<number, string>} */ ({}));
  const usual = (/** @type {number} */ seat) => _("Player {n}", { n: seat + 1 });
  const [headStarts, setHeadStarts] = useState(/** @type {number[]} */ ([]));
  const chosen = range(count).map((seat) => names[seat]?.trim() || usual(seat));
  return html`<${Dialog} title=${_("Share this device")} onClose=${onClose}>
    <${Form} onSubmit=${() => onStart(chosen, headStarts.slice(0, count))}>
      ${
        most > 2 &&
        html`<${Row} label=${_("People")} line=${_("Bots take the other seats.")}>
          <${Stepper} label=${_("People")} value=${count} min=${2} max=${most} onChange=${setCount} />
        <//>`
      }
      ${range(count).map(
        (seat) => html`<${TextField} label=${usual(seat)} value=${names[seat] ?? ""}
          onChange=${(/** @type {string} */ name) => setNames({ ...names, [seat]: name })} />`,
      )}
      ${text.has_slaps && html`<${HeadStarts} names=${chosen} values=${headStarts} onChange=${setHeadStarts} />`}
      ${dealing(chosen)}
      <button class="primary">${_("Start")}</button>
    <//>
  <//>`;
}
