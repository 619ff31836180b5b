// Shows the page that the address asks for. Each page's code loads when it is first needed.

import { html, render } from "./vendor/preact.js";
import { toast } from "./lib/alerts.js";
import { _, loadLanguage, wantedLanguage } from "./lib/language.js";
import { applyPreferences, welcomeBeginner } from "./lib/storage.js";
import { Problem } from "./parts/shell.js";

/** @type {[RegExp, () => Promise<{ Page: unknown }>][]} */
const ROUTES = [
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/new\/([\w-]+)\/?$/, () => import("./pages/new-game.js")],
  [/^\/rules\/([\w-]+)\/?$/, () => import("./pages/rules.js")],
  [/^\/review\/?$/, () => import("./review/page.js")],
  [/^\/lab\/?$/, () => import("./lab/page.js")],
  [/^\/pad\/?$/, () => import("./scorepad/new-sheet.js")],
  [/^\/s\/([\w-]+)\/?$/, () => import("./scorepad/page.js")],
  [/^\/t\/([\w-]+)\/?$/, () => import("./table/page.js")],
];

const root = /** @type {Element} */ (document.getElementById("page"));

async function show() {
  const address = location.href;
  applyPreferences();
  let page;
  try {
    const language = await loadLanguage();
    // Whoever sees this has asked for French, and the catalog is what is missing.
    if (language !== wantedLanguage())
      toast("Le français n’a pas pu être chargé\u00a0: pas de réseau.");
    const route = ROUTES.find(([pattern]) => pattern.test(location.pathname));
    const name = route?.[0].exec(location.pathname)?.[1];
    const key = `${language} ${location.pathname}`;
    page = route
      ? html`<${(await route[1]()).Page} key=${key} name=${name} />`
      : html`<${Problem} message=${_("There is nothing at this address.")} />`;
  } catch {
    page = html`<${Problem} message=${_("The server cannot be reached.")} retry />`;
  }
  if (location.href === address) render(page, root);
}

addEventListener("popstate", show);
addEventListener("pageshow", (event) => event.persisted && show()); // as it was left, and stale
addEventListener("preferences", show);
welcomeBeginner();
show();
