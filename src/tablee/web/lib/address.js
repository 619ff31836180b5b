// Where the page is, and going to another. A file host has only one page to give, so on the static
// site a path follows the `#`.

export const MAX_ADDRESS = 8000; // characters: what proxies take by default

/** Null where a server serves the pages. @type {Site | null} */
export const site = JSON.parse(document.documentElement.dataset.site ?? "null");

/** The address as a server would have it. */
export const here = () =>
  new URL(site ? `${location.origin}/${location.hash.replace(/^#\/?/, "")}` : location.href);

/** A path as an `href`. @param {string} path */
export const linkTo = (path) => (site ? `#${path}` : path);

/** @param {string} name Of a file in `web/`. */
export const asset = (name) => new URL(`../${name}`, import.meta.url).pathname;

/**
 * A new version of the site replaces the files of the last. A page that still lacks some of those
 * would ask for them for ever, so after a failed download it looks whether it is out of date.
 */
export async function reloadIfWithdrawn() {
  if (!site) return;
  const response = await fetch("./", { cache: "reload" }).catch(() => null);
  const page = response?.ok ? await response.text().catch(() => "") : "";
  const folder = asset("").split("/").at(-2);
  if (page.includes("data-site") && !page.includes(`${folder}/`)) location.reload();
}

/**
 * Unlike a link, this keeps the page alive, and with it what storage could not hold.
 * @param {string} path @param {unknown} [state]
 */
export function go(path, state = null) {
  history.pushState(state, "", linkTo(path));
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

const pathAndQuery = () => here().pathname + here().search;

/** The path of the page on screen. It differs from the address while the next page loads. */
let shown = pathAndQuery();

export const noteShown = () => {
  shown = pathAndQuery();
};

// If the address changes while a reload is on its way, Chromium loads the old one with no state.
// A page may stay after all, as for a download; its next tap or key says so.
let isLeaving = false;
addEventListener("beforeunload", () => (isLeaving = true));
for (const type of ["click", "keydown", "pageshow"])
  addEventListener(type, () => (isLeaving = false), true);

/** @param {unknown} state @param {string} [path] */
export function replaceHistory(state, path) {
  if (isLeaving || pathAndQuery() !== shown) return;
  try {
    history.replaceState(state, "", path && linkTo(path));
    noteShown();
  } catch {
    // Safari refuses more than a hundred in a few seconds. The next one will catch up.
  }
}

/**
 * A step that Back undoes, for a page that draws it by itself.
 * @param {unknown} state @param {string} [path]
 */
export function pushHistory(state, path) {
  history.pushState(state, "", path && linkTo(path));
  noteShown();
}
