// Browser features: used where they exist, and never missed where they do not.

import { audioState, spyOnAudio } from "../support/audio.js";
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
  OscillatorNode.prototype.start = () => calls.push("note");
  OscillatorNode.prototype.stop = () => {};
}

async function spy(page) {
  await page.addInitScript(spyOnAudio);
  await page.addInitScript(spyOnFeatures);
}

const takeCalls = (page) => page.evaluate(() => [...new Set(calls.splice(0))]);

test("eating sounds and buzzes until muted, and the screen stays on in play", async ({ game, page }) => {
  await spy(page);
  await game.open(QUICK);
  await game.press("Space");
  await expect.poll(() => audioState(page)).toBe("running");
  await game.eatUntil(1);
  expect(await takeCalls(page)).toEqual(["lock", "note", "vibrate"]);

  await game.openMenu("Settings");
  await page.getByLabel("Sound", { exact: true }).uncheck();
  await page.getByLabel("Vibration").uncheck();
  await game.click("close");
  expect(await takeCalls(page)).toEqual(["release"]);
  await game.eatUntil(2);
  expect(await takeCalls(page)).toEqual(["lock"]);
});

test("sound that another app took comes back on the next gesture", async ({ game, page }) => {
  await spy(page);
  await game.open();
  await game.press("Space");
  await page.evaluate(() => audio.suspend());
  expect(await audioState(page)).toBe("suspended");
  await game.press("ArrowUp");
  await expect.poll(() => audioState(page)).toBe("running");
});

test("full screen goes on and off from the card, and leaving it pauses", async ({ game, page }) => {
  const button = game.button("full-screen");
  await game.open();
  for (const isOn of [true, false, true]) {
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", String(isOn));
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(isOn);
  }
  await game.openMenu();
  await game.click("close");
  await game.move("up");
  await game.expect({ state: "running" });
  await page.evaluate(() => document.exitFullscreen());
  await game.expect({ state: "paused" });
  await expect(button).toHaveAttribute("aria-pressed", "false");
});

test("a browser that has no full screen has no button for it", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["fullscreenEnabled", "fullscreenElement"]) delete Document.prototype[name];
  });
  await game.open();
  await expect(game.button("mute")).toBeVisible();
  await expect(game.button("full-screen")).toBeHidden();
});

function sabotage(how) {
  const fail = () => {
    throw new Error("refused");
  };
  const stand = { missing: undefined, throwing: fail, rejecting: async () => fail() }[how];
  const replace = (target, name, value) => Object.defineProperty(target, name, { value });
  replace(Element.prototype, "requestFullscreen", stand);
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
    await game.click("full-screen");
    await game.eatUntil(2);
    await game.crash();
    expect(await game.shareLink()).toMatch(/^#by=&replay=/);
    await expect(game.card).toContainText("Copy this link");
  });
}

async function holdOnGamepad(game, { button = -1, axes = [0, 0], mapping = "standard" }) {
  await game.page.evaluate(
    ({ button, axes, mapping }) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
      navigator.getGamepads = () => [null, { buttons, axes, mapping }];
      dispatchEvent(new Event("gamepadconnected"));
    },
    { button, axes, mapping },
  );
  await game.wait(150);
}

test("in the arena, a gamepad's A boosts while it is held, and Start pauses", async ({ game }) => {
  await game.open("?arena&seed=3");
  await holdOnGamepad(game, { button: 15 });
  const cellsIn = async (ms) => {
    const column = async () => Number((await game.look()).head.split(",")[0]);
    const before = await column();
    await game.wait(ms);
    return (await column()) - before;
  };
  await holdOnGamepad(game, { button: 0 });
  expect(await cellsIn(320)).toBe(4);
  await holdOnGamepad(game, {});
  expect(await cellsIn(320)).toBe(2);
  await holdOnGamepad(game, { button: 9 });
  await game.expect({ state: "paused" });
});

test("a gamepad's d-pad and stick steer, its buttons pause, and it wakes the sound", async ({
  game,
  page,
}) => {
  await spy(page);
  await game.open("?speed=100");
  await holdOnGamepad(game, { button: 12 });
  await game.expect({ state: "running", heading: "up" });
  await expect.poll(() => audioState(page)).toBe("running");
  await holdOnGamepad(game, { axes: [-0.9, 0.2] });
  await game.expect({ heading: "left" });
  await holdOnGamepad(game, { button: 9 });
  await game.expect({ state: "paused" });
});

test("a gamepad with its own mapping steers only when pressed, and unplugging it pauses", async ({
  game,
  page,
}) => {
  await game.open("?speed=100");
  await holdOnGamepad(game, { mapping: "", axes: [0, 1, -1, 0, 0, -1, 0, 0] });
  await game.expect({ state: "ready" });
  await holdOnGamepad(game, { mapping: "", axes: [0, 1, -1, 0, 0, -1, 0, -1] });
  await game.expect({ state: "running", heading: "up" });
  await page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected")));
  await game.expect({ state: "paused" });
});

test("a gamepad does nothing while another window has the focus", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await holdOnGamepad(game, { button: 12 });
  await game.expect({ state: "ready" });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await holdOnGamepad(game, { button: 13 });
  await game.expect({ state: "running" });
});

test("a wake lock that was refused is asked for at the next gesture", async ({ game, page }) => {
  await spy(page);
  await game.open();
  await page.evaluate(() => {
    window.grant = navigator.wakeLock.request;
    navigator.wakeLock.request = () => Promise.reject(new Error("refused"));
  });
  await game.move("up");
  await page.evaluate(() => {
    navigator.wakeLock.request = grant;
  });
  await game.move("left", "down");
  expect(await page.evaluate(() => calls.filter((call) => call === "lock"))).toEqual(["lock"]);
});

async function middleOf(button) {
  const { x, y, width, height } = await button.boundingBox();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

test("the end of a touch wakes the sound, as iOS requires", async ({ game, page }) => {
  await spy(page);
  await game.open();
  await game
    .button("up")
    .dispatchEvent("pointerdown", { pointerType: "touch", ...(await middleOf(game.button("up"))) });
  await game.expect({ state: "running" });
  expect(await audioState(page)).toBe(undefined);
  await game.board.dispatchEvent("touchend");
  await expect.poll(() => audioState(page)).toBe("running");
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
