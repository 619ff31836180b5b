// Shows the page that the address asks for. Each page's code loads when it is first needed.

import { html, render } from "./vendor/preact.js";
import { here, noteShown, reloadIfWithdrawn, site } from "./lib/address.js";
import { toast } from "./lib/alerts.js";
import { offline } from "./lib/api.js";
import { withFilesOf } from "./lib/folders.js";
import { _, loadLanguage, wantedLanguage } from "./lib/language.js";
import { guardTaps } from "./lib/taps.js";
import { withFarFiles } from "./parts/of-afar.js";
import { withGroupFiles } from "./parts/of-group.js";
import { Loading, Problem } from "./parts/shell.js";
import { ShortageNotice } from "./parts/shortage.js";
import { openStorage } from "./storage/opening.js";
import { applyPreferences } from "./storage/preferences.js";
import { load } from "./storage/things.js";

/** @type {[RegExp, () => Promise<{ Page: unknown }>][]} */
const ROUTES = [
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/new\/([\w-]+)\/?$/, () => import("./pages/new-game.js")],
  [/^\/rules\/([\w-]+)\/?$/, () => import("./pages/rules.js")],
  [/^\/(?:review|board)\/?$/, () => withFilesOf("review", import("./review/page.js"))],
  [/^\/training\/?$/, () => import("./training/page.js")],
  [/^\/daily\/?$/, () => import("./training/daily.js")],
  [/^\/deal\/?$/, () => import("./training/sent.js")],
  [/^\/learn\/?$/, () => import("./training/learn.js")],
  [/^\/learn\/([\w-]+)\/?$/, () => import("./training/lesson.js")],
  [/^\/practice\/?$/, () => import("./training/practice.js")],
  [/^\/progress\/?$/, () => import("./training/progress.js")],
  [/^\/lab\/?$/, () => withFilesOf("lab", import("./lab/page.js"), false)],
  [/^\/device\/?$/, () => import("./device/page.js")],
  [/^\/owner\/?$/, () => withFarFiles(import("./afar/owner.js"))],
  [/^\/groups\/?$/, () => withGroupFiles(import("./group/new-group.js"))],
  [/^\/g\/([\w-]+)(\/\w*)?$/, () => withGroupFiles(import("./group/page.js"))],
  [/^\/e\/([\w-]+)\/?$/, () => withGroupFiles(import("./group/evening.js"))],
  [/^\/pad\/?$/, () => import("./scorepad/new-sheet.js")],
  [/^\/s\/([\w-]+)\/?$/, () => import("./scorepad/page.js")],
  [
    /^\/t\/([\w-]+)\/?$/,
    () => (site ? import("./device/table-page.js") : import("./table/page.js")),
  ],
];

const root = /** @type {Element} */ (document.getElementById("page"));
/** On the static site, another address is a new page even if its path is the same. */
let visits = 0;
let lastCall = 0;
/**
 * The pages that have been loaded. Importing one again would take a moment, in which the page on
 * screen could be drawn in a language that has just changed.
 * @type {Map<unknown, unknown>}
 */
const loaded = new Map();

async function show() {
  const call = ++lastCall;
  applyPreferences();
  let page;
  try {
    const language = await loadLanguage();
    // Whoever sees this has asked for French, and the catalog is what is missing.
    if (language !== wantedLanguage())
      toast("Le français n’a pas pu être chargé\u00a0: pas de réseau.");
    const { pathname, hash } = here();
    if (hash.startsWith("#guest=")) await (await import("./afar/pass.js")).acceptInvitation();
    const route = ROUTES.find(([pattern]) => pattern.test(pathname));
    const name = route?.[0].exec(pathname)?.[1];
    const key = `${language} ${pathname} ${visits}`;
    if (route && !loaded.has(route)) loaded.set(route, (await route[1]()).Page);
    page = route
      ? html`<${loaded.get(route)} key=${key} name=${name} />`
      : html`<${Problem} message=${_("There is nothing at this address.")} />`;
  } catch {
    reloadIfWithdrawn();
    page = html`<${Problem} message=${offline().message} retry />`;
  }
  if (call !== lastCall) return;
  noteShown();
  render([html`<${ShortageNotice} />`, page], root);
}

async function start() {
  // Taking in many games from an earlier release can take seconds.
  const slow = setTimeout(() => render(html`<${Loading} />`, root), 1000);
  await openStorage();
  clearTimeout(slow);
  if (load("moved", null) && (await (await import("./device/moving.js")).followMove())) return;
  addEventListener("popstate", () => {
    if (site) visits += 1;
    show();
  });
  addEventListener("pageshow", (event) => event.persisted && show()); // as it was left, and stale
  addEventListener("preferences", show);
  guardTaps();
  const shown = show();
  if (!site) return;
  // At a first visit, the page has the network to itself until it is drawn.
  if (!navigator.serviceWorker?.controller) await shown;
  import("./device/start.js").then(({ startSite }) => startSite(), reloadIfWithdrawn);
}

if (document.documentElement.dataset.engine !== "too old") start();
