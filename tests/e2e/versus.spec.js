// Matches: two people on one device, and computer rivals.

import { expect, PHONE, test } from "../support/game.js";

const TWO = "?size=20&speed=100&humans=2&seed=1";
const RIVAL = "?size=15&speed=100&rivals=1&skill=hard&seed=1";
const COUNT_MS = 1500;

/** Each living snake's head, as `"x,y"`. */
const heads = (page) =>
  page.$$eval("#board .segment.head", (all) => all.map(({ dataset }) => `${dataset.x},${dataset.y}`));
const wins = (page) => page.locator("#rounds b").allTextContents();

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Snake 0 turns up into the edge. */
async function loseRound(game) {
  await game.press("Space", "KeyW");
  await game.wait(COUNT_MS + 1500);
}

for (const [mode, snakes] of Object.entries({ "against-computer": 2, "two-players": 2, "free-for-all": 4 })) {
  test(`${mode} is two taps from the first screen`, async ({ game, page }) => {
    await game.open();
    await game.playMode(mode);
    await game.expect({ state: "ready" });
    expect(await heads(page)).toHaveLength(snakes);
    expect(await wins(page)).toEqual(Array(snakes).fill("0"));
  });
}

test("a count shows whose snake is whose, and then each has keys of their own", async ({ game, page }) => {
  await game.open(TWO);
  await game.press("Space");
  await expect(page.locator(".name-tag")).toHaveText(["W A S D", "← ↑ ↓ →"]);
  for (const count of ["3", "2", "1"]) {
    await expect(page.locator("#count")).toHaveText(count);
    await game.wait(500);
  }
  await expect(page.locator("#count, .name-tag")).toHaveCount(0);
  expect(await heads(page)).toEqual(["6,5", "13,14"]);
  await game.press("KeyS", "ArrowUp", "KeyA", "ArrowRight");
  await game.wait(200);
  expect(await heads(page)).toEqual(["5,6", "14,13"]);
});

test("a round ends on who hit what, and one press starts the next, or a rematch", async ({ game, page }) => {
  await game.open(RIVAL);
  await loseRound(game);
  await game.expect({ state: "over", snake: [] });
  await expect(game.card).toContainText("Orange takes the round");
  await expect(game.card).toContainText("You: Hit the wall");
  await expect(page.locator(".struck [data-mood=dazed]").first()).toBeVisible();
  await expect(page.locator("[aria-live].unseen")).toContainText("Rounds won: You 0, Orange 1");
  await loseRound(game);
  await loseRound(game);
  await expect(game.card).toContainText("Orange wins the match");
  await expect(page.locator("#rounds [data-snake='1'] .won")).toHaveCount(3);
  await game.card.getByRole("button", { name: "Rematch" }).click();
  await game.expect({ state: "running", step: 0 });
  expect(await wins(page)).toEqual(["0", "0"]);
  await game.openMenu("Records");
  await expect(page.locator("#matches [data-skill=hard]")).toContainText("Won 0, lost 1");
});

test("a round that either person wins is won, and the dead leave one that goes on", async ({
  game,
  page,
}) => {
  await game.open(`${TWO}&rivals=1&skill=expert&size=40`);
  await loseRound(game);
  await game.expect({ state: "running", snake: [] });
  await expect(page.locator("#board [data-snake='0'] .face").first()).toBeHidden();
  await game.open(TWO);
  await loseRound(game);
  await game.expect({ state: "won" });
});

test("a match survives a reload, and its link replays it", async ({ game, page }) => {
  await game.open(RIVAL);
  await loseRound(game);
  await game.reload();
  await game.expect({ state: "over" });
  await game.press("Space");
  await game.wait(COUNT_MS + 300);
  const { snake, twin, foods } = await game.look();
  await game.reload();
  await game.expect({ state: "paused", step: 4, snake, twin, foods });
  await loseRound(game);
  const end = await game.look();
  await game.open(await game.shareLink());
  await game.wait(5000);
  await game.expect(end);
  expect(await wins(page)).toEqual(["0", "2"]);
  await page.locator("#seek").fill("2");
  await game.expect({ step: 2, head: "3,2" });
  expect([await wins(page), (await game.look()).snake.length]).toEqual([["0", "0"], 3]);
});

