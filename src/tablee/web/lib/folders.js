// A folder that most visits never open has its own French, and may have its own styles.

import { asset } from "./address.js";
import { addFrench } from "./language.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Gives one of its modules, once those files are there too.
 * @template T @param {string} folder @param {Promise<T>} code
 */
export async function withFilesOf(folder, code, hasStyles = true) {
  if (!loading.has(folder)) {
    const files = Promise.all([addFrench(`${folder}/fr.json`), hasStyles && addStyles(folder)]);
    loading.set(folder, files);
    files.catch(() => loading.delete(folder));
  }
  return (await Promise.all([code, loading.get(folder)]))[0];
}

/** @param {string} folder */
const addStyles = (folder) =>
  new Promise((onload, onerror) => {
    const facts = { rel: "stylesheet", href: asset(`${folder}/styles.css`), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), facts));
  });
