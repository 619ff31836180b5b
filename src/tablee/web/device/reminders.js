// What the home page says so that nothing is lost. Each reminder can be put off.

import { html } from "../vendor/preact.js";
import { site } from "../lib/address.js";
import { useAnswer } from "../lib/api.js";
import { useChanges, useStorage } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import {
  hasUnsaved,
  isIosBrowserTab,
  isPersistent,
  lastGain,
  noteReminder,
  reminders,
} from "../storage/safety.js";
import { storage } from "../storage/things.js";
import { SaveButton } from "./backup.js";

const DAY_MS = 86_400_000;

/** Whether the browser has promised to keep everything; null until it has said. */
export function usePersistence() {
  const grants = useChanges(storage, "persist");
  return useAnswer(isPersistent, [grants]).value;
}

const leadsToHomeScreen = () =>
  Boolean(site) && isIosBrowserTab() && Date.now() > (reminders().homeScreen ?? 0) + DAY_MS;

/** This reminder is at the top of the page, so that it is read before there is a game to lose. */
export function HomeScreenReminder() {
  useStorage();
  if (!leadsToHomeScreen()) return null;
  return html`<section class="panel stack reminder">
    <h2>${_("Put Tablée on the home screen")}</h2>
    <${HomeScreenSteps} />
    <button class="quiet" onClick=${() => noteReminder({ homeScreen: Date.now() })}>${_("Later")}</button>
  </section>`;
}

export const HomeScreenSteps = () =>
  html`<p>${_("Otherwise, this device erases your games after a week without a visit.")}</p>
    <${HomeScreenList} hasGames=${lastGain() > 0} />`;

/** @param {{ hasGames: boolean }} props */
export function HomeScreenList({ hasGames }) {
  return html`<ol class="steps">
      ${hasGames && html`<li><div class="stack">${_("Save your games, since Tablée starts empty there.")}<${SaveButton} /></div></li>`}
      <li>${_("Tap the browser's Share button:")} <${Icon} name="upload" /></li>
      <li>${_("Choose “Add to Home Screen”.")}</li>
      <li>
        ${hasGames ? _("Open Tablée from there, and restore the file.") : _("Open Tablée from there, and play.")}
      </li>
    </ol>`;
}

/**
 * Once put off, this reminder waits for a day, and for something new to save.
 * @param {{ isPersistent: boolean }} props
 */
export function BackupReminder({ isPersistent }) {
  useStorage();
  const { backup: putOff = 0 } = reminders();
  if (isPersistent || leadsToHomeScreen() || Date.now() <= putOff + DAY_MS) return null;
  if (!hasUnsaved() || lastGain() <= putOff) return null;
  return html`<section class="panel stack reminder">
    <p>
      ${
        site
          ? _("This browser may erase your games and rules. You have no up-to-date backup.")
          : _("This browser may erase your progress and rules. You have no up-to-date backup.")
      }
    </p>
    <div class="buttons">
      <${SaveButton} look="" />
      <button class="quiet" onClick=${() => noteReminder({ backup: Date.now() })}>${_("Later")}</button>
    </div>
  </section>`;
}
