// Light or dark, large or not. This is no module, and holds the page up: the first paint must be right.
{
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const browserText = getComputedStyle(document.documentElement).fontSize; // before any style
  const hasLargeText = parseFloat(browserText) > 21 || innerWidth < 300; // or is zoomed in
  document.documentElement.style.setProperty("--browser-text", browserText);
  const LAST_SEEN = "tablee appearance"; // since the settings themselves take a moment to read
  /** @type {{ theme?: string, fourColours?: boolean, large?: boolean }} */
  let preferences = {};
  /** @param {() => void} act */
  const ifAllowed = (act) => {
    try {
      act();
    } catch {
      // The browser refuses storage, so the system decides the first paint.
    }
  };
  ifAllowed(() => (preferences = JSON.parse(localStorage.getItem(LAST_SEEN) ?? "{}")));

  const apply = () => {
    const { theme = "auto", fourColours = false, large = false } = preferences;
    const root = document.documentElement;
    root.dataset.theme = theme === "auto" && darkSystem.matches ? "dark" : theme;
    root.classList.toggle("four-colours", fourColours);
    root.classList.toggle("large", large || hasLargeText);
  };
  darkSystem.onchange = apply;
  addEventListener("appearance", (event) => {
    const { theme, fourColours, large } = /** @type {CustomEvent} */ (event).detail;
    preferences = { theme, fourColours, large };
    ifAllowed(() => localStorage.setItem(LAST_SEEN, JSON.stringify(preferences)));
    apply();
  });
  apply();
}
