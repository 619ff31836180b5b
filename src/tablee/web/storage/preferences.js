// The settings of whoever has this device.

import { remembered } from "./games.js";
import { load, save } from "./things.js";

const DEFAULTS = {
  name: "",
  nameAsked: false,
  language: "",
  theme: "auto",
  fourColours: false,
  face: "",
  large: false,
  highFirst: false,
  sound: true,
  reactions: true,
  vibration: true,
  bot: "strong",
  playForced: false,
};

export const preferences = () => ({ ...DEFAULTS, ...load("preferences", {}) });

/** The face to send with a request that takes a seat. */
export const ownFace = () => /** @type {Join["face"]} */ (preferences().face || null);

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  save("preferences", { ...load("preferences", {}), ...changes });
  dispatchEvent(new Event("preferences"));
}

/** Hands them to theme.js. */
export const applyPreferences = () =>
  dispatchEvent(new CustomEvent("appearance", { detail: preferences() }));

/** A device that has never played starts with the gentle bots, and keeps them until it asks. */
export function welcomeBeginner() {
  const chosen = load("preferences", {});
  if ("bot" in chosen || remembered().some((one) => one.kind !== "sheet")) return;
  save("preferences", { ...chosen, bot: "casual" });
}
