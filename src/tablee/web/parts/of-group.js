// What a game's page shows of groups. Their code, French and styles load only when they are wanted.

import { html } from "../vendor/preact.js";
import { asset } from "../lib/address.js";
import { useAnswer } from "../lib/api.js";
import { _, addFrench } from "../lib/language.js";
import { membership } from "../storage/games.js";
import { Way } from "./icon.js";

/** @type {Promise<unknown> | undefined} */
let files;

/** @template T @param {Promise<T>} code Of a module in `group/`. */
export async function withGroupFiles(code) {
  files ??= Promise.all([addFrench("group/fr.json"), addStyles()]);
  files.catch(() => (files = undefined));
  return (await Promise.all([code, files]))[0];
}

const addStyles = () =>
  new Promise((onload, onerror) => {
    const facts = { rel: "stylesheet", href: asset("group/styles.css"), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), facts));
  });

/** From a game to its group or its evening, for a member. @param {{ mark?: GroupMark | null }} props */
export function WayToGroup({ mark }) {
  const { token, name } = membership(mark?.id ?? "");
  if (!mark || !token) return null;
  return html`<div class="stack on-screen">
    <${Way} path=${mark.evening ? `/e/${mark.evening}` : `/g/${mark.id}`} icon="crown" title=${name}
      line=${mark.evening ? _("The evening's tables and ranking") : _("See who is ahead")} />
  </div>`;
}

/**
 * It comes late, so it must not stand above anything that is tapped.
 * @param {{ part: "Claim" | "JoinBySeat" | "AfterTable" | "AfterSheet" }} props
 */
export function OfGroup({ part, ...props }) {
  const { value } = useAnswer(() => withGroupFiles(import("../group/at-game.js")), []);
  return value && html`<${value[part]} ...${props} />`;
}
