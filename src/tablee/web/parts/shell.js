// The frame of every page that is not a table, and the device's settings.

import { html, useState } from "../vendor/preact.js";
import { asset, linkTo, site } from "../lib/address.js";
import { canBuzz, useTitle } from "../lib/alerts.js";
import { _, language } from "../lib/language.js";
import { prefer, preferences } from "../storage/preferences.js";
import { Fan } from "./card.js";
import { Dialog } from "./dialog.js";
import { Segments, Switch } from "./fields.js";
import { IconButton } from "./icon.js";
import { OwnFace, OwnName } from "./own-name.js";

/** @param {{ title: string, wide?: boolean, hero?: unknown, children: unknown }} props */
export function Shell({ title, wide, hero, children }) {
  const [settings, setSettings] = useState(false);
  useTitle(title);
  const other = language === "fr" ? "en" : "fr";
  return html`
    <header class="masthead">
      <nav>
        <a class="brand" href=${linkTo("/")}><img src=${asset("art/icon.svg")} alt="" />Tablée</a>
        <button class="quiet" lang=${other} onClick=${() => prefer({ language: other })}>
          ${other === "fr" ? "Français" : "English"}
        </button>
        <${IconButton} icon="settings" label=${_("Settings")} onClick=${() => setSettings(true)} />
      </nav>
      ${hero}
    </header>
    <main class="page stack ${wide ? "wide" : ""}">${children}</main>
    ${settings && html`<${Settings} onClose=${() => setSettings(false)} />`}`;
}

/** @param {{ onClose: () => void }} props */
export function Settings({ onClose }) {
  const now = preferences();
  /** @param {string} key */
  const set = (key) => (/** @type {unknown} */ value) => prefer({ [key]: value });
  return html`<${Dialog} title=${_("Settings")} onClose=${onClose}>
    <${Segments} label=${_("Language")} value=${language} onChange=${set("language")}
      choices=${{ fr: "Français", en: "English" }} />
    <${Segments} label=${_("Appearance")} value=${now.theme} onChange=${set("theme")}
      choices=${{ auto: _("Automatic"), light: _("Light"), dark: _("Dark") }} />
    <${OwnName} label=${_("Your name, for new games")} />
    <${OwnFace} />
    <${Switch} label=${_("Large cards and text")} line=${_("With less ornament, to make room.")}
      checked=${now.large} onChange=${set("large")} />
    <${Switch} label=${_("High cards first")} line=${_("In your hand, from the ace down.")}
      checked=${now.highFirst} onChange=${set("highFirst")} />
    <${Switch} label=${_("Four-colour deck")} line=${_("Blue diamonds and green clubs.")}
      checked=${now.fourColours} onChange=${set("fourColours")} />
    <${Switch} label=${_("Play forced cards for me")}
      line=${_("At Barbu, when you have no choice. It takes its time, so that nobody can tell.")}
      checked=${now.playForced} onChange=${set("playForced")} />
    <${Switch} label=${_("Sound")} checked=${now.sound} onChange=${set("sound")} />
    <${Switch} label=${_("Show reactions")} checked=${now.reactions} onChange=${set("reactions")} />
    ${
      canBuzz &&
      html`<${Switch} label=${_("Vibration")} checked=${now.vibration} onChange=${set("vibration")} />`
    }
    <a class="button" href=${linkTo("/device")} onClick=${onClose}>${_("Save or restore my games")}</a>
  <//>`;
}

/** @param {{ message: string, retry?: boolean }} props */
export const Problem = ({ message, retry }) => html`
  <${Shell} title="">
    <section class="panel stack centred">
      <${Fan} cards=${[null, null, null]} />
      <h1 class="modest">${message}</h1>
      ${
        retry
          ? html`<button class="primary" onClick=${() => location.reload()}>${_("Try again")}</button>`
          : html`<a class="button primary" href=${linkTo("/")}>${_("Home")}</a>`
      }
    </section>
  <//>`;

/** The static site has no network to wait for. @param {{ text?: string }} props */
export const Reconnecting = ({ text = _("Reconnecting…") }) =>
  !site && html`<p class="offline" role="alert">${text}</p>`;

/** Stands for a part of a page until it has loaded. @param {{ error?: Error | null }} props */
export const Pending = ({ error }) =>
  html`<p class="waiting" role="status">${error?.message ?? _("Loading…")}</p>`;

/** Says why an action failed, if one did. @param {{ text?: string }} props */
export const Alert = ({ text }) => text && html`<p class="notice" role="alert">${text}</p>`;

/** Stands for a whole page until it has loaded. @param {{ error?: Error | null }} props */
export const Loading = ({ error }) =>
  error
    ? html`<${Problem} message=${error.message} />`
    : html`<main class="loading">
      <h1 class="unseen">${_("Loading…")}</h1>
      <${Fan} cards=${[null, null, null]} />
    </main>`;
