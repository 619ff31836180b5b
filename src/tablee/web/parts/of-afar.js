// What is only for players far apart. Its code and its French load when they are wanted.

import { html } from "../vendor/preact.js";
import { useAnswer } from "../lib/api.js";
import { withFilesOf } from "../lib/folders.js";

/** @template T @param {Promise<T>} code Of a module in `afar/`. */
export const withFarFiles = (code) => withFilesOf("afar", code, false);

/** A part of a slow table. @param {{ part: "Return" | "Waiting" | "Notices" }} props */
export function OfSlowTable({ part, ...props }) {
  const { value } = useAnswer(() => withFarFiles(import("../afar/slow-table.js")), []);
  return value && html`<${value[part]} ...${props} />`;
}
