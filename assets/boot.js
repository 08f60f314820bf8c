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

  function hasSavedData() {
    try {
      return Object.keys(localStorage).some((key) => key.startsWith("snake."));
    } catch {
      return false;
    }
  }

  /** A plain address, with nothing stored or cached, needs only the first part of the wasm. */
  function isFirstVisit() {
    return !location.search && !location.hash && !hasSavedData() && !navigator.serviceWorker?.controller;
  }

  /**
   * Starts a wasm that scripts/finish/split.rs has cut in two.
   * @param {string} first
   * @param {string} rest
   */
  async function startInParts(first, rest) {
    const compileRest = async () => WebAssembly.compile(await (await fetch(rest)).arrayBuffer());
    /** @type {WebAssembly.Module | undefined} */
    let code;
    /** Joining the parts puts the real functions in this table. @type {WebAssembly.Table | undefined} */
    let table;
    const join = () => {
      code ??= compileAtOnce(rest);
      new WebAssembly.Instance(code, { primary });
      const [{ name }] = WebAssembly.Module.imports(code).filter(({ kind }) => kind === "table");
      return /** @type {WebAssembly.Table} */ (primary[name]);
    };
    /** @type {(_: object, slot: string) => Function} */
    const placeholderFor = (_, slot) =>
      function placeholder(/** @type {unknown[]} */ ...values) {
        table ??= join();
        return table.get(Number(slot))(...values);
      };
    Object.assign(window, { wasmPlaceholders: new Proxy({}, { get: placeholderFor }) });

    const early = isFirstVisit() ? undefined : compileRest();
    const [primary, compiled] = await Promise.all([wasm_bindgen({ module_or_path: first }), early]);
    code = compiled;
    primary.__wbindgen_start();
    code ??= await compileRest().catch(() => code);
  }

  /**
   * For a player who opens the menu before it has come. Rust cannot wait in the middle of a call.
   * @param {string} address
   */
  function compileAtOnce(address) {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      // The only way for such a request to give bytes: one in each character.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      return new WebAssembly.Module(Uint8Array.from(request.responseText, (it) => it.charCodeAt(0)));
    } catch (error) {
      sayLoadFailed();
      throw error;
    }
  }

  /** @type {Element | null} */
  let standIn = null;

  function sayLoadFailed() {
    const failure = standIn?.querySelector("template")?.content;
    standIn?.querySelector("#loading")?.replaceWith(failure ?? "");
    for (const part of document.querySelectorAll("main, dialog")) part.remove();
    document.body.append(standIn ?? "");
  }

  /** The app may take several tasks to start. It removes the stand-in once it listens. */
  function awaitApp() {
    /** An extension's errors come this way too. @param {ErrorEvent} error */
    const failIfOurs = ({ filename }) => filename.startsWith(location.origin) && sayLoadFailed();
    addEventListener("error", failIfOurs, { signal: loading.signal });
    const watcher = new MutationObserver(() => {
      if (standIn?.isConnected) return;
      watcher.disconnect();
      repeatEarlyPress();
    });
    watcher.observe(document.body, { childList: true });
  }

  async function startApp() {
    standIn = document.getElementById("stand-in");
    awaitApp();
    try {
      const { href } = /** @type {HTMLLinkElement} */ (document.getElementById("wasm"));
      const rest = document.getElementById("wasm-rest")?.getAttribute("href");
      await (rest ? startInParts(href, rest) : wasm_bindgen({ module_or_path: href }));
    } catch (error) {
      sayLoadFailed();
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
  keepEarlyPresses();
  new MutationObserver(applyPalette).observe(root, { attributeFilter: ["data-theme", "data-world"] });
  prefersDark.addEventListener("change", applyPalette);
  prefersContrast.addEventListener("change", applyPalette);
  addEventListener("resize", measurePixel);
  addEventListener("DOMContentLoaded", () => startApp().then(goOffline));
})();
