// What a game's page shows of groups. Their code, French and styles load only when they are wanted.

import { html } from "../vendor/preact.js";
import { useAnswer } from "../lib/api.js";
import { withFilesOf } from "../lib/folders.js";
import { _ } from "../lib/language.js";
import { membership } from "../storage/games.js";
import { Way } from "./icon.js";

/** @template T @param {Promise<T>} code Of a module in `group/`. */
export const withGroupFiles = (code) => withFilesOf("group", code);

/**
 * A member's link from a game to its group or its evening.
 * @param {{ mark?: GroupMark | null }} props
 */
export function WayToGroup({ mark }) {
  const { token, name } = membership(mark?.id ?? "");
  if (!mark || !token) return null;
  return html`<div class="stack on-screen">
    <${Way} path=${mark.evening ? `/e/${mark.evening}` : `/g/${mark.id}`} icon="crown" title=${name}
      line=${mark.evening ? _("The evening's tables and ranking") : _("See who is ahead")} />
  </div>`;
}

/**
 * A part of `group/at-game.js`. It loads late and pushes down what follows, so put no control below it.
 * @param {{ part: "Claim" | "JoinBySeat" | "AfterTable" | "AfterSheet" }} props
 */
export function OfGroup({ part, ...props }) {
  const { value } = useAnswer(() => withGroupFiles(import("../group/at-game.js")), []);
  return value && html`<${value[part]} ...${props} />`;
}
