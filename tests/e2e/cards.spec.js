// The first screen, the endings and sprints.

import { aroundSmallBoard } from "../support/board.js";
import { boxesOf } from "../support/boxes.js";
import { expect, PHONE, test } from "../support/game.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first visit has large cells, names its mode, and scores at one press", async ({ game }) => {
    await game.open();
    expect((await game.board.boundingBox()).width / 15).toBeGreaterThanOrEqual(21);
    await expect(game.card.getByRole("heading")).toHaveText("Classic");
    await game.button("right").tap();
    await game.wait(7 * 230);
    expect((await game.look()).score).toBeGreaterThan(0);
  });

  test("the ready card offers today's daily, with the streak", async ({ game, page }) => {
    await game.open();
    await expect(game.button("today")).toHaveText("Daily");
    await game.button("today").tap();
    await expect(game.button("today")).toBeHidden();
    await game.eatUntil(1);
    await page.clock.fastForward("24:00:00");
    await game.open("?size=15");
    await expect(game.button("comeback")).toContainText("Streak 1");
    expect(await game.card.evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
  });

  test("a crash is marked, says how near the best it came, and makes Play again the largest button", async ({
    game,
    page,
  }) => {
    await game.open("?size=15&speed=50");
    await game.eatUntil(5);
    const best = (await game.crash()).score;
    await expect(game.card.getByRole("heading")).toHaveText("New best!");
    await expect(page.locator(".starburst")).toBeVisible();
    await game.button("restart").tap();
    await game.move("up");
    const { score } = await game.crash();
    await expect(game.card).toContainText(`${best - score} short of your best`);
    await expect(page.locator(".starburst, .confetti")).toHaveCount(0);
    await expect(game.board.locator(".head [data-mood=dazed]")).toBeVisible();

    const area = ({ width, height }) => width * height;
    const [again] = await boxesOf(page, "[data-action=restart]");
    const others = await boxesOf(page, ".app button:not([data-action=restart])");
    expect(area(again)).toBeGreaterThan(1.5 * Math.max(...others.map(area)));
    await game.button("down").tap();
    await game.expect({ state: "over" });
    await game.button("pause").tap();
    await game.expect({ state: "ready" });
  });

  test("the pad keeps its size at the side, and hidden leaves a way to pause", async ({ game, page }) => {
    await game.open();
    const sizes = async () =>
      (await boxesOf(page, ".pad-key")).map(({ width, height }) => [width, height].map(Math.round));
    const centred = await sizes();
    await game.openMenu("Settings");
    await game.choose("pad", "left");
    expect(await sizes()).toEqual(centred);
    await game.choose("pad", "hidden");
    await game.reload();
    await expect(page.locator(".pad-key:visible")).toHaveAttribute("data-action", "pause");
    await game.button("pause").tap();
    await game.crash();
    await game.button("restart").tap();
    await game.expect({ state: "ready" });
  });
});

test("a win has confetti, unless motion is reduced", async ({ game, page }) => {
  await game.open("?size=4&speed=50");
  await game.playUntil(({ state }) => state === "won", aroundSmallBoard);
  await expect(page.locator(".confetti")).toBeVisible();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".confetti")).toBeHidden();
});

test("a sprint shows its running time, its splits against the best, and its time at the end", async ({
  game,
  page,
}) => {
  await game.open("?size=12&speed=100&goal=5");
  await game.move("up", "right");
  await expect(page.locator("#timer")).toHaveText("0:00.20");
  const { step, state } = await game.eatUntil(5);
  const seconds = (step / 10).toFixed(2);
  expect(state).toBe("won");
  await expect(page.locator("#result")).toHaveText(`0:${seconds.padStart(5, "0")}`);
  await expect(page.locator("#best")).toHaveText(seconds);

  await game.press("KeyR");
  await expect(page.locator("#splits li").last()).toContainText(seconds);
  await game.eatUntil(1);
  await expect(page.locator("#split")).toHaveText(/\([−+]\d+\.\d\d\)$/);
  await expect(page.locator("#splits li").first()).toContainText(/[−+]\d/);
});

test("on a desktop the board takes the height, with the best, the splits and the keys beside it", async ({
  game,
  page,
}) => {
  await game.open();
  const [board] = await boxesOf(page, "#board");
  expect(board.height).toBeGreaterThan(page.viewportSize().height * 0.88);
  for (const selector of ["#best", "#splits", ".key-list"]) {
    await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
    expect((await boxesOf(page, selector))[0].left).toBeGreaterThan(board.right);
  }
});

test("a sprint's best is a dash before any win, and then reads as its clock does", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await game.open("?size=12&speed=100&goal=5");
  await expect(page.locator(".figure b").last()).toHaveText("–");
  await game.eatUntil(5);
  await expect(page.locator(".figure b").last()).toHaveText(await page.locator("#timer").textContent());
  await expect(game.card.locator(".splits li:visible")).toHaveCount(5);
});

test("a snake keeps its colour while it is named the winner", async ({ game }) => {
  await game.open("?size=12&speed=100&humans=2");
  await game.press("Space", "KeyW");
  await game.wait(3000);
  await game.expect({ state: "won" });
  const changed = await game.board.evaluate((board) =>
    board.getAnimations().flatMap((it) => it.effect.getKeyframes().flatMap(Object.keys)),
  );
  expect(changed).not.toContain("filter");
});

test("the journey says how its stages open, a match stage what earns its stars, and a replay what it is of", async ({
  game,
  page,
}) => {
  await game.open("?stage=8");
  await expect(page.locator("#par")).toHaveText("★★★ no round lost");
  await game.openMenu();
  await game.click("journey");
  await expect(game.menu.getByText("Finishing a stage opens the next three")).toBeInViewport();
  await game.open("?daily=2027-01-31");
  await game.move("right");
  await game.crash();
  await game.open(await game.replayLink());
  await expect(page.locator(".badge")).toHaveText("Replay · Daily #38 · Quiet Lanes");
});
