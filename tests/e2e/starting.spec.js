// What happens between the first paint and the first screen.

import { expect, PHONE, test } from "../support/game.js";

/** Opens the page with its wasm held back, and returns the way to let that come. */
async function openSlowly(page, site) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/_bg\.wasm/, (route) => released.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await expect(page.locator("#loading")).toBeVisible();
  return async () => {
    release();
    await page.waitForSelector("#board");
  };
}

test("a key pressed before the game has loaded starts it", async ({ game, page, site }) => {
  const load = await openSlowly(page, site);
  await game.press("ArrowDown", "ArrowUp", "Shift");
  await load();
  await game.nextStep();
  await game.expect({ state: "running", heading: "up", step: 1 });
});

test("a start that takes several tasks keeps that key, and follows the address", async ({
  game,
  page,
  site,
}) => {
  const load = await openSlowly(page, site);
  await game.press("ArrowUp");
  await page.evaluate(() => {
    // Until the app is there, every slice of time is over at once, and each pause brings a new address.
    const [now, Channel] = [performance.now.bind(performance), MessageChannel];
    let [skipped, pauses] = [0, 0];
    performance.now = () => {
      if (!document.querySelector("#board")) skipped += 100;
      return now() + skipped;
    };
    window.MessageChannel = class extends Channel {
      constructor() {
        super();
        if (++pauses <= 2) history.replaceState(null, "", `?size=${10 + pauses}`);
      }
    };
  });
  await load();
  await game.expect({ cols: 12, state: "running" });
});

test("the page says so when the app fails as it starts", async ({ page, site }) => {
  await page.addInitScript(() => {
    performance.now = undefined;
  });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not load");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("so does a swipe", async ({ game, page, site }) => {
    const load = await openSlowly(page, site);
    const session = await page.context().newCDPSession(page);
    for (const [type, y] of [["touchStart", 200], ["touchMove", 240], ["touchMove", 280], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 100, y }] : [] });
    }
    await load();
    await game.nextStep();
    await game.expect({ state: "running", heading: "down", step: 1 });
  });
});
