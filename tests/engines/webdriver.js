// Just enough of the WebDriver protocol to drive the system's WebKit and Firefox. Playwright can
// drive only its own builds of those.

import { execSync, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../support/port.js";

const ENGINES = {
  webkit: (port) => ({ command: ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`], capabilities: {} }),
  firefox: (port) => {
    const binary = String(execSync("command -v firefox-esr || command -v firefox")).trim();
    const capabilities = { "moz:firefoxOptions": { binary, args: ["-headless"] } };
    return { command: ["geckodriver", `--port=${port}`], capabilities };
  },
};

/** Tries until `attempt` stops throwing, for a minute at most. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function launch(engine) {
  if (!(engine in ENGINES)) throw new Error("Set ENGINE to webkit or firefox.");
  const port = await freePort();
  const { command, capabilities } = ENGINES[engine](port);
  // In a group of its own, so that the browser and the display stop with it.
  const driver = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
  process.on("exit", () => process.kill(-driver.pid));
  driver.unref();

  const ask = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => ask("GET", "/status"));
  const { sessionId } = await ask("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const post = (path, body = {}) => ask("POST", `/session/${sessionId}${path}`, body);

  return {
    open: (url) => post("/url", { url }),
    resize: (width, height) => post("/window/rect", { width, height }),
    run: (code, ...args) => post("/execute/sync", { script: `return (${code})(...arguments)`, args }),
    press: (value) => {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    click: async (selector) => {
      const element = await post("/element", { using: "css selector", value: selector });
      await post(`/element/${Object.values(element)[0]}/click`);
    },
    screenshot: async () => Buffer.from(await ask("GET", `/session/${sessionId}/screenshot`), "base64"),
    quit: () => ask("DELETE", `/session/${sessionId}`),
  };
}
