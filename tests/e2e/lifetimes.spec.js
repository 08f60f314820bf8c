// Components come and go. None may leave memory behind, or be read once it has gone.

import { changeBoards, exposeWasmMemory, playGames, skipWaiting } from "../bench/probes.js";
import { expect, Game, test } from "../support/game.js";

for (const [what, link, repeat] of [
  ["games", "?size=10&speed=50&foods=9", playGames],
  ["visits to the menu", "", changeBoards],
]) {
  test(`memory stays level over hundreds of ${what}`, async ({ page, site }) => {
    test.slow();
    await page.addInitScript(skipWaiting);
    await page.addInitScript(exposeWasmMemory);
    await new Game(page, site).open(link);
    // Painting would take most of the time.
    await page.evaluate(() => document.body.style.setProperty("display", "none"));
    const kilobytesAfter = async (count) => {
      // In one long burst, the turns of pictures that were never drawn would pile up.
      for (let done = 0; done < count; done += 20) await page.evaluate(repeat, 20);
      return page.evaluate(() => wasmMemory.buffer.byteLength / 1024);
    };
    const settled = await kilobytesAfter(100);
    // Memory grows a page of 64 KB at a time, so it can cross one such line by a few bytes.
    expect(await kilobytesAfter(300)).toBeLessThanOrEqual(settled + 64);
  });
}

/** Runs in the page: presses a few keys and controls, chosen by the seed, with no pause between. */
async function pressAnything(seed) {
  let state = seed * 7919;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return (state >> 8) % bound;
  };
  const pick = (items) => items[below(items.length)];
  for (let count = 1 + below(4); count > 0; count--) {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const controls = scope.querySelectorAll(
      "button:not([data-action=export], [data-action=import]), [type=radio]",
    );
    const code = pick(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "Enter"]);
    if (below(3) > 0) pick(controls).click();
    else dispatchEvent(new KeyboardEvent("keydown", { code }));
    // Sometimes the next press comes while effects are still waiting to run.
    for (let turns = below(3); turns > 0; turns--) await Promise.resolve();
  }
}

test("random presses raise no error, and leave the board whole", async ({ game, page }) => {
  await game.open("?size=12&speed=50&foods=5&bonus=on");
  const states = new Set();
  for (let seed = 1; seed <= 400; seed++) {
    await page.evaluate(pressAnything, seed);
    await game.wait(seed % 5 ? 50 : 1500);
    const { state, snake, head } = await game.look();
    expect(new Set(snake).size).toBe(snake.length);
    // In the arena, a snake that has crashed is gone for a moment.
    const isAway = snake.length === 0 && Number(await game.board.getAttribute("data-snakes")) > 0;
    if (!isAway) expect(snake).toContain(head);
    states.add(state);
  }
  expect([...states]).toEqual(expect.arrayContaining(["ready", "running", "paused", "over"]));
});
