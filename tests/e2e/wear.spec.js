// Hats and trails, as they are painted.

import { readFileSync } from "node:fs";
import { beside } from "../support/board.js";
import { expect, test } from "../support/game.js";
import { greysOf, photographBoard, shareApart } from "../support/pixels.js";
import { wearing } from "../support/profiles.js";

const STYLES = readFileSync(new URL("../../style/tokens/wear.css", import.meta.url), "utf8");
const namesOf = (kind) =>
  [...STYLES.matchAll(new RegExp(`data-${kind}="(?!none)(\\w+)`, "g"))].map(([, it]) => it);
const BEHIND = { up: "down", right: "left", down: "up", left: "right" };

test.use({ viewport: { width: 420, height: 640 }, reducedMotion: "reduce" });

/** Returns the share of any cell that it changes. */
async function tryOn(game, kind, name, bare) {
  await game.page.evaluate(
    async ([kind, name]) => {
      document.documentElement.dataset[kind] = name;
      const [selector, pseudo] = kind === "hat" ? [".head .face", "::after"] : [".trail i"];
      const { backgroundImage } = getComputedStyle(document.querySelector(selector), pseudo);
      await Object.assign(new Image(), { src: backgroundImage.slice(5, -2) }).decode();
    },
    [kind, name],
  );
  const worn = await photographBoard(game);
  return (cell) => shareApart(greysOf(bare, cell), greysOf(worn, cell), 1.25);
}

async function bareBoard(game) {
  await game.page.evaluate(() =>
    Object.assign(document.documentElement.dataset, { hat: "none", trail: "none" }),
  );
  return photographBoard(game);
}

test("every hat lies on the head and the neck, at every heading, and leaves the way ahead clear", async ({
  game,
}) => {
  test.slow();
  await game.open("?size=9&speed=step&seed=2");
  await game.press("ArrowRight");
  for (const heading of ["right", "up", "left", "down"]) {
    await game.steer(heading);
    const [{ head }, bare] = [await game.look(), await bareBoard(game)];
    const sides = Object.keys(BEHIND).filter((way) => way !== heading && way !== BEHIND[heading]);
    for (const hat of namesOf("hat")) {
      const changed = await tryOn(game, "hat", hat, bare);
      const where = `${hat}, heading ${heading}`;
      expect(Math.min(changed(head), changed(beside(head, BEHIND[heading]))), where).toBeGreaterThan(0.05);
      expect(changed(beside(head, heading)), where).toBe(0);
      for (const side of sides) expect(changed(beside(head, side)), where).toBeLessThan(0.04);
    }
  }
});

test("every trail shows behind the tail, and goes with an undo or a new game", async ({ game, page }) => {
  await game.store(wearing({ trail: "hearts" }));
  await game.open("?size=9&speed=step&seed=2");
  const { snake } = await game.look();
  await game.press("ArrowRight");
  const bare = await bareBoard(game);
  for (const trail of namesOf("trail"))
    expect((await tryOn(game, "trail", trail, bare))(snake[0]), trail).toBeGreaterThan(0.02);
  const marks = page.locator(".trail i:not([style*='scale(0)'])");
  await game.press("ArrowRight", "ArrowUp");
  await expect(marks).toHaveCount(3);
  await game.press("z");
  await expect(marks).toHaveCount(0);
  await game.press("ArrowUp");
  await expect(marks).toHaveCount(1);
  await game.press("r");
  await expect(marks).toHaveCount(0);
});

test("in a match, only the player's snake has the hat", async ({ game, page }) => {
  await game.store(wearing({ hat: "crown" }));
  await game.open("?rivals=1");
  const hats = (faces) => faces.map((face) => getComputedStyle(face, "::after").backgroundImage);
  expect(await page.locator(".head .face").evaluateAll(hats)).toEqual([
    expect.stringContaining("crown"),
    "none",
  ]);
});
