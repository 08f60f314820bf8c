import { aroundSmallBoard } from "../support/board.js";
import { expect, test } from "../support/game.js";

test("the first screen waits, says which keys to use, and starts at one press", async ({ game, page }) => {
  await game.open();
  await expect(game.card).toContainText("Arrows or WASD");
  // The pad and the menu, the card's two and its corners, and the offer that only a keyboard or a screen reader finds.
  await expect(page.getByRole("button")).toHaveCount(6 + 4 + 1);
  await game.wait(5000);
  await game.expect({ state: "ready", step: 0, cols: 15, rows: 15, score: 0, heading: "right" });
  await expect(page.locator("#level")).toHaveText("1");
  await game.press("ArrowDown");
  expect(await game.nextStep(10)).toBe(230);
  await game.expect({ state: "running", heading: "down" });
});

test("eating scores, grows the snake and raises the level", async ({ game, page }) => {
  await game.open("?seed=1");
  const board = await game.eatUntil(2);
  expect(board.snake).toHaveLength(5);
  expect(board.snake).not.toContain(board.foods[0]);
  await expect(page.locator("#level")).toHaveText("3");
  await game.press("Space", "Space");
  await game.nextStep();
  expect(await game.nextStep(10)).toBe(240);
});

test("the wall ends the game, and Enter plays again only after a moment", async ({ game }) => {
  await game.open("?size=8&speed=100&seed=1");
  await game.playUntil(
    ({ state }) => state === "over",
    () => "up",
  );
  await expect(game.card).toContainText("Hit the wall");
  const { head, snake } = await game.look();
  expect(head).toMatch(/,0$/);
  expect(snake.length).toBeGreaterThanOrEqual(3);

  await game.press("Enter", "Space");
  await game.expect({ state: "over" });
  await game.wait(600);
  await game.press("ArrowLeft", "KeyP");
  await game.expect({ state: "over" });
  await game.press("Enter");
  await game.expect({ state: "ready", step: 0, score: 0 });
});

test("the snake can bite itself", async ({ game }) => {
  await game.open("?length=6&speed=100&seed=1");
  await game.move("up", "left", "down");
  await game.expect({ state: "over" });
  await expect(game.card).toContainText("Bit its own tail");
});

test("a full board is a win", async ({ game }) => {
  await game.open("?size=4&speed=50&seed=1");
  const board = await game.playUntil(({ state }) => state === "won", aroundSmallBoard);
  expect([new Set(board.snake).size, board.score, board.foods]).toEqual([16, 13, []]);
  await expect(game.card).toContainText("You won!");
});

test("without walls, the snake comes out on the other side", async ({ game }) => {
  await game.open("?size=6&walls=off&speed=100&seed=1");
  const { head } = await game.look();
  await game.move("up", "up", "up", "up");
  await game.expect({ state: "running", head: head.replace(/,.*/, ",5") });
});

test("two quick turns are taken one to a step", async ({ game }) => {
  await game.open("?speed=100&seed=1");
  await game.move("right");
  await game.press("ArrowUp", "ArrowLeft");
  await game.wait(100);
  await game.expect({ step: 2, heading: "up" });
  await game.wait(100);
  await game.expect({ step: 3, heading: "left", state: "running" });
});

test("a reversal is ignored, unless the snake is one cell long", async ({ game }) => {
  for (const [length, heading] of [
    [3, "right"],
    [1, "left"],
  ]) {
    await game.open(`?speed=100&length=${length}`);
    await game.move("left");
    await game.expect({ heading, state: "running" });
  }
});

test("drumming changes no pace, and leaves at most three turns", async ({ game }) => {
  await game.open("?size=40&speed=100&seed=1");
  await game.press("KeyW", "KeyD", "KeyS", "KeyD", "KeyW", "KeyA");
  await game.wait(600);
  await game.expect({ step: 6, heading: "down" });
  for (let press = 0; press < 20; press++) {
    await game.press(press % 2 ? "KeyS" : "KeyD");
    await game.wait(25);
  }
  await game.expect({ step: 11 });
});

test("a turn made just before a step is taken on that step", async ({ game }) => {
  await game.open("?speed=100&seed=1");
  await game.press("Space");
  await game.wait(99);
  await game.press("ArrowUp");
  await game.wait(1);
  await game.expect({ step: 1, heading: "up" });
});

test("a last-moment turn saves the snake", async ({ game }) => {
  await game.open("?size=8&speed=200&seed=1");
  await game.press("ArrowUp");
  await game.wait(4 * 200 + 200 + 90);
  await game.expect({ state: "running", step: 4 });
  await game.press("ArrowLeft");
  await game.expect({ state: "running", step: 5, heading: "left" });
  expect(await game.nextStep(10)).toBe(200);
});

