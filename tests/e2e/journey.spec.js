// The journey, the puzzles, and play by step.

import { boxesOf, overlap } from "../support/boxes.js";
import { expect, PHONE, test } from "../support/game.js";
import { directions, solutionOf } from "../support/stages.js";

const stop = (page, stage) => page.locator(`[data-stage="${stage}"]`);

async function step(game, letters) {
  for (const direction of directions(letters)) await game.steer(direction);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a stage earns stars, opens the next ones, and its retry races it", async ({ game, page }) => {
    await game.open();
    await game.openMenu();
    await game.click("journey");
    await expect(page.locator("[data-stage]:enabled")).toHaveCount(3);
    await stop(page, 2).click();
    await expect(page.locator("#brief")).toContainText(/The old oak.*Eat 14/);
    await expect(game.card).toContainText("press an arrow to start");
    for (const direction of solutionOf(2)) {
      await game.steer(direction);
      await game.wait(250);
    }
    await game.expect({ state: "won" });
    await expect(game.card.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
    await game.wait(600);
    await game.click("restart");
    expect((await game.look()).ghost).toHaveLength(3);
    await game.reload();
    await expect(page.locator("#brief [data-stars]")).toHaveAttribute("data-stars", "3");
    await game.openMenu();
    await game.click("journey");
    await expect(page.locator("[data-stage]:enabled")).toHaveCount(5);
  });

  test("a boss has a face and a name, makes an entrance, and shows its habit", async ({
    game,
    page,
    site,
  }) => {
    const costumes = new Set();
    for (const [stage, name] of Object.entries({
      8: "Barley",
      16: "Pinch",
      24: "Yeti",
      32: "Cinder",
      40: "Nova",
    })) {
      await game.open(`?stage=${stage}`);
      await expect(page.locator("#rounds")).toContainText(name);
      const face = game.board.locator(".head[data-snake='1'] .face");
      const image = await face.evaluate((it) => getComputedStyle(it, "::after").backgroundImage);
      costumes.add(image.match(/[\w-]+\/bosses\/\w+\.svg/)[0]);
      await game.press("Space");
      await expect(page.locator("#entrance")).toContainText(name);
      const [entrance, own] = await boxesOf(page, "#entrance, .head[data-snake='0']");
      expect(overlap(entrance, own)).toBe(false);
      await game.wait(1500);
      await expect(page.locator("#entrance")).toHaveCount(0);
    }
    expect([...costumes].filter((file) => site.files.has(file))).toHaveLength(5);

    await game.open("?stage=8");
    await game.press("Space");
    await game.wait(1400);
    for (const direction of solutionOf(8)) {
      if ((await game.look()).twin.length > 5) break;
      await expect(game.board.locator(".tell")).toHaveCount(0);
      await game.move(direction);
    }
    await expect(game.board.locator(".head[data-snake='1'] .pupils")).toBeHidden();
    await expect(game.board.locator(".tell")).toHaveCount(1);
  });

  test("every stage and puzzle fits, with all of its goal in view", async ({ game, page }) => {
    test.slow();
    await game.open("?stage=1");
    const queries = [40, 16].flatMap((count, kind) =>
      Array.from({ length: count }, (_, index) => `?${["stage", "puzzle"][kind]}=${index + 1}`),
    );
    for (const query of queries) {
      await page.evaluate((query) => {
        history.replaceState(null, "", query);
        dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href }));
      }, query);
      await expect(page.locator("#brief h2")).toContainText(` ${query.split("=")[1]} · `);
      const [board, brief, line] = await boxesOf(page, "#board, #brief, #brief p");
      // As it is played, once the card has gone.
      const width = await game.board.evaluate((it) => it.offsetWidth);
      expect(width / (await game.look()).cols, query).toBeGreaterThanOrEqual(18);
      expect([overlap(board, brief), line.bottom <= brief.bottom], query).toEqual([false, true]);
    }
  });

  test("a puzzle has a hint, an undo for a crash, and leads on to the next", async ({ game, page }) => {
    await game.open("?puzzle=3");
    game.steer = (direction) => game.button(direction).tap();
    await step(game, "ruu");
    await game.expect({ state: "over", step: 3 });
    await game.button("hint").tap();
    await expect(page.locator("#brief")).toContainText("cannot be solved from here");
    await game.button("undo").tap();
    await game.button("undo").tap();
    await game.button("hint").tap();
    await expect(page.locator("#board .hinted")).toHaveAttribute("data-x", "4");
    await step(game, "rddlllluurrru");
    await game.expect({ state: "won" });
    await expect(page.locator("#best")).toHaveText("14");
    await game.wait(600);
    await game.button("next").tap();
    await expect(page).toHaveURL(/\?puzzle=4$/);
  });
});

test("a stage has its world's look, unless the theme is one chosen to be plain", async ({ game, page }) => {
  await game.open("?stage=25");
  await expect(page.locator("html")).toHaveAttribute("data-palette", "volcano");
  await game.playMode("classic");
  await expect(page.locator("html")).toHaveAttribute("data-palette", "light");
  await game.openMenu("Settings");
  await game.choose("theme", "contrast");
  await game.open("?stage=25");
  await expect(page.locator("html")).toHaveAttribute("data-palette", "contrast");
});

test("an ordinary game can go by step, and Z takes a step back", async ({ game }) => {
  await game.open();
  await game.openMixer();
  await game.choose("speed", "step");
  await game.click("play");
  await step(game, "rr");
  const before = await game.look();
  await step(game, "u");
  await game.wait(5000);
  await game.expect({ step: 3 });
  await game.press("z");
  await game.expect({ step: 2, snake: before.snake, heading: "right" });
});
