// The snake's elements and animations are reused, so check what they show as a game goes on.

import { expect, test } from "../support/game.js";
import { freezeGlides } from "../support/glides.js";

const LINK = "?size=16&walls=off&length=70&speed=50&foods=9&rocks=on&seed=3&player=autopilot";

/** Runs in the page: where each piece's box is, in cells, and where its hooks say it is. */
function placesOfPieces() {
  const board = document.querySelector("#board");
  const { x, y, width } = board.getBoundingClientRect();
  const cells = (px) => Math.round((px / width) * board.dataset.cols * 20) / 20;
  const pieces = [...board.querySelectorAll(".segment, .wall")];
  const boxes = pieces.map((piece) => piece.getBoundingClientRect());
  return {
    drawn: boxes.map((box) => String([box.x - x, box.y - y, box.width].map(cells))),
    claimed: pieces.map(({ dataset }) => String([dataset.x, dataset.y, 1])),
  };
}

/** Runs in the page: the cells of the snake, each with the way that it is drawn. */
function looksOfBody() {
  const look = ({ dataset, className, style }) =>
    [dataset.x, dataset.y, className, style.transform].join(" ");
  return [...document.querySelectorAll("#board .segment")].map(look).sort();
}

test("every piece is drawn on the cell that its hooks name, as the snake moves and grows", async ({
  game,
  page,
}) => {
  await game.open(LINK);
  await game.press("Space");
  for (let look = 0; look < 8; look++) {
    await game.wait(1000);
    const { drawn, claimed } = await page.evaluate(placesOfPieces);
    expect(drawn).toEqual(claimed);
    const { snake, score } = await game.look();
    expect(new Set(snake).size).toBe(70 + score);
    expect(snake).toHaveLength(70 + score);
  }
  await game.expect({ state: "running", step: 160 });
  expect((await game.look()).walls.length).toBeGreaterThan(0);
});

test("a snake that has moved looks the same as one drawn afresh", async ({ game, page }) => {
  await game.open("?size=8&walls=off&length=6&speed=50&seed=1");
  await game.move("up", "up", "left", "up", "up", "up", "right", "right");
  await game.press("Space");
  const moved = await page.evaluate(looksOfBody);
  expect(moved.length).toBeGreaterThanOrEqual(4);
  await game.reload();
  await game.expect({ state: "paused", step: 8 });
  expect(await page.evaluate(looksOfBody)).toEqual(moved);
});

test("the head and the tail glide in for one step, and swing round corners", async ({ game, page }) => {
  await game.open("?speed=200&seed=1");
  await page.evaluate(freezeGlides);
  const [straight, bend] = [
    { behind: 0.75, swing: 0 },
    { behind: 0, swing: -67.5 },
  ];
  for (const [direction, head, tail] of [
    ["up", 45, straight],
    ["up", 0, bend],
    ["right", -45, straight],
    ["down", -45, bend],
  ]) {
    await game.move(direction);
    expect(await page.evaluate(() => glide)).toEqual({
      head: { behind: 0.75, swing: head },
      tail,
      ms: [200],
    });
  }
});

test("nothing glides with reduced motion, in the LCD theme, or at level 10", async ({ game, page }) => {
  const expectGlides = async (ms) => {
    await game.move("right");
    expect(await page.evaluate(() => glide)).toMatchObject({ head: { behind: ms.length ? 0.75 : 0 }, ms });
  };
  await game.open("?level=10&seed=1");
  await page.evaluate(freezeGlides);
  await expectGlides([]);
  await game.open("?speed=200&seed=1");
  await page.evaluate(freezeGlides);
  await expectGlides([200]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectGlides([]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expectGlides([200]);
  await game.openMenu("Settings");
  await game.choose("theme", "lcd");
  await game.click("close");
  await expectGlides([]);
});

test("a double glides out over the edge, on each of two wraps in a row", async ({ game, page }) => {
  const double = page.locator("#board .double");
  await game.open("?size=8&walls=off&speed=200&seed=1");
  await game.playUntil(
    ({ head }) => head.endsWith(",0"),
    () => "up",
  );
  await game.playUntil(
    ({ head }) => head === "7,0",
    () => "right",
  );
  await page.evaluate(freezeGlides);
  for (const [direction, cell] of [
    ["right", [8, 0]],
    ["up", [0, -1]],
  ]) {
    await game.move(direction);
    await expect(double).toHaveCSS("opacity", "1");
    const [board, box] = [await game.board.boundingBox(), await double.boundingBox()];
    expect([box.x - board.x, box.y - board.y].map((px) => Math.round(px / box.width) + 0)).toEqual(cell);
    await double.evaluate((double) => double.getAnimations()[0].finish());
    await expect(double).toHaveCSS("opacity", "0");
  }
  await game.move("up");
  await expect(double).toHaveCount(0);
});

test("a ghost reaches back to the edge that it came in by", async ({ game, page }) => {
  await game.open("?size=12&walls=off&length=7&speed=200&seed=4");
  await game.move(...Array(10).fill("up"), "left", "down", "right");
  await game.crash();
  await game.open(await game.shareLink());
  await game.click("race");
  await game.move(...Array(8).fill("right"));
  const { ghost } = await game.look();
  expect(ghost).toEqual(["11", "10", "0", "1", "2", "3", "4"].map((y) => `6,${y}`).sort());
  await expect(page.locator('#board .ghost[data-y="11"]')).toHaveClass(/up-down/);
});