test("the card before a match chooses the skill, and Custom any line-up", async ({ game, page }) => {
  await game.open();
  await game.playMode("against-computer");
  await game.click("expert");
  await expect(game.button("expert")).toHaveAttribute("aria-pressed", "true");
  await game.openMixer();
  await expect(game.menu.locator("input[name=skill][value=expert]")).toBeChecked();
  await expect(game.menu.locator("input[name=mirror]")).toBeDisabled();
  await expect(game.menu.locator("input[name=poison]")).toBeEnabled();
  await game.choose("humans", "2");
  await game.choose("rivals", "3");
  await game.click("play");
  await expect(game.alert).toContainText("four snakes at most");
  await game.choose("rivals", "2");
  await game.click("play");
  expect(await heads(page)).toHaveLength(4);
});

test("each snake has a colour and a pattern of its own", async ({ game, page }) => {
  await game.open("?size=30&rivals=3&length=6");
  const looks = await page.$$eval("#board .segment.body", (cells) =>
    cells
      .map((cell) => getComputedStyle(cell, "::before"))
      .map((style) => ({
        colour: style.getPropertyValue("--snake"),
        pattern: `${style.backgroundImage} ${style.backgroundSize}`.replace(/(rgba?|color)\(.*?\)/g, ""),
      })),
  );
  expect(new Set(looks.map(({ colour }) => colour)).size).toBe(4);
  expect(new Set(looks.map(({ pattern }) => pattern)).size).toBe(4);
});

test("two gamepads steer a snake each", async ({ game, page }) => {
  await page.addInitScript(() => {
    const pad = () => ({ mapping: "standard", axes: [0, 0], buttons: [] });
    window.pads = [null, pad(), pad()];
    navigator.getGamepads = () => window.pads;
  });
  await game.open(TWO);
  await game.press("Space");
  await game.wait(COUNT_MS);
  await page.evaluate("pads[1].axes = [0, 1]; pads[2].axes = [0, -1]");
  await game.wait(100);
  expect(await heads(page)).toEqual(["6,6", "13,13"]);
});

for (const [way, viewport] of Object.entries({
  upright: PHONE.viewport,
  sideways: { width: 740, height: 360 },
})) {
  test.describe(`a phone that lies ${way} between two people`, () => {
    test.use({ ...PHONE, viewport });

    test("has a pad at each end, and both can press or swipe at once", async ({ game, page, context }) => {
      await game.open(TWO);
      const key = (person, action) => page.locator(`[data-person='${person}'] [data-action=${action}]`);
      const [first, board, second] = await Promise.all(
        [key(0, "down"), game.board, key(1, "up")].map(centreOf),
      );
      const axis = way === "upright" ? "y" : "x";
      expect((first[axis] - board[axis]) * (second[axis] - board[axis])).toBeLessThan(0);
      for (const button of await page.locator(".pad-key").all()) {
        await expect(button).toBeInViewport({ ratio: 1 });
        expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(44);
      }

      const session = await context.newCDPSession(page);
      const touch = (type, ...points) =>
        session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map((at, id) => ({ ...at, id })),
        });
      await key(1, "pause-too").tap();
      await game.wait(COUNT_MS);
      await touch("touchStart", first, second);
      await touch("touchEnd");
      await game.wait(100);
      expect(await heads(page)).toEqual(["6,6", "13,13"]);

      const towards = (pad, dx) => ({
        x: board.x + dx,
        y: board.y,
        [axis]: (pad[axis] + 3 * board[axis]) / 4 + (axis === "x" ? dx : 0),
      });
      await touch("touchStart", towards(first, 0), towards(second, 0));
      await touch("touchMove", towards(first, -30), towards(second, 30));
      await touch("touchEnd");
      await game.wait(100);
      expect(await heads(page)).toEqual(["5,6", "14,13"]);
    });

    test("keeps both snakes and the rounds clear of the first card", async ({ game, page }) => {
      await game.open("?size=15&speed=gentle&humans=2");
      const card = await game.card.boundingBox();
      for (const shown of await page.locator("#board .head, .name-tag, #rounds").all()) {
        const { y, height } = await shown.boundingBox();
        expect(y + height <= card.y + 1 || y >= card.y + card.height - 1).toBe(true);
      }
      expect(await game.card.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    });
  });
}
