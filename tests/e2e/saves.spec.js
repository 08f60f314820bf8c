import { readFileSync } from "node:fs";
import { expect, Game, test } from "../support/game.js";
import { profileOfDailies, VERY_LONG_GAME } from "../support/profiles.js";

const QUICK = "?size=10&speed=50";
const frozen = (name) => readFileSync(new URL(`../fixtures/v1/${name}.json`, import.meta.url), "utf8");

test("a reload brings the same game back, paused, and it goes on as before", async ({ game }) => {
  await game.open(`${QUICK}&walls=off&rocks=on`);
  await game.eatUntil(2);
  await game.nextStep();
  const before = await game.look();
  await game.reload();
  await game.expect({ ...before, state: "paused" });
  await game.open();
  await game.expect({ ...before, state: "paused" });
  await game.eatUntil(3);
});

test("a best and its replay outlive a tab that is killed", async ({ game, page }) => {
  await game.open(QUICK);
  await game.eatUntil(2);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  await game.store(stored);
  await game.open("?size=15");
  await game.openMenu("Records");
  await expect(page.locator("#bests b")).toHaveText(["2"]);
  await page.locator("#bests [data-action=watch]").click();
  await game.wait(20_000);
  await game.expect({ score: 2 });
});

test("bests are listed by setup", async ({ game, page }) => {
  await game.open(QUICK);
  await game.eatUntil(2);
  await game.crash();
  await expect(game.card).toContainText("New best!");
  await game.click("restart");
  await game.move("up");
  await game.openMenu("Records");
  await expect(page.locator("#bests li")).toHaveText([/10×10 · 50 ms10 Mar 2027\nGames played: 2/]);
  await expect(page.locator("#recent li")).toHaveCount(2);
});

test("a chosen seed sets no best", async ({ game, page }) => {
  await game.open(`${QUICK}&seed=1`);
  await game.eatUntil(1);
  await expect(page.locator("#best")).toHaveText("0");
});

test("preferences are kept", async ({ game, page }) => {
  await game.open();
  await game.openMenu("Settings");
  await game.choose("theme", "lcd");
  await game.choose("pad", "left");
  await page.getByLabel("Sound", { exact: true }).uncheck();
  await game.reload();
  await expect(page.locator("html")).toHaveAttribute("data-palette", "lcd");
  await expect(page.locator("html")).toHaveAttribute("data-pad", "left");
  await game.openMenu("Settings");
  await expect(page.getByLabel("Sound", { exact: true })).not.toBeChecked();
});

test("what version 1 stored opens whole", async ({ game, page }) => {
  const stored = Object.fromEntries(
    ["profile", "replays", "game"].map((name) => [`snake.${name}`, frozen(name)]),
  );
  await game.store(stored);
  await game.open();
  await game.expect({ state: "paused" });
  await expect(game.alert).toHaveCount(0);
  await game.click("menu");
  await page.locator(".tab").nth(1).click();
  await expect(page.locator("#bests li")).toHaveText([/^37.*31 Jan 2027/]);
  await game.click("earlier");
  await game.click("earlier");
  await expect(page.locator("#dailies .games li")).toHaveText([/^3Daily #38/]);
});

test("one damaged replay hides no other", async ({ game, page }) => {
  const replays = JSON.parse(frozen("replays"));
  replays.data.replays[0].code += "x";
  replays.data.replays[0].steps = "many";
  await game.store({ "snake.replays": JSON.stringify(replays) });
  await game.open();
  await expect(game.alert).toContainText("A damaged entry");
  await game.openMenu("Records");
  await expect(page.locator("#recent li")).toHaveCount(replays.data.replays.length - 1);
});

test("thousands of dailies open a month at a time, and are read back", async ({ game, page }) => {
  await game.store({ "snake.profile": profileOfDailies(10_500) });
  await game.open(QUICK);
  await game.eatUntil(1);
  await game.crash();
  await game.reload();
  await expect(game.alert).toHaveCount(0);
  await game.openMenu("Records");
  for (let month = 0; month < 4; month++) await game.click("earlier");
  await expect(page.locator(".month b")).toHaveText("Nov 2026");
  await expect(page.locator(".day.in-streak")).toHaveCount(30);
});

test("a very long game loads a slice at a time, and says how far it is", async ({ game, page }) => {
  await game.store({ "snake.game": VERY_LONG_GAME });
  await game.open();
  await expect(game.card).toContainText(/Loading your game\D*\d+%/);
  await page.clock.resume();
  await expect(game.board).toHaveAttribute("data-step", "3000000", { timeout: 60_000 });
  await expect(game.card).toContainText("Paused");
});

for (const [kind, text, message] of [
  ["unreadable", '{"format":"snake.profile","vers', /cannot be read/],
  ["newer", '{"format":"snake.profile","version":99,"data":{}}', /newer version/],
]) {
  test(`${kind} data is reported and never overwritten`, async ({ game }) => {
    await game.store({ "snake.profile": text });
    await game.open(QUICK);
    await expect(game.alert).toHaveText(message);
    await game.eatUntil(1);
    await game.crash();
    expect(await game.stored("snake.profile")).toBe(text);
  });
}

test("unreadable data can be set aside, so that saving goes on", async ({ game, page }) => {
  await game.store({ "snake.profile": "oops" });
  await game.open(QUICK);
  await game.eatUntil(1);
  await game.openMenu("Records");
  await game.click("set-aside");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("oops");
  await game.reload();
  await expect(page.locator("#best")).toHaveText("1");
});

const BREAKAGES = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [kind, breakStorage] of Object.entries(BREAKAGES)) {
  test(`with storage ${kind}, play goes on and the player is told once`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.open(QUICK);
    await game.eatUntil(1);
    await expect(game.alert).toContainText("blocked or full");
    await game.click("dismiss");
    await game.eatUntil(2);
    await expect(game.alert).toHaveCount(0);
    await expect(page.locator("#best")).toHaveText("2");
  });
}

