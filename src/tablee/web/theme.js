// Light or dark. This is no module, and holds the page up: the first paint must be in the right one.
{
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const LAST_SEEN = "tablee appearance"; // since the settings themselves take a moment to read
  /** @type {{ theme?: string, fourColours?: boolean }} */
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
    const { theme = "auto", fourColours = false } = preferences;
    const root = document.documentElement;
    root.dataset.theme = theme === "auto" && darkSystem.matches ? "dark" : theme;
    root.classList.toggle("four-colours", fourColours);
  };
  darkSystem.onchange = apply;
  addEventListener("appearance", (event) => {
    const { theme, fourColours } = /** @type {CustomEvent} */ (event).detail;
    preferences = { theme, fourColours };
    ifAllowed(() => localStorage.setItem(LAST_SEEN, JSON.stringify(preferences)));
    apply();
  });
  apply();
}
