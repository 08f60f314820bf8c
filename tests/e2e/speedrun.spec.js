// A sprint's categories, its best segments, and the choice of keys.

import { expect, PHONE, test } from "../support/game.js";
import { withRecords } from "../support/profiles.js";

const chip = (page, name) => page.locator(`[data-choice="${name}"]`);
const key = (page, name) => page.locator(`[data-key="${name}"]`);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("chips choose the goal, the board, the speed and the foods", async ({ game, page }) => {
    await game.open();
    await game.playMode("sprint");
    for (const name of ["sprint-all", "10x9", "fast", "foods-5"]) await chip(page, name).tap();
    await expect(game.card.getByRole("heading")).toHaveText("Sprint 87");
    await expect(game.card.getByRole("button", { pressed: true })).toHaveCount(4);
    await expect(chip(page, "sprint-100")).toBeDisabled();
    expect((await game.look()).foods).toHaveLength(5);
    await game.reload();
    await game.expect({ cols: 10, rows: 9 });
    await chip(page, "10x9").tap();
    await expect(game.card.getByRole("heading")).toHaveText("Sprint 222");
    await game.move("right");
    expect(await game.nextStep(10)).toBeLessThanOrEqual(90);
    await expect(page.locator("#timer")).toHaveText("0:00.18");
  });

  test("Records has a grid of bests, and a press on one plays it", async ({ game, page }) => {
    const setup = "size=17x15&speed=normal&foods=3&goal=50";
    await game.store(withRecords([{ setup, best: 50, best_ms: 61_155 }]));
    await game.open();
    await game.openMenu("Records");
    const cells = page.locator("#sprints td button");
    await expect(cells).toHaveText(Array(33).fill("–"));
    await game.choose("sprint-foods", "3");
    const row = page.getByRole("row", { name: /^17×15 Normal/ });
    await expect(row.getByRole("button")).toHaveText(["–", "1:01.15", "–", "–"]);
    expect(await game.menu.locator(".page").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await row.getByRole("button", { name: "1:01.15" }).tap();
    await game.expect({ cols: 17, rows: 15, state: "ready" });
    await expect(page.locator("#best")).toHaveText("61.15");
  });
});

test("the splits have the best segments and their sum, across a reload", async ({ game, page }) => {
  await game.open("?size=10&speed=100&goal=5");
  const segments = async () =>
    (await page.locator("#splits .best-segment").allTextContents()).map((it) =>
      Math.round(100 * it.slice(2)),
    );
  await game.eatUntil(5);
  const first = await segments();
  await game.wait(1000);
  await game.reload();
  await game.eatUntil(5);
  const both = await segments();
  const bettered = both.filter((time, place) => time < first[place]).length;
  expect([both.length, both.every((time, place) => time <= first[place]), bettered > 0]).toEqual([
    5,
    true,
    true,
  ]);
  await expect(game.card.locator(".gold-segment")).toHaveCount(bettered);
  const sum = (both.reduce((sum, time) => sum + time) / 100).toFixed(2).padStart(5, "0");
  await expect(game.card.locator(".sum-of-best")).toHaveText(`★ Sum of best segments: 0:${sum}`);
});

test("each of two people can change their keys, which last until one press resets them", async ({
  game,
  page,
}) => {
  await game.open("?size=15&speed=100&humans=2");
  await game.openMenu("Settings");
  for (const [name, pressed] of [
    ["0-down", "KeyX"],
    ["1-up", "KeyU"],
  ]) {
    await key(page, name).click();
    await game.press(pressed);
    await expect(key(page, name)).toContainText(pressed.at(-1));
  }
  await game.click("close");
  await game.reload();
  await expect(page.locator(".name-tag")).toHaveText(["W A X D", "U ← ↓ →"]);
  await game.press("KeyX", "KeyU", "Space");
  await game.wait(1500);
  await game.nextStep();
  await expect(page.locator("#board .head")).toHaveClass([/heads-down/, /heads-up/]);

  await game.open("?size=15&speed=100");
  await expect(game.card).toContainText("An arrow key starts");
  await game.press("KeyS");
  await game.expect({ state: "ready" });
  await game.openMenu("Settings");
  await game.click("reset-keys");
  await game.click("close");
  await game.press("KeyS");
  await game.expect({ state: "running" });
});

test("a clash is refused with its reason, and Escape keeps the key and the menu", async ({ game, page }) => {
  await game.open();
  await game.openMenu("Settings");
  await key(page, "1-left").focus();
  await game.press("Enter", "KeyW");
  await expect(page.locator("#key-status")).toHaveText("W is taken: it is Blue, Up. Press another key.");
  await game.press("Space");
  await expect(page.locator("#key-status")).toContainText("Space has a job of its own");
  await game.press("Escape");
  await expect(key(page, "1-left")).toHaveAccessibleName("Orange, Left ←");
  await game.press("Enter", "KeyR");
  await expect(page.locator("#key-status")).toHaveText("R now steers, so Restart is Shift+R.");
  // The button loses the focus only as it goes.
  await game.press("Enter");
  await game.menu.locator("[data-action=game]").dispatchEvent("click");
  await game.click("close");
  await expect(page.locator(".key-list")).toContainText("Shift+R");
});
