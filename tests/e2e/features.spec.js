// Browser features: used where they exist, and never missed where they do not.

import { expect, test } from "../support/game.js";

const QUICK = "?size=10&speed=50";

function spyOnFeatures() {
  if (location.href === "about:blank") return;
  window.calls = [];
  navigator.vibrate = () => calls.push("vibrate");
  navigator.wakeLock.request = async () => {
    calls.push("lock");
    return { release: async () => calls.push("release") };
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
  OscillatorNode.prototype.start = () => calls.push("note");
  OscillatorNode.prototype.stop = () => {};
}

const takeCalls = (page) => page.evaluate(() => [...new Set(calls.splice(0))]);
const audioState = (page) => page.evaluate(() => window.audio?.state);

test("eating sounds and buzzes until muted, and the screen stays on in play", async ({ game, page }) => {
  await page.addInitScript(spyOnFeatures);
  await game.open(QUICK);
  await game.press("Shift", "KeyX");
  await expect.poll(() => audioState(page)).toBe("running");
  await game.eatUntil(1);
  expect(await takeCalls(page)).toEqual(["lock", "note", "vibrate"]);

  await game.openMenu("Settings");
  await page.getByLabel("Sound").uncheck();
  await page.getByLabel("Vibration").uncheck();
  await game.click("close");
  expect(await takeCalls(page)).toEqual(["release"]);
  await game.eatUntil(2);
  expect(await takeCalls(page)).toEqual(["lock"]);
});

test("sound that another app took comes back on the next gesture", async ({ game, page }) => {
  await page.addInitScript(spyOnFeatures);
  await game.open();
  await game.press("Space");
  await page.evaluate(() => audio.suspend());
  expect(await audioState(page)).toBe("suspended");
  await game.press("Space");
  await expect.poll(() => audioState(page)).toBe("running");
});

function sabotage(how) {
  const fail = () => {
    throw new Error("refused");
  };
  const stand = { missing: undefined, throwing: fail, rejecting: async () => fail() }[how];
  const replace = (target, name, value) => Object.defineProperty(target, name, { value });
  replace(navigator, "share", stand);
  replace(navigator, "clipboard", stand && { writeText: stand });
  replace(navigator, "wakeLock", stand && { request: stand });
  replace(navigator, "serviceWorker", stand && { register: stand });
  if (how === "rejecting") return replace(AudioContext.prototype, "resume", stand);
  replace(navigator, "vibrate", stand);
  replace(navigator, "getGamepads", stand);
  replace(window, "AudioContext", stand);
  replace(crypto, "getRandomValues", stand);
}

// With all of them missing, this is also what a page over plain HTTP meets.
for (const how of ["missing", "throwing", "rejecting"]) {
  test(`play and sharing go on with features ${how}`, async ({ game, page }) => {
    await page.addInitScript(sabotage, how);
    await game.open(QUICK);
    await game.eatUntil(2);
    await game.crash();
    expect(await game.shareLink()).toMatch(/^#replay=/);
    await expect(game.card).toContainText("Copy this link");
  });
}

test("a gamepad's d-pad and stick steer, and its buttons pause", async ({ game, page }) => {
  await game.open("?speed=100");
  const hold = async (button, axes = [0, 0]) => {
    await page.evaluate(
      ([button, axes]) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
        navigator.getGamepads = () => [null, { buttons, axes }];
        dispatchEvent(new Event("gamepadconnected"));
      },
      [button, axes],
    );
    await game.wait(150);
  };
  await hold(12);
  await game.expect({ state: "running", heading: "up" });
  await hold(-1, [-0.9, 0.2]);
  await game.expect({ heading: "left" });
  await hold(9);
  await game.expect({ state: "paused" });
});

test("the page says so when the wasm cannot load", async ({ page, site }) => {
  site.files = new Map([...site.files].filter(([name]) => !name.endsWith(".wasm")));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not load");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it needs it", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript .card")).toBeVisible();
    expect(await page.locator("noscript .card").innerText()).toContain("needs JavaScript");
  });
});
