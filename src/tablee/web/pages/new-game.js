import { html, useState } from "../vendor/preact.js";
import { NeedsServer } from "../device/needs-server.js";
import { entryInAddress, tableSetupOf, useAddress, useKept, useRulesForm } from "../form/draft.js";
import { Notes } from "../form/notes.js";
import { Players } from "../form/presets.js";
import { RulesPicker } from "../form/rules-picker.js";
import { here, site } from "../lib/address.js";
import { botsHaveLevels, describeGame, useAnswer } from "../lib/api.js";
import { range, sum, useAction } from "../lib/hooks.js";
import { _, botLevels } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Form, Row, Segments, Stepper, TextField } from "../parts/fields.js";
import { Icon, Way } from "../parts/icon.js";
import { ownName } from "../parts/own-name.js";
import { Loading, Shell } from "../parts/shell.js";
import { remembered } from "../storage/games.js";
import { prefer, preferences } from "../storage/preferences.js";
import { load, save } from "../storage/things.js";
import { Handicap } from "../table/handicap.js";
import { HeadStarts } from "../table/head-start.js";
import { MOST_SLAPPING, openTable } from "../table/opening.js";
import { OverDays, USUAL_WAIT_DAYS } from "../table/over-days.js";

/** By seat. @type {{ names: Record<number, string>, headStarts: Record<number, number> }} */
const NOBODY = { names: {}, headStarts: {} };

/** @typedef {{ draft: RulesDraft, way: string }} LastSetup */

/** @param {{ name: GameName }} props */
export function Page({ name }) {
  const { value: game, error } = useAnswer(() => describeGame(name), []);
  return game ? html`<${NewGame} game=${game} />` : html`<${Loading} error=${error} />`;
}

/** @param {{ game: GameText }} props */
function NewGame({ game }) {
  const last = load("setups", /** @type {Record<string, LastSetup>} */ ({}))[game.name];
  const [entry, setEntry] = useKept("entry", () =>
    last && !here().search ? { draft: last.draft, changes: [] } : entryInAddress(game),
  );
  const [way, setWay] = useKept("way", () => last?.way ?? "solo");
  const [counts, setCounts] = useKept("handicap", () => /** @type {number[]} */ ([]));
  const [slow, setSlow] = useKept("slow", () => false);
  const [days, setDays] = useKept("days", () => USUAL_WAIT_DAYS);
  const [hasOpened, setOpened] = useKept("opened", () => false);
  const [isBack] = useState(hasOpened);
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
  const mayBeSlow = way === "invite" && game.has_choices && !site;
  const pace = mayBeSlow && slow ? { slow, wait_days: days } : {};
  /** @param {string[]} names Of the first seats. */
  const dealing = (names) =>
    game.counts === "cards" &&
    html`<${Handicap} cards=${form.table.cards} counts=${handicap} onChange=${setCounts}
      names=${range(seats).map((seat) => names[seat] ?? _("Seat {n}", { n: seat + 1 }))} />`;
  /** @param {string[]} names @param {number[]} [headStarts] */
  const open = (names, headStarts) =>
    run(async () => {
      const setup = await tableSetupOf(game, entry);
      setOpened(true);
      save("setups", {
        ...load("setups", {}),
        [game.name]: { draft: { ...setup, base: form?.draft.base }, way },
      });
      await openTable(game.name, { ...setup, handicap, ...pace }, names, headStarts);
    });
  /** @type {Record<string, [label: string, start: () => void]>} */
  const starts = {
    solo: [_("Play solo"), () => open([ownName()])],
    share: [_("Share this device"), () => setSharing(true)],
    invite: [_("Invite players"), () => (site ? setInviting(true) : open([]))],
  };
  return html`<${Shell} title=${game.title}>
    <h1>${game.title}</h1>
    ${isBack && html`<${WayBack} game=${game} />`}
    <section class="panel stack">
      <${WhoPlays} game=${game} way=${way} onChange=${setWay} />
      <${Players} editor=${editor} />
      ${
        way !== "invite" &&
        botsHaveLevels(form.table) &&
        html`<${Segments} label=${_("The bots' level")} choices=${botLevels()} value=${preferences().bot}
          onChange=${(/** @type {string} */ bot) => prefer({ bot })} />`
      }
      ${mayBeSlow && html`<${OverDays} slow=${slow} days=${days} onSlow=${setSlow} onDays=${setDays} />`}
      ${way === "solo" && dealing([_("You")])}
    </section>
    <section class="panel stack">
      <h2>${_("Rules")}</h2>
      <${RulesPicker} editor=${editor} />
    </section>
    <div class="start-bar">
      <button class="primary large" disabled=${busy} onClick=${starts[way][1]}>
        <${Icon} name="play" />${starts[way][0]}
      </button>
    </div>
    ${
      inviting &&
      html`<${Dialog} title=${_("Invite players")} onClose=${() => setInviting(false)}>
        <${NeedsServer} />
      <//>`
    }
    ${
      sharing &&
      html`<${SharedNames} editor=${editor} form=${form} dealing=${dealing} onClose=${() => setSharing(false)}
        onStart=${open} />`
    }
  <//>`;
}

