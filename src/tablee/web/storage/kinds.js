// Every kind of thing that a device stores. Saving, restoring, removing and migrating all read this
// table, and nothing else can be stored. A key is a kind, or a kind and an id: `draft:ID`.
// The keys and their shapes are a stored format: add, never rename.

import { fingerprint } from "../lib/fingerprint.js";

/**
 * @typedef {object} Kind
 * @property {(value: any) => boolean} fits Whether a value from a file has the right shape.
 * @property {(own: any, brought: any, isNewer: boolean) => unknown} [merge] By default the device's
 *   own value stays, unless the one that is brought is known to be newer.
 * @property {boolean} [ofGame] Its id is a table's or a sheet's, and it is removed with that game.
 * @property {boolean} [ofGroup] Its id is a group's, and it is removed with that group.
 * @property {boolean} [isLarge] It is read when it is wanted. All the others are in memory.
 * @property {boolean} [isLocal] It means nothing on another device, or can be asked for again, so a
 *   backup leaves it out.
 */

/** @param {any} value */
export const isObject = (value) => value?.constructor === Object;
/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {(one: any) => boolean} fits @returns {(value: unknown) => boolean} */
export const listOf = (fits) => (value) => Array.isArray(value) && value.every(fits);
/** @param {(one: any) => boolean} fits @returns {(value: any) => boolean} */
const valuesOf = (fits) => (value) => isObject(value) && Object.values(value).every(fits);
const areNumbers = listOf(Number.isFinite);
const areTexts = listOf(isText);

/** @param {any} line */
const isLine = (line) =>
  isObject(line) &&
  listOf((name) => name === null || isText(name))(line.players ?? []) &&
  areNumbers([line.at ?? 0, line.seat ?? 0]) &&
  !isNaN(+new Date(line.at ?? 0)) &&
  (!line.origin || areTexts([line.origin.kind, line.origin.key])) &&
  (!line.result || [line.result.winners, line.result.standings].every(areNumbers));

/** @param {any} study */
const isStudy = ({ next, deals, puzzles }) =>
  (next === null || Number.isInteger(next)) &&
  valuesOf((deal) => isText(deal?.title) && areNumbers([deal.stake, deal.lost]))(deals) &&
  listOf((one) => areNumbers([one?.index, one?.deal, one?.cost]))(puzzles);

/** @param {any} training */
const isTraining = (training) =>
  isObject(training) &&
  (!training.study || isStudy(training.study)) &&
  valuesOf(isObject)(training.tries ?? {}) &&
  valuesOf(Number.isFinite)(training.botScores ?? {});

/** @param {any} row */
const isRow = (row) => Array.isArray(row) && Number.isInteger(row[0]) && isText(row[1]);

/** @param {any} own @param {any} brought @param {boolean} [isNewer] */
const byField = (own, brought, isNewer) =>
  isNewer ? { ...own, ...brought } : { ...brought, ...own };

/** @param {(own: any, brought: any) => unknown} pick For a field that both have. */
const eachField = (pick) => (/** @type {any} */ own, /** @type {any} */ brought) => {
  const shared = Object.keys(own).filter((field) => field in brought);
  const picked = shared.map((field) => [field, pick(own[field], brought[field])]);
  return { ...own, ...brought, ...Object.fromEntries(picked) };
};

/** @param {any} own @param {any} brought @param {boolean} isNewer */
function mergeSeats(own, brought, isNewer) {
  const [first, second] = isNewer ? [brought, own] : [own, brought];
  return { ...second, ...first, tokens: first.tokens.length ? first.tokens : second.tokens };
}

/** Whether a game has ended, and the device has kept it. @param {{ hasRecord?: boolean }} line */
export const isKept = (line) => line.hasRecord !== undefined;

/**
 * The line of a game that has been kept is final.
 * @param {any} own @param {any} brought @param {boolean} isNewer
 */
function mergeLines(own, brought, isNewer) {
  /** @param {any} line */
  const rank = (line) => [line.game, isKept(line), line.hasRecord].filter(Boolean).length;
  const isBetter = rank(brought) > rank(own) || (rank(brought) === rank(own) && isNewer);
  return { ...(isBetter ? brought : own), isCopy: own.isCopy };
}

/** @param {any} own @param {any} brought */
function mergeTraining(own, brought) {
  /** @param {any} training */
  const reach = ({ study }) => (study ? (study.next ?? Infinity) : -1);
  // A try that solved its puzzle wins. Between two alike, the later one does.
  const bestTries = eachField((one, other) => {
    if (one.solved !== other.solved) return one.solved ? one : other;
    return other.at > one.at ? other : one;
  });
  return {
    study: reach(brought) > reach(own) ? brought.study : own.study,
    tries: own.tries || brought.tries ? bestTries(own.tries ?? {}, brought.tries ?? {}) : undefined,
    botScores:
      own.botScores || brought.botScores ? byField(own.botScores, brought.botScores) : undefined,
  };
}

