// Nothing that a player does elsewhere costs them a game.

import { PLAIN } from "../support/frozen.js";
import { expect, Game, test } from "../support/game.js";

const QUICK = "?size=10&speed=50";

async function pauseAtScore(game, score) {
  await game.open(QUICK);
  const board = await game.eatUntil(score);
  await game.press("Escape");
  return { ...board, state: "paused" };
}

async function race(game, link = `#replay=${PLAIN.code}`) {
  await game.open(link);
  await game.click("race");
}

test("a step in a daily or a race leaves a paused game, and the menu lists all three", async ({
  game,
  page,
}) => {
  const paused = await pauseAtScore(game, 2);
  await game.open("?daily=today");
  await game.move("right");
  await race(game);
  await game.move("up");
  await game.openMenu();
  const rows = page.locator("#unfinished li");
  await expect(rows).toHaveText([/^0Race/, /^0Daily #76/, /^2Classic · 10×10 · 50 ms/]);
  await rows.last().getByRole("button", { name: "Continue" }).click();
  await game.expect(paused);
});

test("a plain address brings back the latest, and a link the one it asks for", async ({ game }) => {
  const paused = await pauseAtScore(game, 1);
  await game.open("?size=15");
  await game.expect({ cols: 15, state: "ready" });
  await expect(game.button("continue")).toContainText("10×10 · 50 ms · Score 1");
  await game.move("up");
  await game.open();
  await game.expect({ cols: 15, step: 1, state: "paused" });
  await game.open(QUICK);
  await game.expect(paused);
});

test("after Restart the old game is offered, across a reload, until the new one scores", async ({ game }) => {
  const paused = await pauseAtScore(game, 2);
  await game.click("restart");
  await game.reload();
  await game.click("continue");
  await game.expect(paused);

  await game.wait(1000);
  await game.click("restart");
  await game.eatUntil(1);
  await game.reload();
  await game.expect({ score: 1, state: "paused" });
  await expect(game.button("continue")).toHaveCount(0);
});

test("a tab left behind catches up, and does not roll the game back", async ({
  game,
  context,
  site,
  page,
}) => {
  await pauseAtScore(game, 1);
  const other = new Game(await context.newPage(), site);
  await other.open();
  const further = await other.eatUntil(3);
  await other.press("Escape");
  await game.expect({ ...further, state: "paused" });
  await game.press("Space", "Space");
  await game.reload();
  await game.expect({ score: 3 });
  await expect(page.locator("#best")).toHaveText("3");
});

test("a setup chosen in the menu holds, and the older game is offered by name", async ({ game }) => {
  await pauseAtScore(game, 1);
  await game.openMixer();
  await game.choose("size", "30x30");
  await game.click("play");
  await game.open();
  await game.expect({ cols: 30, state: "ready" });
  await expect(game.button("continue")).toContainText("10×10");
});

test("a link's seed does not stick to a setup chosen afterwards", async ({ game, page }) => {
  await game.open(`${QUICK}&seed=1`);
  await game.openMixer();
  await page.getByLabel("Foods at once").fill("5");
  await game.click("play");
  await game.eatUntil(1);
  await expect(page.locator("#best")).toHaveText("1");
});

test("a race survives a reload, and has a way back to one's own game", async ({ game }) => {
  const paused = await pauseAtScore(game, 1);
  await race(game);
  const start = await game.look();
  await game.reload();
  await game.expect(start);
  await game.move("up");
  await game.reload();
  await game.expect({ step: 1, state: "paused", ghost: { length: 3 } });
  await game.click("leave");
  await game.expect(paused);
});

test("a friend's daily keeps its ghost when played again", async ({ game, page }) => {
  await game.open("?daily=today");
  await game.eatUntil(1);
  const { score } = await game.crash();
  const link = await game.shareLink();
  await game.store({});
  await race(game, link);
  await game.eatUntil(score + 2);
  await game.crash();
  await game.click("restart");
  await expect(page.locator("#race")).toHaveText(`Your friend scored ${score}`);
});

test("the way out of the autopilot works after taking over, with a game of one's own or none", async ({
  game,
}) => {
  const takeOverAndLeave = async (size) => {
    await game.open(`?player=autopilot&size=${size}`);
    await game.press("Space");
    await game.nextStep();
    await game.move((await game.look()).heading);
    await game.click("leave");
  };
  await takeOverAndLeave(12);
  await game.expect({ cols: 15, step: 0, state: "ready" });
  const paused = await pauseAtScore(game, 1);
  await takeOverAndLeave(14);
  await game.expect(paused);
});

test("choosing a mode whose game waits brings that game back, with Restart at hand", async ({ game }) => {
  await game.open();
  const board = await game.eatUntil(2);
  await game.playMode("classic");
  await game.expect({ ...board, state: "paused" });
  await expect(game.button("restart")).toBeVisible();
});

test("twelve games all wait, each with its picture and its date", async ({ game, page }) => {
  for (let side = 10; side < 22; side++) {
    await game.open(`?size=${side}&speed=50`);
    await game.move(...Array(side < 20 ? 3 : 1).fill("up"));
  }
  await game.reload();
  await game.openMenu();
  await expect(page.locator("#unfinished small")).toHaveText(Array(12).fill("10 Mar 2027"));
  await expect(page.locator("#unfinished .thumbnail .snake")).toHaveCount(12);
});

test("a double tap on Delete deletes one game, and Undo brings it back", async ({ game, page }) => {
  const paused = await pauseAtScore(game, 2);
  await game.open("?size=15");
  await game.move("up");
  await game.openMenu();
  const gameKeys = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("game")));
  await page.locator("#unfinished [data-action=delete]").last().dblclick();
  expect(await gameKeys()).toHaveLength(1);
  await game.click("undo-delete");
  await expect(page.locator("#unfinished [data-action=continue]").last()).toBeFocused();
  await game.click("delete");
  await game.open();
  await game.expect(paused);
  expect(await gameKeys()).toHaveLength(1);
});

test("a restarted match waits on its card, which offers the old one by its rounds", async ({ game }) => {
  await game.open("?size=11&speed=100&rivals=1&skill=hard");
  await game.press("Space", "ArrowUp");
  await game.crash();
  await game.click("start-over");
  await game.wait(5000);
  await game.expect({ state: "ready" });
  await game.press("r");
  await expect(game.button("continue")).toContainText("0–1");
  await game.click("continue");
  await expect(game.page.locator("#result")).toHaveText("0–1");
});

test("a game that ends in one tab ends in the other", async ({ game, context, site }) => {
  await pauseAtScore(game, 1);
  const other = new Game(await context.newPage(), site);
  await other.open();
  await other.eatUntil(2);
  await game.expect(await other.crash());
});

test("moves made step by step outlive a tab that is killed a second later", async ({ game, page }) => {
  await game.open("?size=30&speed=step&seed=1");
  await game.press(...Array(3).fill(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]).flat());
  await game.wait(1000);
  await game.store(await page.evaluate(() => ({ ...localStorage })));
  await game.open();
  await game.expect({ step: 12, state: "paused" });
});