test("a failed write is tried again, and its warning stays in the menu until then", async ({
  game,
  page,
}) => {
  await game.open(QUICK);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
  });
  await page.evaluate(BREAKAGES.full);
  await game.eatUntil(1);
  await game.click("dismiss");
  await expect(game.button("menu")).toHaveClass(/unsaved/);
  await game.openMenu();
  await game.wait(10_000);
  await expect(page.locator("#unsaved")).toContainText("not saved");
  await page.evaluate(() => {
    Storage.prototype.setItem = window.setItem;
  });
  await game.wait(2000);
  await expect(page.locator("#unsaved")).toHaveCount(0);
  await game.store(await page.evaluate(() => ({ ...localStorage })));
  await game.open();
  await game.expect({ score: 1, state: "paused" });
});

function refuseToPersist() {
  window.timesAsked = 0;
  // A blank page has none.
  if (navigator.storage) navigator.storage.persist = async () => ++window.timesAsked < 0;
}

test("the browser is asked to keep its storage once there is something worth it", async ({ game, page }) => {
  await page.addInitScript(refuseToPersist);
  await game.open(QUICK);
  await game.move("up");
  await game.press("Escape");
  await game.eatUntil(1);
  expect(await page.evaluate(() => timesAsked)).toBe(0);
  await game.press("Escape", "Space", "Escape");
  await expect.poll(() => page.evaluate(() => timesAsked)).toBe(1);
  await expect(game.alert).toHaveCount(0);
});

test.describe("in Safari", () => {
  test.use({
    userAgent:
      "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15",
  });

  test("the player is told once that it clears what is stored", async ({ game, page }) => {
    await page.addInitScript(refuseToPersist);
    await game.open(QUICK);
    await game.eatUntil(1);
    await expect(game.alert).toHaveCount(0);
    await game.press("Escape");
    await expect(game.alert).toContainText("after a week");
    await game.reload();
    await expect.poll(() => page.evaluate(() => timesAsked)).toBe(1);
    await expect(game.alert).toHaveCount(0);
  });
});

test("what version 2 stored opens whole, and its games are listed by their true results", async ({
  game,
  page,
}) => {
  await game.store(JSON.parse(readFileSync(new URL("../fixtures/v2/browser.json", import.meta.url))));
  await game.open();
  await expect(game.alert).toHaveCount(0);
  await game.openMenu();
  await expect(page.locator("#unfinished b")).toHaveText(["1", "1", "1", "1", "2", "0", "0–1", "1"]);
  await game.click("records");
  await expect(page.locator("#recent li").filter({ hasText: "0–3" })).toContainText("Lost · 31 Jan 2027");
});

test("two tabs keep each other's bests", async ({ game, context, site, page }) => {
  const other = new Game(await context.newPage(), site);
  await game.open(QUICK);
  await other.open("?size=12&speed=50");
  await game.eatUntil(2);
  await game.press("Escape");
  await other.eatUntil(1);
  await other.press("Escape");
  await game.openMenu("Records");
  await expect(page.locator("#bests b")).toHaveText(["1", "2"]);
});
