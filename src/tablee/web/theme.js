// Light or dark. This is no module, and holds the page up: the first paint must be in the right one.
{
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  /** @type {{ theme?: string, fourColours?: boolean }} */
  let preferences = {};
  try {
    preferences = JSON.parse(localStorage.getItem("tablee:preferences") ?? "null") ?? {};
  } catch {
    // The browser refuses storage, and the system decides.
  }

  const apply = () => {
    const { theme = "auto", fourColours = false } = preferences;
    const root = document.documentElement;
    root.dataset.theme = theme === "auto" && darkSystem.matches ? "dark" : theme;
    root.classList.toggle("four-colours", fourColours);
  };
  darkSystem.onchange = apply;
  addEventListener("appearance", (event) => {
    preferences = /** @type {CustomEvent} */ (event).detail;
    apply();
  });
  apply();
}
