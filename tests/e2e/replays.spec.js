import { FROZEN, PLAIN, readEnding } from "../support/frozen.js";
import { expect, PHONE, TODAY, test } from "../support/game.js";

const QUICK = "?size=10&speed=50";

async function playAndShare(game, link, score) {
  await game.open(link);
  await game.eatUntil(score);
  const end = await game.crash();
  return { end, link: await game.replayLink() };
}

test("a shared link plays the same game, and touches nothing of the viewer's", async ({ game, page }) => {
  const { end, link } = await playAndShare(game, QUICK, 3);
  expect(link).toMatch(/^#replay=[\w-]+$/);
  await game.open("?size=15");
  await game.move("up");
  await game.open(link);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  await expect(page.locator(".badge")).toHaveText("Replay · Classic · 10×10 · 50 ms");
  await game.wait(20_000);
  await game.expect(end);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);

  await game.click("leave");
  await game.expect({ cols: 15, step: 1, state: "paused" });
  expect(page.url()).toBe(game.site.url);
});

test("every frozen code still ends as it did", async ({ game, page }) => {
  await game.open();
  expect(FROZEN.length).toBeGreaterThan(10);
  for (const { name, state, score, steps, length, code } of FROZEN) {
    await test.step(name, async () => {
      await page.evaluate((code) => location.assign(`#replay=${code}`), code);
      await expect(page.locator("#seek")).toHaveAttribute("max", String(steps));
      await page.locator("#seek").fill(String(steps));
      await game.wait(50);
      await game.expect({ state: state === "won" ? "won" : "over" });
      expect(await page.evaluate(readEnding)).toEqual({ score, steps, length });
    });
  }
});

test("a replay pauses, steps, seeks and speeds up", async ({ game, page }) => {
  await game.open(`#replay=${PLAIN.code}`);
  const pace = await game.nextStep(10);
  const first = await game.look();
  await game.click("step");
  await game.wait(2000);
  await game.expect({ step: 2, state: "paused" });
  await page.locator("#seek").fill(String(PLAIN.steps - 1));
  await game.expect({ step: PLAIN.steps - 1, score: PLAIN.score });
  await page.locator("#seek").fill("2");
  await game.click("step-back");
  await game.expect({ ...first, state: "paused" });

  await game.click("rate");
  await game.click("pause");
  await game.nextStep(5);
  expect(await game.nextStep(5)).toBeLessThan(pace / 3);
});

test("Left steps a running replay back, from the slider too, and winds it when held", async ({
  game,
  page,
}) => {
  await game.open(`#replay=${PLAIN.code}`);
  for (const focused of ["#board", "#seek"]) {
    await page.locator("#seek").fill("9");
    await page.locator(focused).focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowLeft");
    await page.keyboard.up("ArrowLeft");
    await game.wait(1000);
    await game.expect({ step: 6, state: "paused" });
    await game.press("Space");
    await game.expect({ state: "running" });
  }
});

test("a code survives chat and mail", async ({ game }) => {
  const { code } = PLAIN;
  for (const mangled of [`${code}.`, `%20${code})`, `${code.slice(0, 20)}%0D%0A${code.slice(20)}`]) {
    await game.open(`#replay=${mangled}`);
    await game.wait(100_000);
    await game.expect({ score: PLAIN.score, step: PLAIN.steps });
  }
});

test("a broken code says how it is broken", async ({ game }) => {
  const { code } = PLAIN;
  for (const [broken, cause] of [
    [code.slice(0, -5), /cut short/],
    [code.slice(0, 12) + (code[12] === "A" ? "B" : "A") + code.slice(13), /altered/],
  ]) {
    await game.open(`#replay=${broken}`);
    await expect(game.alert).toHaveText(cause);
    await game.expect({ state: "ready", step: 0 });
  }
});

test("pasting a replay link into an open page keeps the game in progress", async ({ game, page }) => {
  await game.open(QUICK);
  const before = await game.eatUntil(1);
  await page.evaluate((code) => location.assign(`#replay=${code}`), PLAIN.code);
  await game.click("leave");
  await game.expect({ ...before, state: "paused" });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a race shows the ghost, the gap at each food, and the winner", async ({ game, page }) => {
    const { link } = await playAndShare(game, `${QUICK}&seed=2`, 2);
    await game.open(link);
    await game.button("race").tap();
    const { snake, ghost } = await game.look();
    expect(ghost).toEqual(snake);
    await game.eatUntil(1);
    await expect(page.locator("#race")).toHaveText("Neck and neck");
    await game.eatUntil(5);
    await expect(page.locator("#race")).toHaveText("Past the ghost");
    await game.crash();
    await expect(game.card).toContainText("You beat the ghost");

    await game.button("restart").tap();
    await game.move("down", "left", "up", "up", "right", "right", "down", "down", "left", "left", "up");
    await game.eatUntil(1);
    await expect(page.locator("#race")).toHaveText(/^0\.\d\d s behind$/);
  });

  test("a best can be raced from Records", async ({ game }) => {
    await playAndShare(game, QUICK, 2);
    await game.openMenu("Records");
    await game.page.locator("#bests [data-action=race]").tap();
    await game.move("up");
    await game.crash();
    await expect(game.card).toContainText("The ghost won");
  });

  test("the timer counts game time, and splits at 10 foods", async ({ game, page }) => {
    await game.open("?size=14&speed=100&foods=9&seed=1");
    await game.openMenu("Settings");
    await page.getByLabel("Timer and splits").check();
    await game.click("close");
    await game.move("up", "right");
    await game.press("Space");
    await game.wait(9000);
    await expect(page.locator("#timer")).toHaveText("0:00.20");
    const { step } = await game.eatUntil(10);
    await expect(page.locator("#split")).toHaveText(`10 foods: 0:${(step / 10).toFixed(2).padStart(5, "0")}`);
  });
});

test("the daily is the same for everyone, keeps a streak, and a retry races its best", async ({
  game,
  page,
}) => {
  await game.open(`?daily=${TODAY}`);
  const start = await game.look();
  await game.open();
  await game.openMenu();
  await game.click("daily");
  await game.expect(start);
  await game.eatUntil(1);
  await game.press("Space");
  await game.click("restart");
  await expect(game.card).toContainText("Best 1 · Attempts 1 · Streak 1");
  expect((await game.look()).ghost).toEqual(start.snake);

  await page.clock.fastForward("24:00:00");
  await game.open("?daily=today");
  await expect(game.card).toContainText("Daily #77");
  await game.eatUntil(1);
  await game.openMenu();
  await expect(game.button("daily")).toContainText("Streak 2");

  await game.click("records");
  await page.locator('[data-date="2027-03-09"]').click();
  await game.click("past-daily");
  await expect(game.card).toContainText("Daily #75");
  await game.eatUntil(1);
  await game.openMenu();
  await expect(game.button("daily")).toContainText("Streak 2");
});

test("Share uses the share sheet, or else the clipboard", async ({ game, page }) => {
  await game.open(QUICK);
  await game.move("up");
  await game.crash();
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  const link = game.site.url + (await game.shareLink());
  await expect(game.card).toContainText("Copied");
  expect(await page.evaluate(() => window.copied)).toMatch(
    new RegExp(`^🐍 Snake, Classic.*: score \\d. Can you beat it.\n${link}$`),
  );

  await page.evaluate(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await game.click("share");
  expect(await page.evaluate(() => window.shared)).toMatchObject({ url: link });
});
