import { expect, test } from "../support/game.js";

async function fill(game, fields) {
  await game.menu.getByText("More options").click();
  for (const [label, value] of Object.entries(fields)) await game.menu.getByLabel(label).fill(value);
}

test.describe("from the menu", () => {
  test.beforeEach(async ({ game }) => {
    await game.open("?size=20");
    await game.openMixer();
  });

  test("20×20 with walls at 200 ms", async ({ game, page }) => {
    await game.choose("speed", "slow");
    await game.click("play");
    await game.expect({ cols: 20, rows: 20, state: "ready", snake: { length: 3 } });
    await expect(page.locator("#level")).toHaveCount(0);
    await game.press("Space");
    expect(await game.nextStep(10)).toBe(200);
    await game.crash();
  });

  test("40×40, walls on or off, at three speeds", async ({ game }) => {
    for (const [speed, ms, walls] of [
      ["slow", 200, true],
      ["normal", 135, false],
      ["fast", 90, true],
    ]) {
      await game.choose("size", "40x40");
      await game.choose("speed", speed);
      await game.menu.getByLabel("Walls", { exact: true }).setChecked(walls);
      await game.click("play");
      await game.press("Space");
      expect(await game.nextStep(5)).toBe(ms);
      await game.wait(45 * ms);
      await game.expect({ cols: 40, rows: 40, state: walls ? "over" : "running" });
      await game.openMixer();
    }
  });

  test("30×30 from length 1, with a level for each food", async ({ game, page }) => {
    await game.choose("size", "30x30");
    await fill(game, { "Starting length": "1", "Foods per level": "1", Seed: "4" });
    await game.click("play");
    await game.expect({ cols: 30, rows: 30, snake: { length: 1 } });
    await game.eatUntil(3);
    await expect(page.locator("#level")).toHaveText("4");
  });

  test("length 10 from a random place, never doomed", async ({ game }) => {
    await game.choose("speed", "slow");
    await fill(game, { "Starting length": "10" });
    await game.menu.getByLabel("Random start").check();
    await game.click("play");
    const starts = new Set();
    for (let round = 0; round < 8; round++) {
      const { head, heading, snake } = await game.look();
      expect(new Set(snake).size).toBe(10);
      starts.add(`${head} ${heading}`);
      await game.press("Space");
      await game.wait(600);
      await game.expect({ state: "running", step: 3 });
      await game.press("Space");
      await game.click("restart");
    }
    expect(starts.size).toBeGreaterThan(4);
  });

  test("as many cells as fit, at any pace", async ({ game, page }) => {
    await game.choose("size", "fit");
    await fill(game, { "Milliseconds a step": "200" });
    await game.click("play");
    const [{ cols, rows }, box] = [await game.look(), await game.board.boundingBox()];
    expect(box.width / cols).toBeGreaterThanOrEqual(19);
    expect(box.height / rows).toBeLessThanOrEqual(21);
    expect(box.width).toBeGreaterThan(page.viewportSize().width * 0.65);
    await game.press("Space");
    expect(await game.nextStep(10)).toBe(200);
  });

  test("an impossible choice is explained, and the form keeps what was typed", async ({ game }) => {
    await fill(game, { "Starting level": "7", "Top level": "3" });
    await game.click("play");
    await expect(game.alert).toContainText("“Top level” must be from the starting “Level” (7)");
    await expect(game.menu.getByLabel("Top level")).toHaveValue("3");
  });

  test("a bad value is marked and shown, even in a closed fold, and full-width digits work", async ({
    game,
  }) => {
    await fill(game, { "Exact size": "２" });
    await game.menu.getByText("More options").click();
    await game.click("play");
    const marked = game.menu.locator("[aria-invalid=true]");
    await expect(marked).toHaveAccessibleName("Exact size");
    await expect(marked).toBeFocused();
    await expect(marked).toBeInViewport({ ratio: 1 });
    await marked.fill("２１");
    await game.click("play");
    await game.expect({ cols: 21, rows: 21 });
  });
});

test("a link sets the whole game and leaves the saved choices alone", async ({ game, page }) => {
  await game.open("?size=8");
  await game.openMixer();
  await game.choose("size", "30x30");
  await game.choose("speed", "fast");
  await game.click("play");
  expect(page.url()).toBe(game.site.url);

  await game.open("?SIZE=+12%C3%979+&Level=4&walls=no&utm_source=x");
  await game.expect({ cols: 12, rows: 9 });
  await expect(page.locator("#level")).toHaveText("4");
  await expect(game.alert).toHaveCount(0);
  await game.open();
  await game.expect({ cols: 30, rows: 30 });
});

test("a bad link names the parameter and what is allowed, over a playable game", async ({ game }) => {
  for (const [link, message] of [
    ["?size=3", /“size”.*4 to 64/],
    ["?size=<img src=x>", /“size”.*4 to 64/],
    ["?speed=5", /“speed”.*20 to 1000/],
    ["?seed=18446744073709551616", /“seed”.*18446744073709551615/],
    ["?size=4&length=9", /“length”.*1 to 8/],
    ["?size=6&maze=rings", /“maze”.*at least/],
    ["?daily=2027-02-30", /“daily”.*YYYY-MM-DD/],
    ["?player=%ff", /“player”.*human, autopilot/],
  ]) {
    await game.open(link);
    await expect(game.alert).toHaveText(message);
    await game.move("up");
    await game.expect({ cols: 20, state: "running" });
  }
  await game.click("dismiss");
  await expect(game.alert).toHaveCount(0);
});

test("each game gets a fresh seed, unless one is chosen", async ({ game }) => {
  const foodsOf = async (link) => {
    await game.open(link);
    return (await game.look()).foods;
  };
  expect(await foodsOf("?foods=9")).not.toEqual(await foodsOf("?foods=9"));
  expect(await foodsOf("?foods=9&seed=5")).toEqual(await foodsOf("?foods=9&seed=5"));
});
