import { aroundSmallBoard } from "../support/board.js";
import { centreOf, fingersOn } from "../support/fingers.js";
import { expect, PHONE, test } from "../support/game.js";

test.use(PHONE);

test.beforeEach(({ game }) => {
  game.steer = (direction) => game.button(direction).tap();
});

test("the pad plays through to both deaths", async ({ game }) => {
  await game.open("?size=12&length=6&speed=100&seed=1");
  await game.move("up", "left", "down");
  await expect(game.card).toContainText("Bit its own tail");
  await game.wait(600);
  await game.button("restart").tap();
  await game.move("down");
  await game.crash();
  await expect(game.card).toContainText("Hit the wall");
});

test("the pad plays through to a win", async ({ game }) => {
  await game.open("?size=4&speed=50&seed=2");
  await game.playUntil(({ state }) => state === "won", aroundSmallBoard);
  await expect(game.card).toContainText("You won!");
});

test("one tap on the middle is one action, and the button says what comes next", async ({ game }) => {
  await game.open();
  for (const [name, state] of [
    ["Start", "running"],
    ["Pause", "paused"],
    ["Resume", "running"],
  ]) {
    await expect(game.button("pause")).toHaveAccessibleName(name);
    await game.button("pause").tap();
    await game.expect({ state });
  }
});

test("buttons act on press, under two thumbs at once", async ({ game, page }) => {
  await game.open("?speed=100");
  const fingers = await fingersOn(page);
  const [up, left] = [await centreOf(game.button("up")), await centreOf(game.button("left"))];
  await fingers.down(up);
  await fingers.down(up, left);
  await game.wait(100);
  await game.expect({ heading: "up" });
  await game.wait(100);
  await game.expect({ heading: "left" });
});

test("a thumb rolls from arrow to arrow, and over the middle without pausing", async ({ game, page }) => {
  await game.open("?speed=100");
  const fingers = await fingersOn(page);
  await fingers.down(await centreOf(game.button("up")));
  await fingers.moveTo(await centreOf(game.button("pause")));
  await fingers.moveTo(await centreOf(game.button("left")));
  await expect(game.button("left")).toHaveAttribute("data-held", "true");
  await fingers.moveTo(await centreOf(game.button("pause")));
  await fingers.lift();
  await game.wait(200);
  await game.expect({ state: "running", heading: "left" });
});

test("every point of the pad is a button, and the corners are directions", async ({ game, page }) => {
  await game.open();
  const actionAt = await page.locator(".pad").evaluate((pad) => {
    const { x, y, width, height } = pad.getBoundingClientRect();
    const parts = Array.from({ length: 40 }, (_, index) => (index + 0.5) / 40);
    const at = (across, down) =>
      document.elementFromPoint(x + across * width, y + down * height).dataset.action;
    return parts.map((down) => parts.map((across) => at(across, down) ?? "nothing"));
  });
  expect(actionAt.flat()).not.toContain("nothing");
  expect([actionAt[1][8], actionAt[8][1], actionAt[38][31], actionAt[31][38]]).toEqual([
    "up",
    "left",
    "down",
    "right",
  ]);
});

test("swipes fire as the finger moves, and chain without lifting it", async ({ game, page }) => {
  await game.open("?speed=100");
  const fingers = await fingersOn(page);
  const { x, y } = await centreOf(game.board);
  await fingers.down({ x, y });
  await fingers.moveTo({ x, y: y + 40 });
  await game.expect({ state: "running" });
  await game.nextStep();
  await game.expect({ heading: "down" });
  await fingers.moveTo({ x: x - 40, y: y + 40 });
  await fingers.lift();
  await game.nextStep();
  await game.expect({ heading: "left" });
});

test("fast taps, long presses and pulls belong to the game everywhere", async ({ game, page }) => {
  await game.open();
  const session = await page.context().newCDPSession(page);
  for (const selector of ["#board", ".pad", ".hud"]) {
    const target = page.locator(selector);
    const { x, y } = await centreOf(target);
    await session.send("Input.synthesizePinchGesture", { x, y, scaleFactor: 2, gestureSourceType: "touch" });
    await session.send("Input.synthesizeScrollGesture", { x, y, yDistance: 30, gestureSourceType: "touch" });
    expect(await page.evaluate(() => [visualViewport.scale, visualViewport.pageTop])).toEqual([1, 0]);
    await expect(target).toHaveCSS("user-select", "none");
    const opensMenu = (element) =>
      element.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true }));
    expect(await target.evaluate(opensMenu)).toBe(false);
  }
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("a slip onto Restart can be undone", async ({ game }) => {
  await game.open();
  const before = await game.eatUntil(1);
  await game.button("pause").tap();
  await game.button("restart").tap();
  await game.button("continue").tap();
  await game.expect({ ...before, state: "paused" });
});

test.describe("without a touch screen", () => {
  test.use({ hasTouch: false, isMobile: false });

  test("the pad works by mouse, keyboard and screen reader", async ({ game }) => {
    await game.open("?speed=100");
    await game.click("pause");
    await game.expect({ state: "running" });
    await game.press("Space");
    await game.expect({ state: "paused" });

    await game.button("up").focus();
    await game.press("Enter");
    await game.nextStep();
    await game.expect({ heading: "up" });

    await game.button("left").dispatchEvent("click");
    await game.nextStep();
    await game.expect({ heading: "left" });
  });
});
