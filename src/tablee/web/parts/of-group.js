// The groups' code, French and styles load only when they are wanted.

import { html } from "../vendor/preact.js";
import { asset } from "../lib/address.js";
import { useAnswer } from "../lib/api.js";
import { addFrench } from "../lib/language.js";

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

/** What a group adds to a table or a sheet. @param {{ part: "Claim" | "AfterTable" | "OnSheet" }} props */
export function OfGroup({ part, ...props }) {
  const { value } = useAnswer(() => withGroupFiles(import("../group/at-game.js")), []);
  return value && html`<${value[part]} ...${props} />`;
}
