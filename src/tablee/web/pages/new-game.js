import { html, useState } from "../vendor/preact.js";
import { NeedsServer } from "../device/needs-server.js";
import { entryInAddress, tableSetupOf, useAddress, useKept, useRulesForm } from "../form/draft.js";
import { Players } from "../form/presets.js";
import { RulesPicker } from "../form/rules-picker.js";
import { here, site } from "../lib/address.js";
import { botsHaveLevels, describeGame, useAnswer } from "../lib/api.js";
import { range, sum, useAction } from "../lib/hooks.js";
import { _, botLevels } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Segments } from "../parts/fields.js";
import { Icon, Way } from "../parts/icon.js";
import { ownPerson } from "../parts/own-name.js";
import { Loading, Shell } from "../parts/shell.js";
import { remembered } from "../storage/games.js";
import { prefer, preferences } from "../storage/preferences.js";
import { load, save } from "../storage/things.js";
import { Handicap } from "../table/handicap.js";
import { openTable } from "../table/opening.js";
import { OverDays, USUAL_WAIT_DAYS } from "../table/over-days.js";
import { SharedNames } from "./shared-names.js";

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
  /** @param {import("../table/opening.js").Person[]} people */
  const open = (people) =>
    run(async () => {
      const setup = await tableSetupOf(game, entry);
      setOpened(true);
      save("setups", {
        ...load("setups", {}),
        [game.name]: { draft: { ...setup, base: form?.draft.base }, way },
      });
      await openTable(game.name, { ...setup, handicap, ...pace }, people);
    });
  /** @type {Record<string, [label: string, start: () => void]>} */
  const starts = {
    solo: [_("Play solo"), () => open([ownPerson()])],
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
 * For whoever comes here by Back, from the table that this page opened.
 * @param {{ game: GameText }} props
 */
function WayBack({ game }) {
  const table = remembered().find((one) => one.kind === "table" && one.game === game.name);
  if (!table || ["ended", "closed"].includes(table.status ?? "")) return null;
  return html`<${Way} path="/t/${table.id}" icon="play" title=${_("Back to the table")}
    line=${table.players?.filter(Boolean).join(", ")} />`;
}
