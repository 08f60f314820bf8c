// What a page of the menu starts is what it shows.

import { expect, PHONE, test } from "../support/game.js";

test.describe("on a phone", () => {
  test.use(PHONE);
  const MUCH = "?size=20&speed=fast&goal=100&maze=rooms&gaps=on&length=8";

  test("all that applies in the mixer is in view, and goes one by one or at once", async ({ game, page }) => {
    await game.open(MUCH);
    await game.openMixer();
    const applied = page.locator("#applied span");
    await page.getByLabel("Seed").fill("7");
    await expect(applied).toHaveText([
      "20×20",
      "Fast",
      "Starting length 8",
      "Rooms",
      "Foods to win 100",
      "Gaps",
      "Seed 7",
    ]);
    for (const chip of await applied.all()) await expect(chip).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Take away Gaps" }).tap();
    await expect(game.menu.locator("input[name=gaps]")).not.toBeChecked();
    await game.click("clear");
    await expect(applied).toHaveCount(0);
    await game.click("play");
    await game.expect({ cols: 15, walls: [] });
    await expect(game.card).toContainText("Eat, grow");
  });

  test("a surprise carries nothing over", async ({ game, page }) => {
    for (const link of [MUCH, "?rivals=2"]) {
      await game.open(link);
      await game.openMixer();
      await game.click("surprise");
      await expect(page.locator("#applied button")).toHaveCount(
        await page.locator(".mixer :checked").count(),
      );
      await game.click("play");
      await game.expect({ cols: 15, state: "ready" });
      await expect(page.locator("#timer, #rounds")).toHaveCount(0);
    }
  });
});

test("the mixer unfolds what would carry over unseen", async ({ game, page }) => {
  for (const [link, visible] of Object.entries({ "?size=20": false, "?size=20&length=8": true })) {
    await game.open(link);
    await game.openMixer();
    await expect(page.getByLabel("Starting length")).toBeVisible({ visible });
  }
});

test("the skill stays as chosen, and the end of a match can change it", async ({ game }) => {
  await game.open();
  await game.playMode("against-computer");
  await game.click("easy");
  await game.playMode("classic");
  await game.reload();
  await game.playMode("against-computer");
  await expect(game.button("easy")).toHaveAttribute("aria-pressed", "true");
  while (!/match/.test(await game.card.getByRole("heading").textContent())) {
    await game.press("Space", "ArrowUp");
    await game.wait(5000);
  }
  await game.click("hard");
  await game.expect({ state: "ready" });
  await expect(game.button("hard")).toHaveAttribute("aria-pressed", "true");
});

test("play without sight, on and then off, brings Classic back with its best", async ({ game, page }) => {
  await game.open();
  const { score } = await game.eatUntil(2);
  await game.openMenu("Settings");
  await page.getByLabel("Play without sight").check();
  await game.expect({ cols: 10 });
  // Any sooner, and it would be the second half of a double tap.
  await game.wait(400);
  await page.getByLabel("Play without sight").uncheck();
  await game.expect({ cols: 15, score, state: "paused" });
  await expect(page.locator("#best")).toHaveText(String(score));
});
