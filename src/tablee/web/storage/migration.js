// Taking in what earlier releases stored. It is copied, and not moved: a tab of such a release may
// still be open, and another site on this origin may have its games there too. `migrated` has a
// checksum of each thing that was taken, so that only later changes are taken again.

import { fingerprint } from "../lib/fingerprint.js";
import { idIn, isKnown, kindIn, merged } from "./kinds.js";
import { filledIn, oldEntries, oldOutline } from "./old-storage.js";
import { loadLarge, together } from "./things.js";

/** @typedef {import("./things.js").Things} Things */

/** Settles once the games that an old tab has played on are here too. That needs the engine. */
export let gamesMigrated = Promise.resolve();

export async function migrate() {
  /** @type {Record<string, number> | null} */
  const taken = await loadLarge("migrated");
  if (taken && !Object.keys({ ...taken, ...oldEntries() }).length) return;
  const outline = await oldOutline();
  const keys = Object.keys(outline).filter((key) => isKnown(key) && outline[key] !== null);
  const changed = keys.filter((key) => taken?.[key] !== checksum(outline[key]));
  /** @param {string[]} some */
  const whole = (some) => filledIn(Object.fromEntries(some.map((key) => [key, outline[key]])));
  /** @param {string[]} some */
  const checksums = (some) => Object.fromEntries(some.map((key) => [key, checksum(outline[key])]));

  // A game that was played on since it was taken may have gone another way here.
  const playedOn = new Set(taken ? changed.filter(isTableOrPad).map(idIn) : []);
  const plain = changed.filter((key) => !playedOn.has(idIn(key)));
  if (plain.length || !taken) await copyIn(await whole(plain), checksums(plain), Boolean(taken));
  if (!playedOn.size) return;

  const theirs = keys.filter((key) => playedOn.has(idIn(key)));
  const leftBehind = keys.filter(
    (key) => kindIn(key) === "table" && JSON.parse(outline[key][1]).continued_at,
  );
  const things = await whole([...theirs, ...leftBehind]);
  gamesMigrated = gamesMigrated
    .catch(() => {})
    .then(async () => {
      await (await import("./restoring.js")).restore(things);
      await copyIn({}, checksums(theirs), true);
    });
  gamesMigrated.catch(() => {}); // the next visit tries again
}

/** @param {string} key */
const isTableOrPad = (key) => ["table", "pad"].includes(kindIn(key));

/**
 * Copies in one transaction, so if the page is killed meanwhile, the next one starts again.
 * @param {Things} brought @param {Record<string, number>} checksums @param {boolean} isNewer
 */
const copyIn = (brought, checksums, isNewer) =>
  together(async (things) => {
    const taken = await things.get("migrated"); // another tab may have come first
    const keys = Object.keys(brought).filter((key) => taken?.[key] !== checksums[key]);
    await Promise.all(
      keys.map((key) => things.update(key, (own) => merged(key, own, brought[key], isNewer))),
    );
    things.set("migrated", { ...taken, ...checksums });
  });

/** FNV-1a. @param {unknown} value */
function checksum(value) {
  let sum = 0x811c9dc5;
  for (const letter of fingerprint(value)) sum = Math.imul(sum ^ letter.charCodeAt(0), 0x01000193);
  return sum;
}
