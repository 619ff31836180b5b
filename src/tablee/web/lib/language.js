// French and English. The French is in language/fr/pages.po, which the server sends as JSON.

import { preferences } from "../storage/preferences.js";
import { asset } from "./address.js";

export let language = "en";
/** @type {Record<string, string[]>} */
let catalog = {};
/** Kept, so that French comes back without the network. @type {typeof catalog | undefined} */
let french;

/** The words of a part that most visits never load. @type {typeof catalog} */
const added = {};

/** @type {Record<string, Intl.PluralRules>} */
const PLURALS = { en: new Intl.PluralRules("en"), fr: new Intl.PluralRules("fr") };

export function wantedLanguage() {
  const asked = [preferences().language, ...navigator.languages].map((tag) => tag.slice(0, 2));
  return asked.find((tag) => tag === "fr" || tag === "en") ?? "en";
}

/** Gives the page's language, which stays English if the French cannot be had. */
export async function loadLanguage() {
  const wanted = wantedLanguage();
  if (wanted === "fr") await keepFrench();
  language = wanted === "fr" && french ? "fr" : "en";
  catalog = language === "fr" ? { ...added, ...french } : {};
  return (document.documentElement.lang = language);
}

/** A page that works offline calls this in good time, whatever its language. */
export async function keepFrench() {
  if (french) return;
  const fetched = await fetch(asset("fr.json"), { signal: AbortSignal.timeout(15_000) })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  french ??= fetched; // another call may have got it meanwhile
}

/** Fetch more French, whatever the language, since that can change. @param {string} file */
export async function addFrench(file) {
  Object.assign(added, await (await fetch(asset(file))).json());
  if (language === "fr") catalog = { ...added, ...french };
}

/**
 * A name that was cut short, or that ends in an initial, ends its sentence with no full stop.
 * @param {string} text @param {Record<string, any>} values
 */
const fill = (text, values) =>
  text.replace(/\{(\w+)\}/g, (_field, name) => String(values[name])).replace(/([….])\.$/, "$1");

/** @param {string} message @param {Record<string, any>} [values] */
export const _ = (message, values = {}) => fill(catalog[message]?.[0] ?? message, values);

/** @param {string} one @param {string} many @param {number} n @param {Record<string, any>} [values] */
export function ngettext(one, many, n, values = {}) {
  const form = PLURALS[language].select(n) === "one" ? 0 : 1;
  return fill((catalog[one] ?? [one, many])[form], { n: number(n), ...values });
}

/** @param {number} value @param {number} [digits] */
export const number = (value, digits = 1) =>
  (value + 0).toLocaleString(language, { maximumFractionDigits: digits }).replace("-", "−");

/** The server writes a minus as a hyphen, which suits a terminal. @param {string} text */
export const withMinus = (text) => text.replace(/(^|\s)-(?=\d)/g, "$1−");

/** A number with its sign, even if that is a plus. @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + number(value);

/** @param {number} n */
export const points = (n) => ngettext("{n} point", "{n} points", n);

/** @param {number} n */
export const cards = (n) => ngettext("{n} card", "{n} cards", n);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(language).format(items);

/** @param {number} place From 1. */
export function ordinal(place) {
  if (language === "fr") return place === 1 ? "1ᵉʳ" : `${place}ᵉ`;
  return place + (["st", "nd", "rd"][place - 1] ?? "th");
}

/** The bots that the pages offer, weakest first. @returns {Record<string, string>} */
export const botLevels = () => ({ casual: _("Casual"), strong: _("Strong"), expert: _("Expert") });

/**
 * Of two wordings, the one for a finger or the one for a mouse.
 * @param {string} tap @param {string} click
 */
export const tapOrClick = (tap, click) => (matchMedia("(pointer: fine)").matches ? click : tap);
