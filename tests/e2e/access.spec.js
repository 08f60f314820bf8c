import AxeBuilder from "@axe-core/playwright";
import { aroundSmallBoard } from "../support/board.js";
import { challengeFrom, FRIENDS_DAY, storedTables, tableOf } from "../support/friends.js";
import { expect, PHONE, test } from "../support/game.js";
import { themesOf } from "../support/looks.js";

async function expectNoViolation(game, screen) {
  // axe waits on timers, and measures colours, which must have stopped changing.
  await game.page.clock.resume();
  await game.page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
  const { violations } = await new AxeBuilder({ page: game.page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
  expect.soft(found, screen).toEqual([]);
  await game.page.clock.pauseAt((await game.page.evaluate(() => Date.now())) + 5000);
}

test.describe("axe finds no violation on any screen", () => {
  test.use(PHONE);

  test("among friends", async ({ game }) => {
    await game.store(storedTables([tableOf(`daily=${FRIENDS_DAY}`, 6)]));
    await game.open(challengeFrom("Ana"));
    await expectNoViolation(game, "a challenge");
    await game.click("race");
    await game.eatUntil(1);
    await game.crash();
    await expectNoViolation(game, "a daily's end");
    await game.click("friends");
    await expectNoViolation(game, "the table of friends");
  });

  test("in a match", async ({ game }) => {
    await game.open("?size=15&speed=100&humans=2&rivals=2&skill=hard&seed=1");
    await expectNoViolation(game, "before a match");
    await game.press("Space");
    await game.crash();
    await expectNoViolation(game, "after a round");
  });

  test("in the arena", async ({ game }) => {
    await game.open("?arena&seed=3");
    await expectNoViolation(game, "before the arena");
    await game.press("Space");
    await game.wait(3000);
    await game.press("p");
    await expectNoViolation(game, "the arena, paused");
    await game.press("p");
    await game.wait(180_000);
    await expectNoViolation(game, "the arena's podium");
  });

  test("in the journey, a puzzle and the editor", async ({ game }) => {
    test.slow();
    await game.open("?puzzle=2");
    await game.click("hint");
    await expectNoViolation(game, "a puzzle");
    await game.openMenu("Settings");
    await game.choose("guide", "on");
    await expectNoViolation(game, "the lesson");
    await game.click("close");
    await expectNoViolation(game, "a puzzle without sight");
    for (const way of [["journey"], ["modes", "puzzles"], ["versus"]]) {
      await game.openPage(...way);
      await expectNoViolation(game, way.join());
      await game.click("close");
    }
    await game.open("?edit");
    for (const drawer of ["share", "rules", "maps", "map-text"]) {
      await game.click(drawer);
      await expectNoViolation(game, `the editor's ${drawer}`);
    }
  });

  for (const theme of ["light", "dark", "lcd", "contrast"]) {
    test(`in the ${theme} theme`, async ({ game, page }) => {
      test.slow();
      await game.open("?size=0");
      await game.openMenu("Settings");
      await game.choose("theme", theme);
      await page.getByLabel("Timer and splits").check();
      await expectNoViolation(game, "settings, with an alert");
      await game.click("close");
      await expectNoViolation(game, "ready, with an alert");

      await game.open("?size=4&speed=50");
      await game.move("right");
      await game.press("Space");
      await expectNoViolation(game, "paused");
      await game.click("restart");
      await game.playUntil(({ state }) => state === "won", aroundSmallBoard);
      const link = await game.replayLink();
      await expectNoViolation(game, "won and shared");
      await game.openMenu();
      await expectNoViolation(game, "the menu");
      await game.click("prizes");
      await expectNoViolation(game, "the prizes");
      await game.click("back");
      await game.click("modes");
      await expectNoViolation(game, "the modes");
      await game.click("mixer");
      await page.locator("[name=drift]").check();
      for (const fold of await page.locator("summary").all()) await fold.click();
      await expectNoViolation(game, "the mixer");
      for (const action of ["back", "back"]) await game.click(action);
      await page.getByRole("button", { name: "Records" }).click();
      await expectNoViolation(game, "records");

      await game.open(link);
      await game.click("step");
      await expectNoViolation(game, "a replay");
      await game.click("race");
      await game.move("up");
      await game.crash();
      await expectNoViolation(game, "a lost race");
      await game.open("?player=autopilot");
      await expectNoViolation(game, "the autopilot");
      await game.open("?peaceful=on");
      await game.move("up");
      await expectNoViolation(game, "running");
    });
  }
});

test("axe finds no violation on a desktop, in any theme", async ({ game, page }) => {
  await game.open("?size=12&speed=50&goal=5");
  await game.eatUntil(5);
  await game.click("share");
  for (const theme of await themesOf(game)) {
    await page.evaluate((theme) => Object.assign(document.documentElement.dataset, { theme }), theme);
    await expectNoViolation(game, theme);
  }
});

test("the menu works by keyboard, holds the focus, and gives it back", async ({ game, page }) => {
  await game.open("?size=20");
  await game.press("Tab", "Tab");
  await expect(game.button("menu")).toBeFocused();
  await expect(game.button("menu")).toHaveCSS("outline-style", "solid");
  await game.press("Enter");
  await expect(game.menu).toBeVisible();
  for (let tab = 0; tab < 20; tab++) {
    await game.press("Tab");
    await expect(page.locator(".app :focus")).toHaveCount(0);
  }
  await game.press("Escape");
  await expect(game.button("menu")).toBeFocused();

  await game.press("Enter");
  await expect(game.menu).toBeVisible();
  await game.press(...Array(8).fill("Tab"));
  await expect(game.button("modes")).toBeFocused();
  await game.press("Enter");
  await expect(game.button("back")).toBeFocused();
  await game.press("Tab", "Tab", "Tab");
  await expect(game.button("mixer")).toBeFocused();
  await game.press("Enter");
  // Past Close, the two things that apply, and the twists.
  await game.press(
    ...Array(4 + (await page.locator(".mixer input").count())).fill("Tab"),
    "ArrowRight",
    "Enter",
  );
  await game.expect({ cols: 30, state: "ready" });
  await game.press("Space");
  await game.expect({ state: "running" });
});

test("the live region tells the state, the score and the result, without chatter", async ({ game, page }) => {
  await game.open("?size=12&speed=200&foods=9&seed=1");
  const region = page.locator("[aria-live=polite]");
  await expect(region).toHaveText("Ready");
  const { step } = await game.eatUntil(1);
  expect(step * 200).toBeLessThan(3000);
  await expect(region).toHaveText("Playing. Score 0");
  const { score } = await game.playUntil(({ step }) => step * 200 > 3000);
  await game.eatUntil(score + 1);
  await expect(region).toHaveText(/^Score \d+$/);
  await game.crash();
  await expect(region).toHaveText(/^Game over\. .+\. Score \d+$/);
});

/** The relative luminance of the snake, the food and the ground, as drawn. */
function luminances() {
  const probe = document.querySelector("#board").appendChild(document.createElement("i"));
  return ["--snake", "--food", "--ground"].map((token) => {
    probe.style.color = `var(${token})`;
    const channels = getComputedStyle(probe).color.match(/[\d.]+/g);
    return [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, at) => sum + weight * (channels[at] / 255) ** 2.2,
      0,
    );
  });
}

for (const [palette, media] of Object.entries({
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  contrast: { contrast: "more" },
})) {
  test(`the system picks the ${palette} theme, where food differs from the snake in brightness`, async ({
    game,
    page,
  }) => {
    await game.open();
    await page.emulateMedia(media);
    await expect(page.locator("html")).toHaveAttribute("data-palette", palette);
    const [snake, food, ground] = await page.evaluate(luminances);
    const contrast = (one, other) => (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);
    expect(contrast(snake, food)).toBeGreaterThan(1.9);
    expect(contrast(food, ground)).toBeGreaterThan(2.5);
    expect(contrast(snake, ground)).toBeGreaterThan(4.5);
  });
}

test("with forced colours, the snake takes the system's text colour", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open();
  const ink = await page.locator("#best").evaluate((best) => getComputedStyle(best).color);
  const skin = await game.board.evaluate((board) => {
    const probe = board.appendChild(document.createElement("i"));
    probe.style.color = "var(--snake)";
    return getComputedStyle(probe).color;
  });
  expect(skin).toBe(ink);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the interface is Chinese, until the player chooses otherwise", async ({ game, page }) => {
    await game.open("?speed=1");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(game.alert).toContainText("必须是");
    await game.openMenu("设置");
    await game.choose("language", "en");
    await expect(game.alert).toContainText("must be");
    await game.reload();
    await expect(game.card).toContainText("Arcade");
    await expect(page).toHaveTitle("Snake");
  });
});
