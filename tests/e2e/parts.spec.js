// The first screen needs only the first part of the wasm. The others may be slow to come, or fail.

import { audioState, spyOnAudio } from "../support/audio.js";
import { boxesOf, overlap } from "../support/boxes.js";
import { PLAIN } from "../support/frozen.js";
import { expect, PHONE, test } from "../support/game.js";

const LATER = /\/((split|chunk)_\w+\.wasm|later\.css)/;
const NOT_LOADED = "could not be loaded";

/** Leaves those files unanswered, until the function that it returns is called. */
function holdBack(site, pattern) {
  const held = [];
  site.intercept = (path, response) =>
    pattern.test(path) &&
    held.push(() =>
      response.writeHead(200, { "Content-Type": "application/wasm" }).end(site.files.get(path)),
    );
  return () => {
    site.intercept = () => false;
    for (const answer of held) answer();
  };
}

/** The same, but each request fails. */
function lose(site, pattern) {
  site.intercept = (path, response) => pattern.test(path) && response.writeHead(503).end();
  return () => {
    site.intercept = () => false;
  };
}

/** Runs in the page. */
function countFetches() {
  const { fetch } = window;
  window.fetches = { begun: 0, settled: 0 };
  window.fetch = (...args) => {
    window.fetches.begun++;
    return fetch(...args).finally(() => window.fetches.settled++);
  };
}

/** A part is several files, and fails with the first. A retry that came at once would join the rest. */
async function untilFailuresAreIn(page) {
  let before;
  const isQuiet = async () => {
    const { begun, settled } = await page.evaluate(() => window.fetches);
    const wasQuiet = before === begun;
    before = begun === settled ? begun : undefined;
    return wasQuiet;
  };
  await expect.poll(isQuiet).toBe(true);
}

const waiting = (page) => page.locator(".waiting");

test.beforeEach(async ({ game, page }) => {
  game.awaitsParts = false;
  await page.addInitScript(countFetches);
});

test("a game does not wait for the sound, which joins in once it has come", async ({ game, page, site }) => {
  await page.addInitScript(spyOnAudio);
  const release = holdBack(site, /split_flair/);
  await game.open("?size=12&speed=100&seed=1");
  await game.eatUntil(1);
  expect(await audioState(page)).toBe(undefined);
  release();
  game.awaitsParts = true;
  await game.untilWhole();
  await game.eatUntil(2);
  expect(await page.evaluate("sources")).toBeGreaterThan(0);
});

for (const [where, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${where}`, () => {
    test.use(options);

    test("a first visit plays, shares and keeps whole games with no other part", async ({ game, site }) => {
      const mend = lose(site, LATER);
      await game.open();
      await game.eatUntil(5);
      await game.click("pause");
      await game.click("pause");
      await game.crash();
      expect(await game.shareLink()).toMatch(/^#by=&replay=/);
      await game.click("restart");
      await game.eatUntil(1);
      await game.press("i", "Escape");
      await expect(game.alert).toHaveCount(0);
      await untilFailuresAreIn(game.page);
      mend();
      await game.reload();
      await game.expect({ state: "paused", score: 1 });
      await expect(game.page.locator("#best")).toHaveText("5");
    });

    test("nothing shifts as the first screen and the parts come", async ({ game, page }) => {
      game.awaitsParts = true;
      await game.open();
      const shifts = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().map(({ value }) => value);
      });
      expect(shifts).toEqual([]);
      await expect(page.locator(".card")).toHaveCSS("opacity", "1");
    });

    test("the word that a part has failed hides neither the board nor a button", async ({
      game,
      site,
      page,
    }) => {
      lose(site, /split_replay/);
      await game.open(`#replay=${PLAIN.code}`);
      await expect(waiting(page)).toContainText(NOT_LOADED);
      const [word] = await boxesOf(page, ".waiting");
      const needed = await boxesOf(page, "#board, [data-action=menu], .pad button");
      expect(needed).toHaveLength(7);
      expect(needed.filter((box) => overlap(word, box))).toEqual([]);
      expect(await waiting(page).evaluate((it) => it.scrollHeight <= it.clientHeight)).toBe(true);
      // On a phone it has the place of the score.
      await game.eatUntil(1);
      await expect(waiting(page)).toHaveCount(0);
    });
  });
}

test("every part is fetched ahead, once, and after the first screen", async ({ game, site, page }) => {
  const asked = [];
  site.intercept = (path) => void (LATER.test(path) && asked.push(path));
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (address) => {
      window.wasEarly ||= /split_|chunk_/.test(address) && !document.querySelector("#board");
      return fetch(address);
    };
  });
  await game.open();
  await expect
    .poll(() => asked.toSorted())
    .toEqual([...site.files.keys()].filter((it) => LATER.test(it)).sort());
  expect(await page.evaluate(() => window.wasEarly)).toBe(false);
});

test("a shared link sends for its part along with the first, and once", async ({ game, site, page }) => {
  const asked = [];
  site.intercept = (path) => void (LATER.test(path) && asked.push(path));
  await page.route(/_bg\.wasm/, async (route) => {
    await expect.poll(() => asked.join()).toContain("split_replay");
    await route.continue();
  });
  await game.open(`#replay=${PLAIN.code}`);
  await expect(game.button("rate")).toBeVisible();
  expect(asked.filter((path) => path.includes("split_replay"))).toHaveLength(1);
});

test("a link to the arena waits for the arena's own part, which Classic does without", async ({
  game,
  site,
}) => {
  const mend = lose(site, /split_arena/);
  await game.open("?arena");
  await expect(waiting(game.page)).toContainText(NOT_LOADED);
  await game.expect({ state: "ready", cols: 20 });
  await untilFailuresAreIn(game.page);
  mend();
  await game.wait(2000);
  await expect(game.board).toHaveAttribute("data-snakes", "12");
});

