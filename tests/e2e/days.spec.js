// The daily follows the player's own calendar. The tests' clock starts at noon in UTC.

import { expect, test } from "../support/game.js";

test.use({ timezoneId: "America/Los_Angeles" });

test("an evening in Los Angeles has that day's daily, and the next morning adds to the streak", async ({
  game,
  page,
}) => {
  await page.clock.fastForward("14:00:00");
  await game.open("?daily=today");
  await expect(game.card).toContainText("Daily #76");
  await game.eatUntil(1);
  await page.clock.fastForward("14:00:00");
  await game.open("?daily=today");
  await game.eatUntil(1);
  await game.openMenu();
  await expect(game.button("daily")).toContainText("Streak 2");
});

test("after midnight, Play again offers the new day's", async ({ game, page }) => {
  await game.open("?daily=today");
  await game.move("up");
  await game.crash();
  await page.clock.fastForward("21:00:00");
  await game.click("restart");
  await expect(game.card).toContainText("Daily #77");
});

test("a day still to come can be played, and keeps no best", async ({ game, page }) => {
  await game.open("?daily=2027-03-11");
  await game.eatUntil(1);
  await expect(page.locator("#best")).toHaveText("0");
});
