// What this device holds: saving it, and bringing it from another.

import { html } from "../vendor/preact.js";
import { site } from "../lib/address.js";
import { useAttempt, useStorage } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { FileButton } from "../parts/fields.js";
import { Alert, Shell } from "../parts/shell.js";
import { hasUnsaved, isIosBrowserTab, lastGain } from "../storage/safety.js";
import { Outcome, SaveButton, restoreFile } from "./backup.js";
import { AddressNotice, Arrival } from "./moving.js";
import { OfflineLine } from "./offline-line.js";
import { HomeScreenSteps, usePersistence } from "./reminders.js";

/**
 * Kept outside the page, which is replaced if the file brings another language.
 * @type {import("../storage/restoring.js").Restored | null}
 */
let lastRestored = null;

export function Page() {
  const { busy, run, problem } = useAttempt();
  /** @param {File} file */
  async function open(file) {
    lastRestored = null;
    lastRestored = await restoreFile(file);
    dispatchEvent(new Event("preferences"));
    addEventListener("popstate", () => (lastRestored = null), { once: true });
  }

  return html`<${Shell} title=${_("This device")}>
    <h1>${_("This device")}</h1>
    <${Arrival} />
    <section class="panel stack">
      <p>
        ${
          site
            ? _(
                "Your games, score sheets, progress, house rules and settings are on this device, and nowhere else.",
              )
            : _(
                "Games and score sheets are on the server. This device holds your places in them, your finished games, your progress, your house rules and your settings.",
              )
        }
      </p>
      <${SaveButton} />
      <small>${_("Whoever has the file can take your seats. Keep it to yourself.")}</small>
      <${FileButton} label=${_("Restore from a file")}
        onFile=${(/** @type {File} */ file) => run(() => open(file))} />
      <small>${_("It adds to what is here, and erases nothing.")}</small>
      <p role="status" class=${busy ? "waiting" : "unseen"}>${busy && _("One moment…")}</p>
      <${Alert} text=${problem} />
      ${lastRestored && html`<${Outcome} ...${lastRestored} />`}
    </section>
    <${Safety} />
    <${AddressNotice} always />
  <//>`;
}

function Safety() {
  useStorage();
  const isPersistent = usePersistence();
  const promise = isPersistent
    ? _("The browser has promised to keep it all, unless you clear its data.")
    : _(
        "The browser may erase it all: when it needs room, when you clear its data or, for Safari, after a week without a visit.",
      );
  const saved = hasUnsaved()
    ? _("You have no up-to-date backup.")
    : _("Your backup is up to date.");
  return html`<section class="panel stack">
    <h2>${_("So that nothing is lost")}</h2>
    ${site && html`<${OfflineLine} />`}
    ${isPersistent !== null && html`<p>${promise} ${lastGain() > 0 && saved}</p>`}
    ${site && isIosBrowserTab() && html`<h2>${_("Put Tablée on the home screen")}</h2><${HomeScreenSteps} />`}
  </section>`;
}
