// The costs that can be counted exactly. Times are for `scripts/bench browser`.

import { countChanges, download } from "../support/cost.js";
import { expect, test } from "../support/game.js";

test("a first visit waits for only one part of the wasm", ({ site }) => {
  const isWasm = (name) => name.endsWith(".wasm");
  expect([...site.files.keys()].filter(isWasm).length).toBeGreaterThan(1);
  expect([...download(site.files).keys()].filter(isWasm)).toHaveLength(1);
});

test("the release has a strict Content-Security-Policy", async ({ page, site }) => {
  await page.goto(site.url);
  const ranInlineScript = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ranInlineScript).toBe(false);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|\*|https?:/);
});

test("a step that eats nothing makes few DOM changes, and no more for a very long snake", async ({
  game,
  page,
}) => {
  const counts = [];
  for (const length of [3, 100, 2000]) {
    await game.open(`?size=64&speed=100&length=${length}&seed=1`);
    await game.move("down");
    await page.evaluate(countChanges);
    for (const step of [2, 3, 4, 5, 6]) {
      await game.wait(100);
      await game.expect({ step, score: 0 });
      counts.push(await page.evaluate(() => changes));
      await page.evaluate("changes = 0");
    }
  }
  // A corner or a glance adds a few, whatever the length.
  expect(Math.min(...counts.slice(10))).toBeLessThanOrEqual(Math.min(...counts.slice(5, 10)));
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(Math.max(...counts)).toBeLessThanOrEqual(30);
});

test("a step that eats nothing makes no new element", async ({ game, page }) => {
  await game.open("?size=64&speed=100&length=100&seed=1");
  await game.move("down");
  const before = await page.evaluateHandle(() => new Set(document.querySelectorAll("#board *")));
  await game.wait(1000);
  await game.expect({ step: 11, score: 0 });
  const countNew = (before) =>
    [...document.querySelectorAll("#board *")].filter((one) => !before.has(one)).length;
  expect(await page.evaluate(countNew, before)).toBe(0);
});

test("a meal restyles few elements and rewrites no label", async ({ game, page, browser }) => {
  await game.open("?size=30&speed=100&length=200&foods=40&goal=25&seed=1");
  await game.eatUntil(1);
  const labels = await page.evaluateHandle(() =>
    [...document.querySelectorAll(".figure span, .side-panel h2")].map((label) => label.firstChild),
  );
  // Animations run on the real clock, so those left from earlier steps would be counted by luck.
  const settle = () =>
    page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
      return document.body.offsetWidth;
    });
  const { steer } = game;
  game.steer = (direction) => settle().then(() => steer(direction));
  await settle();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await game.eatUntil(3);
  await game.board.boundingBox();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyled = traceEvents
    .filter(({ name }) => name === "UpdateLayoutTree")
    .map(({ args }) => args.elementCount ?? 0);
  expect(Math.max(...restyled)).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan(60);
  expect(await labels.evaluate((all) => all.map((label) => label.isConnected))).toEqual(Array(4).fill(true));
});

test("nothing runs when the game is ready, paused or over", async ({ game, page }) => {
  const expectIdle = async () => {
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    const calls = await page.evaluate(() => window.calls);
    await game.wait(60_000);
    expect(await page.evaluate(() => [window.calls, document.getAnimations().length])).toEqual([calls, 0]);
  };
  await page.addInitScript(() => {
    window.calls = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const schedule = window[name];
      const counted = (callback) => () => callback(window.calls++);
      window[name] = (callback, ms) => schedule(counted(callback), ms);
    }
  });
  await game.open("?size=10&bonus=on&portals=on");
  await expectIdle();
  await game.eatUntil(1);
  expect(await page.evaluate(() => window.calls)).toBeGreaterThan(0);
  await game.press("Space");
  await expectIdle();
  await game.press("Space");
  await game.crash();
  await expectIdle();
});
