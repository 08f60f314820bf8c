import { beside, wayTo } from "../support/board.js";
import { expect, test } from "../support/game.js";

async function start(game, mode) {
  await game.open();
  await game.playMode(mode);
  // The custom page starts from the mode on screen.
  await game.openCustom();
  await game.choose("size", "12x12");
  await game.menu.getByText("More options").click();
  await game.menu.getByLabel("Milliseconds a step").fill("50");
  await game.menu.getByLabel("Seed").fill("3");
  await game.click("play");
  return game.look();
}

test("each card of the gallery has a picture, starts at one press, and keeps its name", async ({
  game,
  page,
}) => {
  await game.open();
  await game.click("modes");
  const cards = game.menu.locator("[data-mode]:not([data-mode=autopilot])");
  await expect(cards).toHaveCount(32);
  await expect(cards.filter({ has: page.locator(".drawn") })).toHaveCount(32);
  const modes = await cards.evaluateAll((all) =>
    all.map((card) => [
      card.dataset.mode,
      card.querySelector("b").textContent,
      card.querySelector(".picture").innerHTML,
    ]),
  );
  expect(new Set(modes.map(([, , picture]) => picture)).size).toBe(32);
  await game.click("close");
  for (const [id, name] of modes) {
    await game.playMode(id);
    await expect(game.card.getByRole("heading")).toHaveText(name);
  }
  await game.eatUntil(1);
  await game.openMenu("Records");
  await expect(page.locator("#bests li")).toContainText(modes.at(-1)[1]);
});

test("Little ones has few cells, is slow, and cannot be lost", async ({ game }) => {
  await game.open();
  await game.playMode("little-ones");
  await game.press("Space");
  expect(await game.nextStep()).toBe(400);
  await game.wait(10_000);
  await game.expect({ cols: 8, state: "running" });
});

test("the gallery's autopilot starts by itself", async ({ game }) => {
  await game.open();
  await game.playMode("autopilot");
  await game.expect({ cols: 12, state: "running" });
});

test("Classic has no twists", async ({ game }) => {
  expect(await start(game, "classic")).toMatchObject({ walls: [], portals: [], foods: { length: 1 } });
});

test("Maze has walls that kill", async ({ game }) => {
  const { walls } = await start(game, "corners");
  await game.playUntil(
    ({ state }) => state === "over",
    (board) => wayTo(board, walls),
  );
  await expect(game.card).toContainText("Hit a maze wall");
});

test("Feast has five foods, and a star that counts down and adds no length", async ({ game, page }) => {
  expect((await start(game, "feast")).foods).toHaveLength(5);
  await game.eatUntil(5);
  const timeLeft = () =>
    page
      .locator("#board .bonus")
      .evaluate((star) => Number(getComputedStyle(star).getPropertyValue("--left")));
  const toStar = (board) => wayTo({ ...board, walls: board.foods }, board.bonuses);
  const before = await timeLeft();
  await game.move(toStar(await game.look()));
  expect(await timeLeft()).toBeLessThan(before);
  const { score, snake } = await game.playUntil(({ bonuses }) => bonuses.length === 0, toStar);
  expect(score).toBeGreaterThan(6);
  expect(snake).toHaveLength(8);
});

test("Portals lead to each other, and the body follows", async ({ game }) => {
  const [entry, exit] = (await start(game, "portals")).portals;
  const toEntry = (board) => wayTo(board, [entry]);
  const way = toEntry(await game.playUntil((board) => beside(board.head, toEntry(board)) === entry, toEntry));
  await game.move(way);
  await game.expect({ head: beside(exit, way), heading: way });
  await game.nextStep();
  expect((await game.look()).snake).toContain(beside(exit, way));
});

test("Rocks land on every second food, and kill", async ({ game }) => {
  await start(game, "rocks");
  expect((await game.eatUntil(1)).walls).toHaveLength(0);
  const { walls } = await game.eatUntil(4);
  expect(walls).toHaveLength(2);
  await game.playUntil(
    ({ state }) => state === "over",
    (board) => wayTo(board, walls),
  );
  await expect(game.card).toContainText("Hit a rock");
});

test("Peaceful waits at a wall", async ({ game }) => {
  await start(game, "peaceful");
  await game.press("ArrowUp");
  await game.wait(5000);
  await game.expect({ state: "running", step: 6 });
  await game.move("left");
  await game.expect({ step: 7, heading: "left" });
});

test("a custom mix combines them, and keeps a best of its own", async ({ game, page }) => {
  await game.open();
  await game.openCustom();
  await game.choose("maze", "pillars");
  await page.getByLabel("Foods at once").fill("3");
  await page.getByRole("checkbox", { name: "Portals" }).check();
  await game.click("play");
  const board = await game.eatUntil(1);
  expect([board.foods.length, board.portals.length, board.walls.length > 0]).toEqual([3, 2, true]);
  await expect(page.locator("#best")).toHaveText("1");
  await game.open("?size=20");
  await expect(page.locator("#best")).toHaveText("0");
});
