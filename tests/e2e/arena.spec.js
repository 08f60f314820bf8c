// The arena, as a player sees it.

import { centreOf, fingersOn } from "../support/fingers.js";
import { FROZEN } from "../support/frozen.js";
import { expect, PHONE, test } from "../support/game.js";

const GAME = "?arena&skill=easy&seed=3";
const WATCHED = `${GAME}&player=autopilot`;
const STEP_MS = 160;
const GAME_MS = 180_000;

const placeOf = (cell) => cell.split(",").map(Number);
const column = async (game) => placeOf((await game.look()).head)[0];
const finishGlides = (page) =>
  page.evaluate(() => document.getAnimations().forEach((it) => void it.finish()));

async function cellsMovedIn(game, steps) {
  const before = await column(game);
  await game.wait(steps * STEP_MS);
  return (await column(game)) - before;
}

/** Runs in the page: after each step, notes where the view is bound, and how long it takes to get there. */
function followView() {
  const turf = document.querySelector(".turf");
  window.views = [];
  new MutationObserver(() => {
    const [x, y] = turf.style.transform.match(/\d+/g).map((percent) => percent / 100);
    views.push({ x, y, ms: Number.parseInt(turf.style.transitionDuration, 10) });
  }).observe(turf, { attributeFilter: ["style"] });
}

test("the menu's door leads there, and Classic is as it was afterwards", async ({ game, page }) => {
  await game.open();
  await expect(game.board).not.toHaveAttribute("data-snakes");
  await game.openPage("arena");
  await expect(game.board).toHaveAttribute("data-snakes", "12");
  await game.expect({ state: "ready", cols: 56, score: 6, heading: "right" });
  await expect(page.locator("#ranking li")).toHaveCount(4);
  await game.click("hard");
  await expect(game.button("hard")).toHaveAttribute("aria-pressed", "true");
  await game.press("ArrowUp");
  await game.wait(3000);

  await game.playMode("classic");
  await expect(page.locator("#ranking, .small-map, [data-action=boost], [data-snakes]")).toHaveCount(0);
  expect((await game.look()).snake).toHaveLength(3);
  await game.eatUntil(1);
  await game.press("Space");
  await game.expect({ state: "paused" });
});

test("Space starts it and then boosts, which drops length as food, and P and Escape pause", async ({
  game,
  page,
}) => {
  await game.open(GAME);
  const { head, foods } = await game.look();
  const [x, y] = placeOf(head);
  const meals = foods.map(placeOf).filter(([across, down]) => down === y && across > x && across <= x + 8);
  await game.press("Space");
  expect(await cellsMovedIn(game, 2)).toBe(2);
  await page.keyboard.down("Space");
  expect(await cellsMovedIn(game, 3)).toBe(6);
  await page.keyboard.up("Space");
  await game.expect({ state: "running", score: 6 + meals.length - 1 });
  await expect(page.locator(".food.scrap.of-0")).toHaveCount(1);
  expect(await cellsMovedIn(game, 2)).toBe(2);
  for (const key of ["p", "Escape"]) {
    await game.press(key);
    await game.expect({ state: "paused" });
    await expect(page.locator("#cast li")).toHaveCount(5);
    await game.press("Space");
    await game.expect({ state: "running" });
  }
});

test("a crash says why, leaves food, and the snake comes back short", async ({ game, page }) => {
  await game.open(GAME);
  await game.press("ArrowUp");
  let [last, board] = [undefined, await game.look()];
  while (board.score > 0 && board.step < 100) {
    await game.wait(STEP_MS / 2);
    [last, board] = [board, await game.look()];
  }
  expect(board.foods).toEqual(expect.arrayContaining(last.snake));
  await expect(page.locator("#arena-news")).toHaveText(/Hit the wall|cut you off|Head-on/);
  expect(Number(await game.board.getAttribute("data-snakes"))).toBeLessThan(12);
  await game.wait(10 * STEP_MS);
  await game.expect({ state: "running", score: 6 });
  await expect(page.locator(".tag .of-0")).toBeVisible();
});

test("it is saved, and goes on from where it was", async ({ game, page }) => {
  await game.open("?arena");
  await game.press("ArrowUp");
  await game.wait(20_000);
  await game.press("p");
  const seen = async () => [
    (await game.look()).step,
    await page.locator("#ranking, #timer").allTextContents(),
  ];
  const before = await seen();
  await game.open();
  await game.expect({ state: "paused" });
  expect(await seen()).toEqual(before);
  expect(before[1][0]).toBe("2:40");
});

test("the end has a podium and a chart, and it can be shared by its seed and watched again", async ({
  game,
  page,
}) => {
  await game.open(GAME);
  await game.press("Space");
  await game.wait(GAME_MS + 1000);
  await game.expect({ state: "over" });
  await expect(game.card.locator("h2")).toHaveText(/^Place \d+ of 12$/);
  const lengths = () => page.locator("#podium b").allTextContents();
  const podium = await lengths();
  expect(podium).toEqual((await page.locator("#ranking data").allTextContents()).slice(0, 3));
  expect((await page.locator("#lengths path").getAttribute("d")).match(/L/g)).toHaveLength(181);
  await expect(game.button("next-goal")).toBeVisible();
  expect(await game.shareLink()).toBe(GAME);

  await game.click("watch");
  await game.expect({ state: "running", step: 0 });
  await expect(page.locator("[data-action=boost], [data-action=race]")).toHaveCount(0);
  await page.locator("#seek").fill("2250");
  await expect.poll(lengths).toEqual(podium);
});

