// What the training pages share.

import { html } from "../vendor/preact.js";
import { linkTo } from "../lib/address.js";
import { api } from "../lib/api.js";
import { _, ngettext } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { Alert, Shell } from "../parts/shell.js";
import { load, save } from "../storage/things.js";

/** @param {{ title: string, up?: string, wide?: boolean, children: unknown }} props */
export const Frame = ({ title, up = "/training", wide, children }) => html`
  <${Shell} title=${title} wide=${wide}>
    <div class="row"><${Up} path=${up} /><h1 class="grow training">${title}</h1></div>
    ${children}
  <//>`;

/** @param {{ path: string }} props */
export const Up = ({ path }) =>
  html`<a class="button round" href=${linkTo(path)} aria-label=${_("Back")} title=${_("Back")}>
    <${Icon} name="back" />
  </a>`;

/** @param {{ awaited: number, error: Error | null }} props */
export function Studying({ awaited, error }) {
  if (error) return html`<${Alert} text=${error.message} />`;
  if (!awaited) return null;
  return html`<p class="waiting" role="status">
    ${ngettext("The coach is going through {n} game…", "The coach is going through {n} games…", awaited)}
  </p>`;
}

/** @returns {Promise<Lesson[]>} */
export const fetchLessons = () => api("GET", "/training/lessons");

/** The lessons that are done, and `guided` for the first game. @returns {Record<string, boolean>} */
export const learnt = () => load("learnt", {});

/** @param {string} name */
export const noteLearnt = (name) => save("learnt", { ...learnt(), [name]: true });