/** @param {Edit[]} own @param {Edit[]} brought */
const mergeEdits = (own, brought) => [
  ...own,
  ...brought.filter((edit) => !own.some((one) => one.id === edit.id)),
];

/**
 * Different rules of the same name get a number. Comparing ignores it, so they are added only once.
 * @param {import("../form/saved.js").Preset[]} own @param {typeof own} brought
 */
function mergeRules(own, brought) {
  /** @param {string} title */
  const bare = (title) => title.replace(/( \(\d+\))+$/, "");
  /** @param {(typeof own)[0]} preset */
  const identity = ({ title, rules, players }) =>
    fingerprint([bare(title).toLowerCase(), rules, players]);
  const all = [...own];
  const known = new Set(own.map(identity));
  for (const preset of brought.filter((one) => !known.has(identity(one)))) {
    let title = preset.title;
    let number = 1;
    while (all.some((one) => one.title.toLowerCase() === title.toLowerCase()))
      title = `${bare(preset.title)} (${++number})`;
    all.push({ ...preset, title });
  }
  return all;
}

// The flags of a `Kind`, so that the table below can name them.
const ofGame = true;
const ofGroup = true;
const isLarge = true;
const isLocal = true;

/** @type {Record<string, Kind>} */
export const KINDS = {
  // The player's
  preferences: {
    fits: (one) => isObject(one) && areTexts([one.name ?? "", one.language ?? ""]),
    merge: byField,
  },
  scorepad: { fits: (form) => isObject(form) && Array.isArray(form.names) },
  sharing: {
    fits: (one) =>
      [one?.names, one?.faces ?? {}].every(valuesOf(isText)) &&
      valuesOf(Number.isFinite)(one.headStarts),
  },
  setups: {
    fits: valuesOf((one) => isObject(one?.draft) && ["solo", "share", "invite"].includes(one.way)),
    merge: byField,
  },
  rules: { fits: listOf((one) => isObject(one) && isText(one.title)), merge: mergeRules },
  tips: { fits: valuesOf(Number.isFinite), merge: eachField(Math.max) },
  learnt: { fits: isObject, merge: byField },
  pass: { fits: (key) => isText(key) && /^[\w-]+$/.test(key) },
  known: {
    fits: valuesOf((score) => score === null || Number.isFinite(score)),
    merge: eachField((own, brought) => own ?? brought),
  },

  // Any game's
  game: { ofGame, fits: (seats) => areTexts(seats?.tokens), merge: mergeSeats },
  line: { ofGame, fits: isLine, merge: mergeLines },

  // A table's. The engine merges the tables themselves, which only the static site has.
  table: { ofGame, isLarge, fits: (row) => isRow(row) && Array.isArray(row[2]) },
  doubles: { ofGame, fits: (doubles) => Array.isArray(doubles?.ticked) },
  seen: { ofGame, fits: Number.isInteger, merge: (own, brought) => Math.max(own, brought) },
  record: { ofGame, isLarge, fits: (record) => Array.isArray(record?.moves) },
  training: { ofGame, isLarge, fits: isTraining, merge: mergeTraining },

  // A sheet's. The engine or the server merges the sheets themselves.
  pad: { ofGame, isLarge, fits: isRow },
  outbox: { ofGame, fits: listOf((edit) => isText(edit?.id)), merge: mergeEdits },
  draft: { ofGame, fits: (draft) => isObject(draft?.tally) },
  change: { ofGame, fits: isObject },
  warnings: { ofGame, fits: areTexts },
  offered: { ofGame, fits: isText },
  blocked: { ofGame, isLocal, fits: isObject },
  sheet: { ofGame, isLarge, isLocal, fits: isObject },
  text: { ofGame, isLarge, isLocal, fits: isObject },

  // A group's. The engine merges the groups themselves, which only the static site has.
  membership: {
    ofGroup,
    fits: (one) => isObject(one) && areTexts([one.token ?? "", one.name ?? ""]),
  },
  group: { ofGroup, isLarge, fits: isRow },
  entries: { ofGroup, isLarge, fits: valuesOf(isRow) },

  // This browser's, at this address
  offline: { isLocal, fits: Boolean },
  reminders: { isLocal, fits: isObject },
  moved: { isLocal, fits: isObject },
  migrated: { isLarge, isLocal, fits: isObject },
};

/** @param {string} key */
export const kindIn = (key) => key.split(":")[0];

/** @param {string} key */
export const idIn = (key) => key.split(":")[1];

/** @param {string} key */
export const isKnown = (key) => Object.hasOwn(KINDS, kindIn(key));

/** @param {string} key */
export function kindOf(key) {
  if (!isKnown(key)) throw new Error(`${key} is of no kind in storage/kinds.js.`);
  return KINDS[kindIn(key)];
}

/** Either value may be null. @param {string} key @param {unknown} own @param {unknown} brought */
export function merged(key, own, brought, isNewer = false) {
  if (own === null || brought === null) return own ?? brought;
  return kindOf(key).merge?.(own, brought, isNewer) ?? (isNewer ? brought : own);
}
