// Runs before the first paint: picks the palette, then starts the wasm or says why it cannot.

(() => {
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const prefersContrast = matchMedia("(prefers-contrast: more)");

  /** @returns {{ theme?: string, pad?: string, language?: string }} */
  function savedPreferences() {
    try {
      return { ...JSON.parse(localStorage.getItem("snake.profile") ?? "").data.preferences };
    } catch {
      // Nothing is saved, or it cannot be read. The app reports that.
      return {};
    }
  }

  /** Turns `data-theme`, which may be `system`, into the `data-palette` that the styles use. */
  function applyPalette() {
    const system = prefersContrast.matches ? "contrast" : prefersDark.matches ? "dark" : "light";
    const { theme = "system", world } = root.dataset;
    const own = theme === "system" ? system : theme;
    // A stage has its world's look, but not in place of one that was chosen to be plain.
    const palette = world && own !== "contrast" && own !== "lcd" ? world : own;
    // Reading a style has the whole board styled there and then.
    if (root.dataset.palette === palette) return;
    root.dataset.palette = palette;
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

  /** The latest press, as the events that made it. @type {(KeyboardEvent | PointerEvent)[]} */
  let earlyPress = [];
  const loading = new AbortController();

  function keepEarlyPresses() {
    const { signal } = loading;
    const steers = /^(Arrow|Key[WASD]$|Space$)/;
    /** @param {KeyboardEvent} key */
    const keepKey = (key) => {
      if (steers.test(key.code) && !key.repeat && !key.ctrlKey && !key.metaKey && !key.altKey)
        earlyPress = [key];
    };
    /** @param {PointerEvent} down */
    const keepGesture = (down) => {
      /** @param {PointerEvent} up */
      const lift = (up) => {
        earlyPress = [down, new PointerEvent("pointermove", up), up];
      };
      addEventListener("pointerup", lift, { signal, once: true });
    };
    addEventListener("keydown", keepKey, { signal });
    addEventListener("pointerdown", keepGesture, { signal });
  }

  function repeatEarlyPress() {
    loading.abort();
    for (const event of earlyPress.splice(0)) {
      if (event instanceof KeyboardEvent) document.body.dispatchEvent(new KeyboardEvent(event.type, event));
      else
        document
          .elementFromPoint(event.clientX, event.clientY)
          ?.dispatchEvent(new PointerEvent(event.type, event));
    }
  }

  const link = (/** @type {string} */ selector) =>
    /** @type {HTMLLinkElement} */ (document.querySelector(`link${selector}`));

  /** Saves the app a round trip for a file beside the wasm. @param {string} name */
  function sendFor(name) {
    const hint = { rel: "preload", as: "fetch", crossOrigin: "", href: new URL(name, link("#wasm").href) };
    document.head.append(Object.assign(document.createElement("link"), hint));
  }

  function sendForReplay() {
    const names = document.querySelector("meta[name=replay-files]")?.getAttribute("content")?.split(" ");
    for (const name of names ?? []) sendFor(`${name}.wasm`);
  }

  /**
   * Gives the stand-in its words, and sends for the rest. The app then chooses for itself.
   * @param {string | undefined} saved
   */
  function guessLanguage(saved) {
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("first-words"));
    const notes = [...content.querySelectorAll("p")];
    const ours = ["en", ...notes.map(({ lang }) => lang)];
    const wanted = [...(saved ? [saved] : navigator.languages), "en"].flatMap((tag) => {
      const { language, script } = new Intl.Locale(tag).maximize();
      return [`${language}-${script}`, language];
    });
    const tag = wanted.find((tag) => ours.includes(tag));
    sendFor(`languages/${tag}.json`);
    const note = notes.find(({ lang }) => lang === tag);
    if (!note) return;
    Object.assign(root, { lang: note.lang, dir: note.dir });
    document.title = note.title;
    whenParsed(() => {
      document.querySelector("#loading h1")?.replaceChildren(note.title);
      document.querySelector("#failure p")?.replaceChildren(...note.childNodes);
    });
  }

  /** @param {() => void} act */
  function whenParsed(act) {
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", act);
    else act();
  }

  async function startApp() {
    const standIn = /** @type {Element} */ (document.getElementById("stand-in"));
    const sayLoadFailed = () => {
      standIn.querySelector("#failure")?.setAttribute("role", "alert");
      for (const part of document.querySelectorAll("main, dialog")) part.remove();
      document.body.append(standIn);
    };
    // The app may take several tasks to start. It removes the stand-in once it listens.
    new MutationObserver((_, watcher) => {
      if (standIn.isConnected) return;
      watcher.disconnect();
      repeatEarlyPress();
      goOffline();
    }).observe(document.body, { childList: true });
    /** An extension's errors come this way too. @param {ErrorEvent} error */
    const failIfOurs = ({ filename }) =>
      filename?.includes(new URL(".", link("#wasm").href).href) && sayLoadFailed();
    addEventListener("error", failIfOurs, { signal: loading.signal });
    try {
      const glue = await import(link("[rel=modulepreload]").href);
      await glue.default({ module_or_path: link("#wasm").href });
    } catch (error) {
      sayLoadFailed();
      console.error(error);
    }
  }

  /** The glue copes with a host that calls wasm by another type, but the splitter's loader does not. */
  function acceptAnyType() {
    const stream = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const response = await source;
      return response.headers.get("Content-Type") === "application/wasm"
        ? stream(response, imports)
        : WebAssembly.instantiate(await response.arrayBuffer(), imports);
    };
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

  const { theme = "system", pad = "centre", language } = savedPreferences();
  Object.assign(root.dataset, { theme, pad });
  applyPalette();
  measurePixel();
  keepEarlyPresses();
  new MutationObserver(applyPalette).observe(root, { attributeFilter: ["data-theme", "data-world"] });
  prefersDark.addEventListener("change", applyPalette);
  prefersContrast.addEventListener("change", applyPalette);
  addEventListener("resize", measurePixel);
  whenParsed(startApp);
  acceptAnyType();
  if (location.hash.includes("replay=")) sendForReplay();
  guessLanguage(language);
})();
