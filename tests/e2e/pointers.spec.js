// A finger or a mouse does one thing: it presses the pad, swipes, or clicks.

import { centreOf, fingersOn } from "../support/fingers.js";
import { PLAIN } from "../support/frozen.js";
import { expect, PHONE, test } from "../support/game.js";

test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

async function swipe(page, from, dx, dy) {
  const fingers = await fingersOn(page);
  await fingers.down(from);
  for (const part of [0.2, 0.4, 0.6, 0.8, 1])
    await fingers.moveTo({ x: from.x + dx * part, y: from.y + dy * part });
  await fingers.lift();
}

async function doubleTap(game, action) {
  const { x, y } = await centreOf(game.button(action));
  await game.page.touchscreen.tap(x, y);
  await game.wait(120);
  await game.page.touchscreen.tap(x, y);
}

test("blank space beside a key is that key for a tap, and not for a swipe", async ({ game, page }) => {
  await game.open("?speed=100");
  await game.press("Space");
  await swipe(page, { x: 280, y: 693 }, 0, -120);
  await game.nextStep();
  await game.expect({ heading: "up" });
  await game.nextStep();
  await game.expect({ heading: "up" });
  await game.move("left");
  await page.touchscreen.tap(280, 693);
  await game.nextStep();
  await game.expect({ heading: "down" });
});

test("a swipe from a card's button resumes, goes on steering, and does not press it", async ({
  game,
  page,
}) => {
  await game.open("?speed=100");
  await game.move("right");
  await game.press("Escape");
  const { x, y } = await centreOf(game.button("restart"));
  const fingers = await fingersOn(page);
  await fingers.down({ x, y });
  for (const down of [20, 40, 60]) await fingers.moveTo({ x, y: y + down });
  await game.nextStep();
  await game.expect({ state: "running", step: 2, heading: "down" });
  await fingers.moveTo({ x: x - 40, y: y + 60 });
  await fingers.lift();
  await game.nextStep();
  await game.expect({ heading: "left" });
});

test("a tap straight after a flick opens the menu", async ({ game, page }) => {
  await game.open("?speed=100");
  const [from, menu] = [await centreOf(game.board), await centreOf(game.button("menu"))];
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = (type, ms, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + ms / 1000 });
  await touch("touchStart", 0, from);
  for (let ms = 16; ms <= 80; ms += 16)
    await touch("touchMove", ms, { ...from, y: from.y + (150 * ms) / 80 });
  await touch("touchEnd", 80);
  await touch("touchStart", 200, menu);
  await touch("touchEnd", 250);
  await expect(game.menu).toBeVisible();
});

test("a double tap on Play or Restart is one action", async ({ game }) => {
  await game.open("?speed=100");
  await game.eatUntil(1);
  await game.press("Escape");
  await doubleTap(game, "restart");
  await game.expect({ state: "ready", step: 0 });
  await game.openMixer();
  await doubleTap(game, "play");
  await game.wait(500);
  await game.expect({ state: "ready", step: 0 });
});

test("a screen reader's press and click on a key are one action", async ({ game }) => {
  await game.open();
  for (const type of ["pointerdown", "pointerup", "click"]) await game.button("pause").dispatchEvent(type);
  await game.expect({ state: "running" });
});

test("turning the phone pauses", async ({ game, page }) => {
  await game.open();
  await game.move("up");
  await page.setViewportSize({ width: 720, height: 390 });
  await game.expect({ state: "paused" });
});

test("a replay waits while its handle is dragged, and plays on from there", async ({ game, page }) => {
  await game.open(`#replay=${PLAIN.code}`);
  const seek = page.locator("#seek");
  const { x, y, width, height } = await seek.boundingBox();
  const at = (part) => ({ x: x + 8 + (width - 16) * part, y: y + height / 2 });
  const fingers = await fingersOn(page);
  await fingers.down(at(0));
  for (const part of [0.3, 0.8, 0.5]) await fingers.moveTo(at(part));
  await expect.poll(async () => Math.abs((await game.look()).step / PLAIN.steps - 0.5)).toBeLessThan(0.05);
  const { step } = await game.look();
  await game.wait(1000);
  await expect(seek).toHaveValue(String(step));
  await fingers.lift();
  await game.nextStep();
  await game.expect({ state: "running", step: step + 1 });
});

test.describe("with a mouse", () => {
  test.use({ hasTouch: false, isMobile: false });

  test("one whose button was released elsewhere does not steer", async ({ game, page }) => {
    await game.open();
    const { x, y } = await centreOf(game.board);
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchMouseEvent", {
      type: "mousePressed",
      x,
      y,
      button: "left",
      buttons: 1,
    });
    await session.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y: y + 60, buttons: 0 });
    await game.wait(500);
    await game.expect({ state: "ready" });
  });
});
