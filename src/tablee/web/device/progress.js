// The engine's progress, over whichever page is shown.

import { html, useEffect } from "../vendor/preact.js";
import { site } from "../lib/address.js";
import { classes, useChanges } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { engine } from "./engine.js";

const STARTING = 0.1; // the share of the bar that is left once all is downloaded

export function Progress() {
  useChanges(engine);
  const { state, bytes } = engine;
  useEffect(() => {
    document.documentElement.dataset.engine = state;
  }, [state]);
  if (state === "ready" || state === "too old") return null;
  const words =
    state === "stalled"
      ? _("Tablée has not finished loading. Check the network: it will carry on by itself.")
      : _("Getting the games ready…");
  return html`<label class=${classes("engine-progress", state === "stalled" && "stalled")}>
    <span role="status">${words}</span>
    <progress max=${1 + STARTING} value=${bytes / (site?.bytes ?? 1)} />
  </label>`;
}
