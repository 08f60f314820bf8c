// Little ones, played as a child who cannot read would.

import { centreOf, fingersOn } from "../support/fingers.js";
import { expect, PHONE, test } from "../support/game.js";

const LITTLE = "?size=8&speed=400&peaceful=on&seed=4";

test.use(PHONE);

async function tapOn(game, selector) {
  const { x, y } = await centreOf(game.page.locator(selector));
  await game.page.touchscreen.tap(x, y);
}

test("taps alone eat the food, from where the hand points, and the fifth is celebrated", async ({
  game,
  page,
}) => {
  await game.open(LITTLE);
  const { x, y } = await centreOf(page.locator(".food"));
  expect(await centreOf(page.locator(".hand"))).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
  for (let score = 1; score <= 5; score++) {
    await expect(page.locator("#cheer")).toHaveCount(0);
    await tapOn(game, "#board .food");
    await expect(page.locator(".lead")).toBeVisible();
    while ((await game.look()).score < score) await game.nextStep(400);
  }
  await expect(page.locator("#cheer")).toHaveText("5");
  await expect(page.locator(".hand, .lead")).toHaveCount(0);
  // The next tap must not set it off again.
  const cheer = await page.locator("#cheer").elementHandle();
  await tapOn(game, "#board .food");
  await expect(page.locator(".lead")).toBeVisible();
  expect(await cheer.evaluate((it) => it.isConnected)).toBe(true);
});

test("the whole hand shows when the food is at an edge, upright or on its side", async ({ game, page }) => {
  const foods = { 1: "2,6", 2: "0,7", 28: "7,7", 41: "0,0", 65: "7,0" };
  for (const [seed, food] of Object.entries(foods)) {
    await game.open(LITTLE.replace("seed=4", `seed=${seed}`));
    await game.expect({ foods: [food] });
    for (const screen of [PHONE.viewport, { width: 740, height: 360 }]) {
      await page.setViewportSize(screen);
      await expect(page.locator(".hand .icon")).toBeInViewport({ ratio: 1 });
    }
  }
});

test("a tap on the card starts it too, and a swipe still only steers", async ({ game, page }) => {
  await game.open(LITTLE);
  await tapOn(game, ".card h2");
  await game.expect({ state: "running" });
  const [fingers, from] = [await fingersOn(page), await centreOf(game.board)];
  await fingers.down(from);
  await fingers.moveTo({ x: from.x, y: from.y + 60 });
  await fingers.lift();
  await game.nextStep();
  await game.expect({ heading: "down" });
  await expect(page.locator(".lead")).toHaveCount(0);
});

test("a stuck snake gets a pulsing arrow, on the board and on the pad, which frees it", async ({
  game,
  page,
}) => {
  await game.open(LITTLE);
  await game.button("right").tap();
  await game.wait(5000);
  const way = await page.locator(".way-out").getAttribute("data-way");
  for (const part of [page.locator(".way-out"), game.button(way).locator(".icon")])
    await expect(part).toHaveCSS("animation-name", "beckon");
  await tapOn(game, ".way-out");
  await game.nextStep();
  await game.expect({ heading: way });
  await expect(page.locator("[data-way]")).toHaveCount(0);
});
