// The menu's first page, medals, prizes and goals.

import { expect, PHONE, test } from "../support/game.js";
import { layoutFaults } from "../support/layout-faults.js";
import { manyGames, withRecords } from "../support/profiles.js";
import { solutionOf } from "../support/stages.js";

const CLASSIC = "size=15x15&speed=gentle";
const CHOICES = ["daily", "journey", "arena", "versus", "modes"];
const VETERAN = withRecords([
  { setup: CLASSIC, best: 31 },
  { setup: `${CLASSIC}&maze=rooms`, best: 9 },
  { setup: `${CLASSIC}&goal=25`, best: 25, best_ms: 65_400 },
  { setup: `${CLASSIC}&rocks=on` },
  { setup: `${CLASSIC}&rivals=1`, matches: { won: 1, lost: 0 } },
  { setup: "stage=1", best: 15, stars: 3 },
]);

test.use(PHONE);

for (const waiting of [0, 2, 30]) {
  test(`the menu's first page fits a phone, with ${waiting} games waiting`, async ({ game, page }) => {
    await game.store(manyGames(waiting));
    await game.open();
    await game.openMenu();
    for (const action of [...CHOICES, "prizes"]) {
      await expect(game.button(action)).toBeInViewport({ ratio: 1 });
      expect((await game.button(action).boundingBox()).height).toBeGreaterThan(50);
    }
    const rows = await page.locator("#unfinished li").all();
    expect(rows.length).toBe(Math.min(waiting, 20));
    for (const row of rows.slice(0, 2)) await expect(row).toBeInViewport({ ratio: 1 });
    expect(await game.menu.locator(".page").evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  });
}

test("a profile of the last release has its bests and medals on the tiles at once", async ({ game }) => {
  await game.store(VETERAN);
  await game.open();
  const tile = (id) => game.menu.locator(`[data-mode=${id}]`);
  await game.openPage("modes");
  for (const [id, best, medal] of [
    ["classic", "Best 31", "silver"],
    ["maze", "Best 9", "bronze"],
    ["sprint", "Best 1:05.40", "gold"],
  ]) {
    await expect(tile(id)).toContainText(best);
    await expect(tile(id).locator("[data-medal]")).toHaveAttribute("data-medal", medal);
  }
  await expect(game.menu.locator("[data-medal]")).toHaveCount(3);
  await expect(tile("arcade")).toContainText("New");
  await expect(tile("rocks")).not.toContainText("New");
  await game.click("back");
  await game.click("versus");
  await expect(tile("against-computer").getByRole("img", { name: "Silver medal" })).toBeVisible();
});

test("the prizes say what is nearest and how each is earned, and lead there", async ({ game, page }) => {
  await game.store(VETERAN);
  await game.open();
  await game.openPage("prizes");
  await expect(page.locator("#nearest > *")).toHaveText([
    /Cowboy hat12 medals · 8\s\/\s12/,
    /Gold medalScore 55 · Classic/,
    /whole Meadow/,
  ]);
  await expect(page.getByRole("radio", { name: "Crown 130 stars" })).toBeDisabled();
  await expect(page.locator("#medals [data-medal]")).toHaveCount(8);
  await game.choose("trail", "leaves");
  await page.locator("#feats").getByText("Score 20 with no walls").tap();
  await expect(game.board).toHaveAttribute("data-walls", "off");
  await expect(page.locator("html")).toHaveAttribute("data-trail", "leaves");
});

test("a medal is shown once, on the end card, where its hat can be put on", async ({ game, page }) => {
  await game.open();
  await game.eatUntil(10);
  await game.crash();
  await expect(game.card.locator("[data-medal=bronze]")).toBeVisible();
  await expect(page.locator("#earned [aria-live]")).toHaveText("Earned: Bronze medal, Cap");
  await game.click("wear");
  await expect(game.button("wear")).toHaveAttribute("aria-pressed", "true");
  await game.click("restart");
  await game.eatUntil(1);
  await game.crash();
  await expect(game.button("next-goal")).toBeVisible();
  await expect(page.locator("#earned")).toHaveCount(0);
  await game.reload();
  await expect(page.locator("html")).toHaveAttribute("data-hat", "cap");
});

test("the goals lead a newcomer to the journey, the daily and a twist", async ({ game, page }) => {
  // That day's daily has walls.
  await page.clock.setSystemTime("2027-01-31T12:00Z");
  await game.open();
  await expect(game.card.getByRole("button")).toHaveText(["Daily", "Modes", "Mute", "Full screen"]);
  for (const [label, place] of [
    ["Try the journey", "Stage 1"],
    ["Today’s daily", "Daily #38"],
    ["Try Portals", "In here, out there"],
  ]) {
    await game.move("right");
    await game.crash();
    await expect(game.button("next-goal")).toContainText(label);
    await game.button("next-goal").tap();
    await game.expect({ state: "ready" });
    await expect(page.locator(".app")).toContainText(place);
  }
});

test("after a stage the next visit offers the next, and one press still starts a game", async ({
  game,
  page,
}) => {
  await game.open("?stage=1");
  await game.move(...solutionOf(1));
  await expect(page.locator("#earned")).toContainText("Party hat");
  await game.reload();
  await expect(game.button("comeback")).toContainText("Stage 2");
  await game.open();
  await game.button("comeback").tap();
  await expect(page.locator("#brief")).toContainText("Stage 2");
  await game.open();
  await expect(game.button("comeback")).toBeVisible();
  await game.button("up").tap();
  await game.expect({ state: "running", cols: 15 });
});

test("a goal that comes late finds room on the card", async ({ game, site, page }) => {
  game.awaitsParts = false;
  site.intercept = (path, response) => /split_path/.test(path) && response.writeHead(503).end();
  await game.open();
  await game.move("right");
  await game.crash();
  await expect(page.locator("[data-action=next-goal], [role=alert]")).toHaveCount(0);
  site.intercept = () => false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(game.button("next-goal")).toBeVisible();
  await expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);
});

for (const [width, height] of [
  [320, 480],
  [360, 640],
  [740, 340],
]) {
  test(`prizes and the way back keep to the layout at ${width}×${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const check = async (selector) => {
      await page.locator(selector).waitFor();
      await expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);
    };
    await game.open("?stage=1");
    await game.move(...solutionOf(1));
    await check("#earned");
    await game.open();
    await check("[data-action=comeback]");
  });
}