test("while the menu is on its way, the page says so and answers", async ({ game, site, page }) => {
  const release = holdBack(site, /split_menu/);
  await game.open();
  await game.openMenu();
  await expect(game.menu.locator(".waiting[role=status]")).toHaveText("Loading…");
  await game.click("close");
  await expect(waiting(page)).toHaveCount(0);
  await game.eatUntil(1);
  await game.openMenu("Settings");
  release();
  await expect(page.locator("input[name=sound]")).toBeVisible();
  await expect(waiting(page)).toHaveCount(0);
});

for (const [when, prompt] of Object.entries({
  "after a moment": (game) => game.wait(2000),
  "once the network is back": (game) => game.page.evaluate(() => dispatchEvent(new Event("online"))),
  "at the next press": (game) => game.click("close").then(() => game.click("menu")),
})) {
  test(`a menu that fails spares the game, and is tried again ${when}`, async ({ game, site }) => {
    const mend = lose(site, LATER);
    await game.open();
    await game.eatUntil(1);
    await game.openMenu();
    await expect(game.alert).toContainText(NOT_LOADED);
    await game.click("close");
    await game.eatUntil(2);
    await game.openMenu();
    await expect(game.alert).toContainText(NOT_LOADED);
    await untilFailuresAreIn(game.page);
    mend();
    await prompt(game);
    await expect(game.button("modes")).toBeVisible();
    await expect(game.alert).toHaveCount(0);
    await game.expect({ state: "paused", score: 2 });
  });
}

test("a menu is never shown without its styles, which are tried again too", async ({ game, site, page }) => {
  const mend = lose(site, /later\.css/);
  await game.open();
  await game.click("menu");
  await expect(waiting(page)).toContainText(NOT_LOADED);
  await expect(game.button("modes")).toHaveCount(0);
  mend();
  await expect.poll(() => game.wait(2000).then(() => game.button("modes").count())).toBe(1);
  await expect(game.button("modes")).toHaveCSS("display", "grid");
  await expect(page.locator("link[href*='later.css']")).toHaveCount(1);
});

test("parts that are on their way together send for their styles once", async ({ game, page }) => {
  const held = [];
  await page.route(/later\.css/, (route) => held.push(route));
  await game.open();
  await expect.poll(() => held.length).toBe(1);
  await game.click("menu");
  await expect(waiting(page)).toHaveText("Loading…");
  await expect(page.locator("link[href*='later.css']")).toHaveCount(1);
  await held[0].continue();
  await expect(game.button("modes")).toHaveCSS("display", "grid");
});

test("an editor that fails has a way back, and opens when it can", async ({ game, site, page }) => {
  const mend = lose(site, /split_editor/);
  await page.goto(`${site.url}?edit`);
  await expect(game.alert).toContainText(NOT_LOADED);
  await game.click("leave");
  await game.eatUntil(1);
  await game.openPage("modes", "editor");
  await expect(game.alert).toContainText(NOT_LOADED);
  await untilFailuresAreIn(game.page);
  mend();
  await game.wait(2000);
  await expect(game.button("map-text")).toBeVisible();
  await expect(game.board).toBeFocused();
});

test("a link whose part fails opens once that comes, and keeps its address", async ({ game, site, page }) => {
  const mend = lose(site, /split_replay/);
  await game.open(`#replay=${PLAIN.code}`);
  await expect(game.alert).toContainText(NOT_LOADED);
  await untilFailuresAreIn(game.page);
  mend();
  await game.wait(2000);
  await expect(game.button("rate")).toBeVisible();
  await expect(game.alert).toHaveCount(0);
  expect(page.url()).toContain("#replay=");
});

test("a match that is on its way starts when it comes", async ({ game, site, page }) => {
  const release = holdBack(site, /split_kinds/);
  await game.open();
  await game.playMode("two-players");
  await expect(waiting(page)).toHaveText("Loading…");
  release();
  await expect(page.locator("#rounds")).toBeVisible();
  await expect(waiting(page)).toHaveCount(0);
});

test("but never in the middle of the game that the player went on with", async ({ game, site, page }) => {
  const release = holdBack(site, /split_kinds/);
  await game.open();
  await game.playMode("two-players");
  await expect(waiting(page)).toBeVisible();
  await game.eatUntil(1);
  await expect(waiting(page)).toHaveCount(0);
  // The replay's part is fetched after it.
  const next = page.waitForRequest(/split_replay/);
  release();
  await next;
  await game.expect({ state: "running", score: 1 });
});

test("play without sight is introduced with its first position, however late that comes", async ({
  game,
  site,
  page,
}) => {
  const release = holdBack(site, /split_kinds/);
  await game.open();
  await game.press("Tab", "Enter");
  await expect(waiting(page)).toHaveText("Loading…");
  release();
  await game.expect({ cols: 10 });
  await expect(page.locator("[aria-live=polite]")).toHaveText(/^Playing without sight\..* Ready\. Food \d/);
});

test("a player with something stored waits for the part that reads it", async ({ game, site, page }) => {
  await game.open();
  await game.eatUntil(2);
  await game.press("Escape");
  const mend = lose(site, /split_reading/);
  await page.reload();
  await expect(game.alert).toContainText("could not load");
  await untilFailuresAreIn(game.page);
  mend();
  await game.wait(2000);
  await game.untilDrawn();
  await game.expect({ state: "paused", score: 2 });
});