/** @param {{ game: GameText, way: string, onChange: (way: string) => void }} props */
function WhoPlays({ game, way, onChange }) {
  const sharing = game.has_choices
    ? _("Pass it round: each hand stays hidden.")
    : _("Round a tablet, or one key each.");
  const inviting = site
    ? _("Each on a phone: this needs a server.")
    : _("Each on a phone, by link or QR code.");
  /** @type {Record<string, [icon: string, title: string, line: string]>} */
  const ways = {
    solo: ["robot", _("Me and bots"), _("Bots take the other seats.")],
    share: ["tablet", _("On this device"), sharing],
    invite: ["people", _("A phone each"), inviting],
  };
  return html`<fieldset class="stack ways-to-play">
    <legend><h2>${_("Who plays")}</h2></legend>
    <div class="who-plays">
      ${Object.entries(ways).map(
        ([key, [icon, title]]) => html`<label class=${key === way ? "chosen" : ""}>
          <input type="radio" name="way" checked=${key === way} onChange=${() => onChange(key)} />
          <${Icon} name=${icon} />${title}
        </label>`,
      )}
    </div>
    <small>${ways[way][2]}</small>
  </fieldset>`;
}

/**
 * The table grows to seat its people. They are remembered, for the next game and for a stray tap
 * that closes the dialog.
 * @param {{ editor: import("../form/draft.js").Editor, form: RulesForm,
 *   dealing: (names: string[]) => unknown, onClose: () => void,
 *   onStart: (names: string[], headStarts: number[]) => void }} props
 */
function SharedNames({ editor, form, dealing, onStart, onClose }) {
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
  return html`<${Dialog} title=${_("Share this device")} onClose=${onClose}>
    <${Form} onSubmit=${() => onStart(names, headStarts)}>
      <${Row} label=${_("People")} line=${count < seats.value && _("Bots take the other seats.")}>
        <${Stepper} label=${_("People")} value=${count} min=${2} max=${most} onChange=${resize} />
      <//>
      ${seats.value > askedSeats && html`<${Notes} editor=${{ ...editor, undo: () => resize(askedSeats) }} place="resize" />`}
      ${range(count).map(
        (seat) => html`<${TextField} label=${usual(seat)} value=${people.names[seat] ?? ""}
          onChange=${(/** @type {string} */ name) => note("names", { [seat]: name })} />`,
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
 * For whoever comes here by Back, from the table that this page opened.
 * @param {{ game: GameText }} props
 */
function WayBack({ game }) {
  const table = remembered().find((one) => one.kind === "table" && one.game === game.name);
  if (!table || ["ended", "closed"].includes(table.status ?? "")) return null;
  return html`<${Way} path="/t/${table.id}" icon="play" title=${_("Back to the table")}
    line=${table.players?.filter(Boolean).join(", ")} />`;
}
