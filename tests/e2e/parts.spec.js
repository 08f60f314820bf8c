// The wasm comes in two parts, and a first visit waits for only one.

import { expect, Game, PHONE, stopClock, test } from "../support/game.js";
import { VERY_LONG_GAME } from "../support/profiles.js";

/** Counts the requests for the second part, and leaves the first so many unanswered. */
function holdBackRest(site, count) {
  const asked = [];
  site.intercept = (path) => path.startsWith("rest-") && asked.push(path) <= count;
  return asked;
}

for (const [where, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${where}`, () => {
    test.use(options);

    test("a first visit plays whole games without the second part", async ({ game, site }) => {
      const asked = holdBackRest(site, Number.POSITIVE_INFINITY);
      await game.open();
      await game.eatUntil(5);
      await game.click("pause");
      await game.click("pause");
      await game.crash();
      await game.click("restart");
      await game.eatUntil(1);
      expect(asked).toHaveLength(1);
    });
  });
}

test("the menu opens even before the second part has come", async ({ game, site, page }) => {
  // With the cache off, the second request does not queue behind the first.
  await page.route(/rest-/, (route) => route.continue());
  const asked = holdBackRest(site, 1);
  await game.open();
  await expect.poll(() => asked.length).toBe(1);
  await game.playMode("arcade");
  await game.expect({ cols: 20, state: "ready" });
  expect(asked).toHaveLength(2);
});

test("the page says so when the second part cannot load", async ({ page, site, context }) => {
  site.files = new Map([...site.files].filter(([name]) => !name.startsWith("rest-")));
  await stopClock(context);
  const game = new Game(page, site);
  await game.open();
  await game.click("menu");
  await expect(game.alert).toContainText("could not load");
  await page.goto(`${site.url}?size=10`);
  await expect(game.alert).toContainText("could not load");
});

test("with a saved game and no profile, the page waits for both parts", async ({ game, site, page }) => {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate((game) => localStorage.setItem("snake.game", game), VERY_LONG_GAME);
  const kinds = [];
  page.on("request", (request) => request.url().includes("/rest-") && kinds.push(request.resourceType()));
  await game.open();
  await game.expect({ state: "paused" });
  expect(kinds).toEqual(["fetch"]);
});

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
