// What a page of the menu starts is what it shows.

import { expect, test } from "../support/game.js";

test("the mixer carries over nothing that it has no control for", async ({ game, page }) => {
  await game.open("?size=20&speed=fast&goal=100&maze=rooms&gaps=on");
  await game.openMenu();
  await game.click("mixer");
  await expect(game.menu.locator("input[name=gaps]")).toBeChecked();
  await game.click("play");
  await game.expect({ cols: 15, walls: [] });
  await expect(page.locator("#timer")).toHaveCount(0);
  await expect(game.card.getByRole("heading")).toHaveText("Gaps");
});

test("Custom unfolds what would carry over unseen", async ({ game, page }) => {
  for (const [link, visible] of Object.entries({ "?size=20": false, "?size=20&length=8": true })) {
    await game.open(link);
    await game.openCustom();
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
