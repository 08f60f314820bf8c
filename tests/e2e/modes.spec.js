import { beside, wayTo } from "../support/board.js";
import { expect, test } from "../support/game.js";

async function start(game, mode, choice) {
  await game.open();
  await game.playMode(mode);
  if (choice) await game.page.locator(`[data-choice=${choice}]`).click();
  // The mixer starts from the mode on screen.
  await game.openMixer();
  await game.choose("size", "12x12");
  await game.menu.getByText("More options").click();
  await game.menu.getByLabel("Milliseconds a step").fill("50");
  await game.menu.getByLabel("Seed").fill("3");
  await game.click("play");
  return game.look();
}

test("each tile has a picture, starts at one press, and keeps its name", async ({ game, page }) => {
  await game.open();
  const modes = [];
  for (const [action, count] of Object.entries({ versus: 3, modes: 29 })) {
    await game.openPage(action);
    const tiles = game.menu.locator("[data-mode]:not([data-mode=autopilot])");
    await expect(tiles).toHaveCount(count);
    await expect(tiles.filter({ has: page.locator(".drawn") })).toHaveCount(count);
    const read = (all) =>
      all.map((it) => [
        it.dataset.mode,
        it.querySelector("b").textContent,
        it.querySelector(".picture").innerHTML,
      ]);
    modes.push(...(await tiles.evaluateAll(read)));
    await game.click("close");
  }
  expect(new Set(modes.map(([, , picture]) => picture)).size).toBe(32);
  for (const [id, name] of modes) {
    await game.playMode(id);
    await expect(game.card.getByRole("heading")).toHaveText(
      { sprint: "Sprint 25", maze: "Pillars" }[id] ?? name,
    );
  }
  await game.eatUntil(1);
  await game.openMenu("Records");
  await expect(page.locator("#bests li")).toContainText(modes.at(-1)[1]);
});

test("the mazes and the sprints are chosen on the card, even while one waits", async ({ game, page }) => {
  await game.open();
  const mazes = ["Pillars", "Corners", "Windmill", "Lanes", "Rooms", "Combs", "Rings"];
  for (const [id, names] of Object.entries({
    sprint: ["Sprint 25", "Sprint 50", "Sprint 100"],
    maze: mazes,
  })) {
    await game.playMode(id);
    const group = game.card.getByRole("group").first();
    await expect(group.getByRole("button")).toHaveCount(id === "sprint" ? 4 : 7);
    for (const name of names) {
      await group.getByRole("button", { name, exact: true }).click();
      await expect(game.card.getByRole("heading")).toHaveText(name);
      await expect(group.getByRole("button", { pressed: true })).toHaveAccessibleName(name);
    }
  }
  await game.move("right");
  await game.playMode("maze");
  await game.expect({ state: "paused", step: 1 });
  await page.locator("[data-choice=lanes]").click();
  await expect(game.card.getByRole("heading")).toHaveText("Lanes");
  await page.locator("[data-choice=rings]").click();
  await game.expect({ state: "paused", step: 1 });
});

test("Little ones has few cells, is slow, and cannot be lost", async ({ game }) => {
  await game.open();
  await game.playMode("little-ones");
  await game.press("Space");
  expect(await game.nextStep()).toBe(400);
  await game.wait(10_000);
  await game.expect({ cols: 8, state: "running" });
});

test("the menu's autopilot starts by itself", async ({ game }) => {
  await game.open();
  await game.playMode("autopilot");
  await game.expect({ cols: 12, state: "running" });
});

test("Classic has no twists", async ({ game }) => {
  expect(await start(game, "classic")).toMatchObject({ walls: [], portals: [], foods: { length: 1 } });
});

test("Maze has walls that kill", async ({ game }) => {
  const { walls } = await start(game, "maze", "corners");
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
  await game.openMixer();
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
