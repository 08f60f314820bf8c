import { expect, test } from "../support/game.js";

test("Watch it win fills the board, sets no record, and can be shared", async ({ game, page }) => {
  await game.open("?size=7x9");
  await game.openMixer();
  await game.click("autopilot");
  await game.expect({ state: "running" });
  await game.click("rate");
  await game.click("rate");
  await game.wait(5000);
  await game.expect({ state: "won", snake: { length: 63 } });
  const end = await game.look();
  await expect(page.locator("#best")).toHaveText("0");
  expect(await game.stored("snake.profile")).toBeNull();

  await game.open(await game.shareLink());
  await page.locator("#seek").fill(String(end.step));
  await game.expect(end);
});

test("the planned path leads to the food", async ({ game, page }) => {
  await game.open("?player=autopilot&seed=1");
  await game.click("path");
  await game.click("pause");
  await game.nextStep();
  const [x, y] = (await game.look()).foods[0].split(",");
  await expect(page.locator(`#board .path[data-x="${x}"][data-y="${y}"]`)).toHaveCount(1);
  await game.click("path");
  await expect(page.locator("#board .path")).toHaveCount(0);
});

test("a direction takes over, and the game still sets no best", async ({ game, page }) => {
  await game.open("?size=10&speed=50&player=autopilot");
  await game.press("Space");
  await game.wait(2000);
  const box = await game.board.boundingBox();
  await game.eatUntil((await game.look()).score + 1);
  await expect(page.locator(".badge")).toHaveText("You steer");
  expect(await game.board.boundingBox()).toEqual(box);
  await game.crash();
  await expect(page.locator("#best")).toHaveText("0");
});

test("it promises a win only where one is certain", async ({ game }) => {
  await game.open("?player=autopilot");
  await expect(game.card).toContainText("It will fill the board");
  await game.open("?player=autopilot&rocks=on");
  await expect(game.card).toContainText("as well as it can");
});
