// Runs before the first paint: picks the palette, then starts the wasm or says why it cannot.

(() => {
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const prefersContrast = matchMedia("(prefers-contrast: more)");

  function applySavedPreferences() {
    try {
      const { theme, pad } = JSON.parse(localStorage.getItem("snake.profile") ?? "").data.preferences;
      Object.assign(root.dataset, { theme, pad });
    } catch {
      // Nothing is saved, or it cannot be read. The app reports that.
    }
  }

  /** Turns `data-theme`, which may be `system`, into the `data-palette` that the styles use. */
  function applyPalette() {
    const system = prefersContrast.matches ? "contrast" : prefersDark.matches ? "dark" : "light";
    const { theme = "system" } = root.dataset;
    root.dataset.palette = theme === "system" ? system : theme;
    const page = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
  }

  /** Cells are rounded to whole device pixels, so that no seam shows between them. */
  function measurePixel() {
    // A border grows to one such pixel, even where the browser snaps to a coarser grid than the screen's.
    const probe = root.appendChild(document.createElement("div"));
    probe.style.border = "0.1px solid";
    root.style.setProperty("--device-pixel", getComputedStyle(probe).borderTopWidth);
    probe.remove();
  }

  async function startApp() {
    try {
      const { href } = /** @type {HTMLLinkElement} */ (document.getElementById("wasm"));
      await wasm_bindgen({ module_or_path: href });
    } catch (error) {
      const failure = /** @type {HTMLTemplateElement | null} */ (document.getElementById("load-failure"));
      document.getElementById("loading")?.replaceWith(failure?.content ?? "");
      console.error(error);
    }
  }

  async function goOffline() {
    // Only a release has a policy. Under `trunk serve`, a worker would only be in the way.
    if (!document.querySelector("meta[http-equiv=Content-Security-Policy]")) return;
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // Plain HTTP and some private windows have no workers. The game then needs the network.
    }
  }

  applySavedPreferences();
  applyPalette();
  measurePixel();
  new MutationObserver(applyPalette).observe(root, { attributeFilter: ["data-theme"] });
  prefersDark.addEventListener("change", applyPalette);
  prefersContrast.addEventListener("change", applyPalette);
  addEventListener("resize", measurePixel);
  addEventListener("DOMContentLoaded", () => startApp().then(goOffline));
})();
