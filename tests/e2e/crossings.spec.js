// What a player sees of the twists that change where a head can go, and of twists in a match.

import { beside, wayTo } from "../support/board.js";
import { expect, PHONE, test } from "../support/game.js";
import { themesOf } from "../support/looks.js";
import { contrast, greysOf, photographBoard, shareApart } from "../support/pixels.js";

test.use({ ...PHONE, deviceScaleFactor: 2, reducedMotion: "reduce" });

/** Over whatever lies on the ground. */
const toFood = (board) => wayTo({ ...board, pieces: {} }, board.foods);
const spoken = (page) => page.locator("[aria-live]");

test("one of a pair carries the head to the other, through a rift, and the game waits", async ({
  game,
  page,
}) => {
  await game.open("?size=12&speed=100&length=5&pairs=on&seed=3");
  const { foods, heading } = await game.eatUntil(1);
  await game.move(heading);
  await game.expect({ head: foods[0], score: 2 });
  expect((await game.look()).pieces.rift).toHaveLength(2);
  await expect(spoken(page)).toContainText("Carried to the other food");
  await game.wait(450);
  await game.expect({ head: foods[0] });
});

test("a magnet draws food in, and the food keeps its element", async ({ game }) => {
  await game.open("?size=15&speed=100&magnet=on&seed=3");
  const [food, { foods }] = [await game.board.locator(".food").elementHandle(), await game.look()];
  const pulled = await game.playUntil(({ pieces }) => pieces["magnet-pull"], toFood);
  expect(pulled.foods).not.toEqual(foods);
  expect([pulled.pieces["magnet-pull"], pulled.pieces["magnet-field"]]).toEqual([
    pulled.foods,
    [pulled.head],
  ]);
  expect(await food.evaluate((food) => food.isConnected)).toBe(true);
});

test("a lit mine counts down in its zone, and then goes off", async ({ game, page }) => {
  await game.open("?size=15&speed=100&walls=off&mines=on&seed=3");
  await game.playUntil(({ pieces }) => pieces.mine);
  const lit = await game.playUntil(
    ({ pieces }) => pieces.fuse,
    (board) => wayTo(board, [beside(beside(board.pieces.mine[0], "down"), "right")]),
  );
  expect([lit.pieces.fuse, lit.pieces["blast-zone"]]).toEqual([[lit.pieces.mine[0]], [lit.pieces.mine[0]]]);
  await expect(spoken(page)).toContainText("Mine lit");
  for (const count of [5, 4, 3, 2, 1]) {
    const shown = await page
      .locator("#board .fuse")
      .evaluate((it) => getComputedStyle(it, "::after").counterReset);
    expect(shown).toBe(`steps ${count}`);
    await game.move(wayTo(await game.look(), ["7,7"]));
  }
  const { pieces } = await game.look();
  expect([pieces.blast, pieces.fuse]).toEqual([lit.pieces.fuse, undefined]);
});

test("a sleeve shows beside the body in every theme, kills, and goes with its game", async ({
  game,
  page,
}) => {
  await game.open("?size=15&speed=100&length=9&sleeve=on&seed=3");
  const themes = await themesOf(game);
  const shareCovered = async () => {
    await page.evaluate(() => document.querySelector(".card")?.style.setProperty("opacity", 0));
    const colourAt = await photographBoard(game);
    return shareApart(greysOf(colourAt, "4,8"), greysOf(colourAt, "4,10"), 1.2);
  };
  for (const theme of themes) {
    await page.evaluate((theme) => Object.assign(document.documentElement.dataset, { theme }), theme);
    expect(await shareCovered(), theme).toBeGreaterThan(0.35);
  }
  await game.move("down");
  await game.steer("left");
  await game.crash();
  await game.expect({ step: 2 });
  await game.playMode("classic");
  await expect(page.locator("#board [data-twists~=sleeve]")).toHaveCount(0);
});

test("a meal makes the body and the blocks faint, and undo makes them solid again", async ({
  game,
  page,
}) => {
  await game.open("?size=12&speed=step&length=8&realms=on&seed=3");
  const toFoodRoundBlocks = (board) =>
    wayTo({ ...board, pieces: { solid: board.pieces["realm-block"] } }, board.foods);
  let before;
  while ((await game.look()).score === 0) {
    before = await game.look();
    await game.steer(toFoodRoundBlocks(before));
  }
  const faint = page.locator("#board .segment.gap");
  await expect(faint).toHaveCount(8);
  expect((await game.look()).pieces.phantom).toEqual(expect.arrayContaining(before.pieces["realm-block"]));
  await game.press("Backspace");
  await expect(faint).toHaveCount(0);
  await game.expect({ pieces: before.pieces });
});

test("a gate shuts behind the tail, stands out, and is named when it is hit", async ({ game }) => {
  await game.open("?size=20x7&walls=off&speed=100&gates=on&seed=16");
  const { pieces } = await game.playUntil(
    ({ pieces }) => pieces["shut-gate"]?.length === 3,
    () => "right",
  );
  const colourAt = await photographBoard(game);
  const greys = greysOf(colourAt, pieces["shut-gate"][1]);
  expect(contrast(Math.min(...greys), Math.max(...greys))).toBeGreaterThan(3);
  await game.crash();
  await expect(game.card).toContainText("Hit the shut gate");
});

test("an arrow turns a head that comes back over it, whatever is pressed", async ({ game, page }) => {
  await game.open("?size=15&speed=100&length=2&arrows=on&seed=3");
  const { head } = await game.look();
  await game.move("down", "left", "up", "right");
  await game.expect({ head, pieces: { "arrow-down": [head] } });
  await expect(spoken(page)).toContainText("An arrow sends you down");
  await game.move("up");
  await game.expect({ head: beside(head, "down"), heading: "down" });
});

test("the body lies twice on a bridge that it has crossed", async ({ game }) => {
  await game.open("?size=6&length=9&speed=100&bridges=on&seed=220");
  await game.move("up", "left", "down", "down");
  const { snake, pieces, state } = await game.look();
  const twice = snake.filter((cell, place) => snake.indexOf(cell) !== place);
  expect([state, twice.length, pieces.bridge.includes(twice[0])]).toEqual(["running", 1, true]);
});

test("Versus leads to a match with twists, whose rival fetches keys and eats", async ({ game, page }) => {
  await game.open();
  await game.openPage("versus");
  const words = game.menu.getByText("A match with twists");
  expect((await words.boundingBox()).width).toBeGreaterThan(100);
  await words.click();
  await page.locator("[name=keys]").check();
  await page.locator("[name=walls]").uncheck();
  await game.click("play");
  await expect(game.card).toContainText("Fetch the key");
  await game.open("?size=12&walls=off&speed=100&rivals=1&skill=hard&keys=on&seed=3");
  await game.press("Space");
  await game.wait(1500);
  await game.playUntil(
    ({ twin }) => twin.length > 3,
    () => "right",
  );
});

test("the first twists are all in view, and the rest are on rows that slide", async ({ game }) => {
  await game.open();
  await game.openPage("modes");
  const shelves = game.menu.locator("h2 + .modes");
  await expect(shelves).toHaveCount(4);
  const slides = await shelves.evaluateAll((all) => all.map((it) => it.scrollWidth > it.clientWidth + 9));
  expect(slides).toEqual([false, true, true, true]);
  await expect(shelves.first().locator("b")).toHaveText([
    "Portals",
    "Feast",
    "Magnet",
    "Pairs",
    "Rocks",
    "Peaceful",
  ]);
});
