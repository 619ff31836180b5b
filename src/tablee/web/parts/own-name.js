// The name and the face of whoever has this device. The name is saved as it is typed.

import { html, useState } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { ownFace, prefer, preferences } from "../storage/preferences.js";
import { FacePicker } from "./avatar.js";
import { TextField } from "./fields.js";

export const ownName = () => preferences().name || _("Player");

/** This device's player, for a game against bots. */
export const ownPerson = () => ({ name: ownName(), face: ownFace() });

/** @param {{ label: string }} props */
export function OwnName({ label }) {
  const [typed, setTyped] = useState(preferences().name);
  /** @param {string} name */
  function type(name) {
    setTyped(name);
    prefer({ name: name.trim(), nameAsked: true });
  }
  return html`<${TextField} label=${label} value=${typed} onChange=${type}
    placeholder=${_("Player")} autocomplete="given-name" />`;
}

export const OwnFace = () =>
  html`<${FacePicker} face=${preferences().face} onPick=${(/** @type {string} */ face) => prefer({ face })} />`;

/** Until it is answered or put aside. It keeps nobody from playing. */
export function AskName() {
  const [isAsking, setAsking] = useState(!preferences().name && !preferences().nameAsked);
  if (!isAsking) return null;
  /** @param {Event} event */
  function close(event) {
    event.preventDefault();
    prefer({ nameAsked: true });
    setAsking(false);
  }
  return html`<form class="panel ask-name" onSubmit=${close}>
    <${OwnName} label=${_("What shall we call you?")} />
    <button>${preferences().name ? _("OK") : _("No thanks")}</button>
    <${OwnFace} />
  </form>`;
}