test("a paused replay's ranking keeps up with each single step", async ({ game, page }) => {
  await game.open(`#replay=${FROZEN.find(({ name }) => name === "arena").code}`);
  await game.press("Escape");
  await page.locator("#seek").fill("2000");
  const lengths = new Set();
  for (let step = 0; step < 60; step++) {
    await game.press("ArrowRight");
    const { score } = await game.look();
    expect(await page.locator("#ranking .of-0 data").textContent()).toBe(String(score));
    lengths.add(score);
  }
  expect(lengths.size).toBeGreaterThan(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one thumb holds boost while the other steers", async ({ game, page }) => {
    await game.open(GAME);
    const fingers = await fingersOn(page);
    const [boost, up] = await Promise.all(["boost", "up"].map((key) => centreOf(game.button(key))));
    await game.button("right").tap();
    await fingers.down(boost);
    expect(await cellsMovedIn(game, 2)).toBe(4);
    const [x, y] = placeOf((await game.look()).head);
    await fingers.down(boost, up);
    await game.wait(STEP_MS);
    await game.expect({ head: `${x},${y - 2}` });
    await fingers.lift();
    await game.wait(2 * STEP_MS);
    await game.expect({ head: `${x},${y - 4}` });
  });

  test("fifteen cells show, round the head, and only those near them are in the page", async ({
    game,
    page,
  }) => {
    await game.open(WATCHED);
    await game.press("Space");
    const counts = [];
    for (const ms of [100_000, 35_000, 35_000]) {
      await game.wait(ms);
      while (!(await game.look()).head || (await page.locator(".tag .of-0").isVisible()))
        await game.wait(1000);
      await finishGlides(page);
      const [view, head] = await Promise.all(
        [game.board, page.locator(".head[data-snake='0']")].map(centreOf),
      );
      expect(Math.hypot(view.x - head.x, view.y - head.y)).toBeLessThan(2);
      const { strays, across, nodes } = await game.board.evaluate((board) => {
        const head = board.querySelector(".head[data-snake='0']");
        const isFar = ({ dataset }) =>
          ["x", "y"].some((axis) => Math.abs(dataset[axis] - head.dataset[axis]) > 11);
        return {
          strays: [...board.querySelectorAll(".segment, .food")].filter(isFar).length,
          across: Math.min(board.offsetWidth, board.offsetHeight) / head.offsetWidth,
          nodes: board.querySelectorAll("*").length,
        };
      });
      expect([strays, Math.round(across)]).toEqual([0, 15]);
      counts.push(nodes);
    }
    expect(Math.max(...counts)).toBeLessThan(1200);
  });

  test("a head that is coming from just out of view is warned of", async ({ game, page }) => {
    await game.open(WATCHED);
    await game.press("Space");
    const warning = page.locator(".lens .warning").first();
    for (let step = 0; step < 100 && !(await warning.isVisible()); step++) await game.wait(STEP_MS);
    const [view, mark] = [await game.board.boundingBox(), await centreOf(warning)];
    const toRim = Math.min(
      mark.x - view.x,
      view.x + view.width - mark.x,
      mark.y - view.y,
      view.y + view.height - mark.y,
    );
    expect(toRim).toBeGreaterThan(5);
    expect(toRim).toBeLessThan(view.width / 8);
  });
});

test.describe("the view", () => {
  async function viewsOf(game, reducedMotion) {
    await game.page.emulateMedia({ reducedMotion });
    await game.open(WATCHED);
    await game.page.evaluate(followView);
    await game.press("Space");
    await game.wait(GAME_MS - 1000);
    return game.page.evaluate(() => views);
  }
  const leaps = (views) =>
    views.slice(1).map(({ x, y }, at) => Math.max(Math.abs(x - views[at].x), Math.abs(y - views[at].y)));

  test("glides a cell at a time through a whole game, with its boosts and its crashes", async ({ game }) => {
    const views = await viewsOf(game, "no-preference");
    expect(views.length).toBeGreaterThan(1000);
    expect(Math.max(...leaps(views))).toBe(1);
    expect(Math.min(...views.map(({ ms }) => ms))).toBeGreaterThanOrEqual(STEP_MS);
  });

  test("moves less with reduced motion, and is then all that glides", async ({ game, page }) => {
    const travel = (views) => leaps(views).filter((cells) => cells > 0).length;
    const lively = travel(await viewsOf(game, "no-preference"));
    expect(travel(await viewsOf(game, "reduce"))).toBeLessThan(lively * 0.8);
    const moving = await page.evaluate(() =>
      document.getAnimations().map(({ effect }) => effect.target.className),
    );
    expect(moving.filter((name) => name !== "turf")).toEqual([]);
  });
});
