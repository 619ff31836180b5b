// Saving everything to a file, and what is said of a file that was restored.

import { html, useState } from "../vendor/preact.js";
import { dayOf, timeInWords } from "../history/words.js";
import { linkTo, site } from "../lib/address.js";
import { describeGames, download, useAnswer } from "../lib/api.js";
import { useAttempt } from "../lib/hooks.js";
import { _, ngettext } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { Alert } from "../parts/shell.js";
import { hasUnsaved, noteReminder } from "../storage/safety.js";

/** @typedef {import("../storage/games.js").Line} Line */

/** @param {{ look?: string }} props */
export function SaveButton({ look = "primary" }) {
  const { busy, run, problem } = useAttempt();
  const [unreached, setUnreached] = useState(/** @type {Line[]} */ ([]));
  async function saveAll() {
    const saved = Date.now();
    const found = await (await import("../storage/file.js")).deviceFile();
    download(`tablee-${dayOf()}.json`, found.file);
    setUnreached(found.unreached);
    if (!found.unreached.length) noteReminder({ saved });
  }
  return html`<button class=${look} disabled=${busy} onClick=${() => run(saveAll)}>
      <${Icon} name="download" />${_("Save everything to a file")}
    </button>
    <${Alert} text=${problem} />
    ${
      unreached.length > 0 &&
      html`<div class="notice stack" role="alert">
        <p>${_("The server did not answer. The file has your place on these sheets, but not their deals:")}</p>
        <${Named} games=${unreached} />
      </div>`
    }`;
}

/** @param {Blob} file */
export async function restoreFile(file) {
  const { thingsIn } = await import("../storage/file.js");
  const { restore } = await import("../storage/restoring.js");
  const wasSaved = !hasUnsaved();
  const restored = await restore(await thingsIn(file));
  if (wasSaved) noteReminder({ saved: Date.now() }); // what was restored needs no new backup
  return restored;
}

/** @param {import("../storage/restoring.js").Restored} props */
export function Outcome({ games, copies, rules, groups, leftOut, groupsLeftOut }) {
  const where = site
    ? _("These are on a server. To find them, restore this file at that server's address:")
    : _("These are not on this server. To find them, restore this file where they were played:");
  const copied = ngettext(
    "{n} of them went differently on this device. Both are kept, and the file's is marked as a copy.",
    "{n} of them went differently on this device. All are kept, and the file's are marked as copies.",
    copies,
  );
  return html`<div class="notice stack" role="alert">
    <p>
      ${games > 0 && ngettext("{n} game restored.", "{n} games restored.", games)}${" "}
      ${copies > 0 && `${copied} `}
      ${rules > 0 && ngettext("{n} set of house rules restored.", "{n} sets of house rules restored.", rules)}
      ${groups > 0 && ` ${ngettext("{n} group restored.", "{n} groups restored.", groups)}`}
      ${games + rules + groups === 0 && _("The file has no game and no rules to add here.")}
    </p>
    ${leftOut.length > 0 && html`<p>${where}</p><${Named} games=${leftOut} />`}
    ${groupsLeftOut.map(
      (name) => html`<p>
        ${_("Your place in “{name}” does not work here. To move a group, save its own file, from its page.", { name })}
      </p>`,
    )}
    <a class="button" href=${linkTo("/")}>${_("Home")}</a>
  </div>`;
}

/** @param {{ games: Line[] }} props */
function Named({ games }) {
  const catalogue = useAnswer(describeGames, []).value;
  /** @param {Line} line */
  const titleOf = ({ kind, game }) =>
    kind === "sheet" ? _("Scorepad") : (catalogue?.find((one) => one.name === game)?.title ?? game);
  return html`<ul class="named-games">
    ${games.map(
      (game) => html`<li>
        <b>${titleOf(game)}</b> · ${timeInWords(game.at ?? 0)} · ${game.players?.filter(Boolean).join(", ")}
      </li>`,
    )}
  </ul>`;
}