test("pausing many times leaves one timer, and resuming gives a moment", async ({ game }) => {
  await game.open("?size=40&speed=100&seed=1");
  await game.move("right");
  await game.press("ArrowUp", "Escape", "Escape");
  await game.wait(3000);
  await game.expect({ state: "paused", step: 1 });
  await game.press(...Array(4).fill(["Space", "KeyP"]).flat(), "Space");
  expect(await game.nextStep()).toBe(400);
  await game.wait(500);
  await game.expect({ step: 7, heading: "right" });
});

test("a restart is a clean game that takes its first turn", async ({ game, page }) => {
  await game.open("?seed=1");
  await expect(game.button("restart")).toHaveCount(0);
  const fresh = await game.look();
  await game.eatUntil(1);
  await expect(game.button("restart")).toHaveCount(0);
  await game.press("Space");
  await game.click("restart");
  await game.expect(fresh);
  await expect(page.locator("#level")).toHaveText("1");
  await game.move("up");
  await game.expect({ step: 1, heading: "up" });
});

test("keys go by position, in any layout", async ({ game, page }) => {
  await game.open("?speed=100");
  await page.dispatchEvent("body", "keydown", { key: "Ц", code: "KeyW" });
  await game.nextStep();
  await game.expect({ heading: "up" });
});

test("game keys do not scroll, while shortcuts and fields keep theirs", async ({ game, page }) => {
  await game.open();
  const isTaken = (init) =>
    page.evaluate(
      (init) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
        ),
      init,
    );
  expect(await isTaken({ code: "KeyS", ctrlKey: true })).toBe(false);
  expect(await isTaken({ code: "ArrowLeft", altKey: true })).toBe(false);
  await game.expect({ state: "ready" });
  expect([await isTaken({ code: "ArrowDown" }), await isTaken({ code: "Space" })]).toEqual([true, true]);

  await game.openMixer();
  await page.getByText("More options").click();
  await page.getByLabel("Seed").pressSequentially("wasd p");
  await expect(page.getByLabel("Seed")).toHaveValue("wasd p");
  await game.expect({ state: "paused" });
});

const ABSENCES = {
  "losing focus": ({ page }) => page.evaluate(() => dispatchEvent(new Event("blur"))),
  "being hidden": ({ page }) =>
    page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }),
  "opening the menu": (game) => game.openMenu(),
};
for (const [absence, leave] of Object.entries(ABSENCES)) {
  test(`${absence} pauses the game`, async ({ game }) => {
    await game.open("?speed=100");
    await game.move("right");
    await leave(game);
    await game.wait(10_000);
    await game.expect({ state: "paused", step: 1 });
  });
}

test("after a stall the snake does not leap ahead", async ({ game, page }) => {
  await game.open("?speed=100");
  await game.move("right");
  await page.clock.fastForward(5000);
  await game.expect({ step: 2 });
  expect(await game.nextStep(10)).toBe(100);
});

test("Enter starts and resumes, and the number pad steers with Num Lock on or off", async ({
  game,
  page,
}) => {
  await game.open("?speed=100");
  await game.press("Enter");
  await game.expect({ state: "running" });
  await game.press("Escape", "Enter");
  for (const [code, key, heading] of [
    ["Numpad8", "8", "up"],
    ["Numpad4", "4", "left"],
    ["Numpad2", "ArrowDown", "down"],
    ["Numpad6", "6", "right"],
  ]) {
    await page.locator("body").dispatchEvent("keydown", { code, key });
    await game.nextStep();
    await game.expect({ heading });
  }
});

test("Space resumes after a look at the menu", async ({ game }) => {
  await game.open();
  await game.move("up");
  await game.button("menu").focus();
  await game.press("Enter");
  await expect(game.menu).toBeVisible();
  await game.press("Escape", "Space");
  await game.expect({ state: "running" });
  await expect(game.menu).toBeHidden();
});

test("a press straight after Escape counts, and a cancelled file picker leaves the menu open", async ({
  game,
  page,
}) => {
  await game.open();
  await game.openMenu("Records");
  await page.locator("input[type=file]").dispatchEvent("cancel");
  await expect(game.menu).toBeVisible();
  // Holds back the `close` event, as a slow frame does.
  await page.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), true));
  await game.press("Escape", "Space");
  await game.expect({ state: "running" });
});

test("R starts afresh at once, in mid-game and right after a crash", async ({ game }) => {
  await game.open("?size=8&speed=100&seed=1");
  const fresh = await game.look();
  await game.move("up");
  await game.press("KeyR");
  await game.expect(fresh);
  await game.playUntil(
    ({ state }) => state === "over",
    () => "up",
  );
  await game.press("KeyR");
  await game.expect(fresh);
});
