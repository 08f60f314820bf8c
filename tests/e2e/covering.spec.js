// The head, the cells ahead and the crash are always in view, and every button can be reached.

import { aroundSmallBoard, beside } from "../support/board.js";
import { boxesOf, overlap } from "../support/boxes.js";
import { centreOf, fingersOn } from "../support/fingers.js";
import { PLAIN } from "../support/frozen.js";
import { expect, PHONE, test } from "../support/game.js";

const onScreen = (width, height) =>
  test.use({ ...PHONE, viewport: { width, height }, reducedMotion: "reduce" });

async function expectCellsInView(game, cellsAhead) {
  const { head, heading, cols } = await game.look();
  const [board] = await boxesOf(game.page, "#board");
  const covers = await boxesOf(game.page, ".card, .toast");
  const side = board.width / cols;
  for (let cell = head, count = 0; count <= cellsAhead; cell = beside(cell, heading), count++) {
    const [x, y] = cell.split(",").map(Number);
    const [left, top] = [board.left + x * side, board.top + y * side];
    const box = { left, top, right: left + side, bottom: top + side };
    expect(
      covers.filter((cover) => overlap(cover, box)),
      cell,
    ).toEqual([]);
  }
}

/** Runs in the page: the buttons that nothing can be scrolled to uncover. */
function unreachable(buttons) {
  return buttons
    .filter((button) => {
      for (let box = button.parentElement; box; box = box.parentElement) {
        if (getComputedStyle(box).overflowY !== "auto") continue;
        const [outer, inner] = [box, button].map((one) => one.getBoundingClientRect());
        box.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
      }
      const { x, y, width, height } = button.getBoundingClientRect();
      const isHit = (across) =>
        button.contains(document.elementFromPoint(x + width * across, y + height / 2));
      return button.checkVisibility() && ![0.15, 0.85].every(isHit);
    })
    .map((button) => button.dataset.action);
}

async function expectButtonsInReach(page, within = ".app") {
  // That one shows only with the focus.
  const buttons = page.locator(`${within} button:not([data-action=guide])`);
  expect(await buttons.evaluateAll(unreachable)).toEqual([]);
}

async function expectWholeCard(game) {
  expect(await game.card.evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
}

for (const [width, height] of [
  [667, 300],
  [375, 553],
  [320, 454],
  [390, 720],
]) {
  test.describe(`${width}×${height}`, () => {
    onScreen(width, height);

    test("each card shows whole, and clear of the head", async ({ game }) => {
      for (const date of ["2027-02-12", "2027-02-16", "2027-02-17"]) {
        await game.open(`?daily=${date}`);
        await expectCellsInView(game, 3);
        await expectWholeCard(game);
      }
      for (const direction of ["up", "right"]) {
        await game.open(`?seed=${direction.length}`);
        await game.move(direction, direction);
        await game.press("Escape");
        await expectCellsInView(game, 3);
        await expectWholeCard(game);
        await game.press("Space");
        await game.crash();
        await expectCellsInView(game, 0);
        await expectWholeCard(game);
      }
    });
  });
}

for (const [width, height] of [
  [667, 300],
  [427, 240],
  [320, 180],
  [320, 256],
  [400, 400],
]) {
  test.describe(`squeezed to ${width}×${height}`, () => {
    onScreen(width, height);

    test("every button can be reached", async ({ game, page }) => {
      await game.open("?size=0");
      await expectButtonsInReach(page);
      await game.open();
      await game.move("right");
      await game.crash();
      await game.shareLink();
      await expectButtonsInReach(page);
      await expectCellsInView(game, 0);
      await game.openMenu();
      await expectButtonsInReach(page, "dialog");
      await game.open(`#replay=${PLAIN.code}`);
      await expectButtonsInReach(page);
    });
  });
}

test.describe("where the card cannot fit", () => {
  onScreen(320, 180);

  test("a finger scrolls it, and does not steer", async ({ game, page }) => {
    await game.open("?keys=on&gaps=on&flip=on&dark=on&poison=on&nests=on");
    const { x, y } = await centreOf(game.card);
    const fingers = await fingersOn(page);
    await fingers.down({ x, y: y + 20 });
    for (const up of [0, 10, 20, 30]) await fingers.moveTo({ x, y: y - up });
    await fingers.lift();
    await expect.poll(() => game.card.evaluate((card) => card.scrollTop)).toBeGreaterThan(0);
    await game.expect({ state: "ready" });
  });
});

test.describe("on a small phone", () => {
  onScreen(375, 553);

  test("a cheer hides no cell", async ({ game, page }) => {
    await game.open("?seed=1");
    await game.eatUntil(1);
    await expect(page.locator(".toast")).toHaveText("Level 2");
    expect(overlap(...(await boxesOf(page, "#board, .toast")))).toBe(false);
    await game.press("Escape");
    await expectCellsInView(game, 3);
  });

  test("a warning in mid-game leaves the board as it is, and whole in view", async ({ game, page }) => {
    await game.open();
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    const [board] = await boxesOf(page, "#board");
    await game.move("up");
    await expect(game.alert).toContainText("blocked or full");
    expect(await boxesOf(page, "#board")).toEqual([board]);
    expect(overlap(board, ...(await boxesOf(page, ".alert")))).toBe(false);
    expect(await game.alert.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(2);
  });

  test("dismissing a warning that takes room pauses first", async ({ game }) => {
    await game.open("?size=0");
    await game.move("up");
    await game.click("dismiss");
    await game.expect({ state: "paused" });
    await expect(game.alert).toHaveCount(0);
  });

  test("Fit gives one size, whatever bars were on screen", async ({ game }) => {
    await game.open("?size=fit");
    const { cols, rows } = await game.look();
    for (const link of [`#replay=${PLAIN.code}`, "?player=autopilot", "?size=0"]) {
      await game.open(link);
      await game.openMixer();
      await game.choose("size", "fit");
      await game.click("play");
      await game.expect({ cols, rows });
    }
  });

  test("no line of the result starts with a divider", async ({ game, page }) => {
    await game.open("?size=4&speed=50");
    await game.playUntil(({ state }) => state === "won", aroundSmallBoard);
    await expect(page.locator(".fact")).toHaveCount(2);
    for (const fact of await page.locator(".fact").all())
      await expect(fact).toHaveCSS("border-left-width", "0px");
    await expectWholeCard(game);
  });
});
