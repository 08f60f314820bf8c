// Each language is a file, which is fetched when it is needed.

import { expect, PHONE, test } from "../support/game.js";

/** The tags that are asked for. Those in `lost` get no file. */
function watchLanguages(site, lost = new Set()) {
  const asked = [];
  site.intercept = (path, response) => {
    const [, tag] = path.match(/languages\/(.*)\.json/) ?? [];
    if (tag) asked.push(tag);
    return (
      lost.has(tag) && response.writeHead(200, { "Content-Type": "application/json" }).end('{"error": 1}')
    );
  };
  return asked;
}

const language = (page) => expect(page.locator("html"));

test("the wasm holds no language", ({ site }) => {
  const wasm = Buffer.concat([...site.files].filter(([name]) => name.endsWith(".wasm")).map(([, it]) => it));
  for (const text of ["Game over", "First bites", "游戏结束"]) expect(wasm.includes(text), text).toBe(false);
});

for (const [locale, tag] of [
  ["en-US", "en"],
  ["zh-SG", "zh-Hans"],
  ["zh-TW", "zh-Hant"],
  ["zh-HK", "zh-Hant"],
  ["pt-PT", "pt"],
  ["ar-EG", "ar"],
  ["fi", "en"],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test(`the first screen fetches ${tag} alone, once, and before the wasm`, async ({ game, site, page }) => {
      const asked = watchLanguages(site);
      await page.route(/_bg\.wasm/, async (route) => {
        await expect.poll(() => asked).toEqual([tag]);
        await route.continue();
      });
      await game.open();
      await language(page).toHaveAttribute("lang", tag);
      await language(page).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
      expect(asked).toEqual([tag]);
    });
  });
}

test.describe("in Russian", () => {
  test.use({ locale: "ru" });

  test("the loading card, and the note that loading failed, need no file", async ({ game, site, page }) => {
    await page.route(/languages/, (route) => route.abort());
    const heldBack = new Promise((resolve) => page.route(/_bg\.wasm/, resolve));
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    await expect(page.locator("#loading")).toHaveText("Змейка");
    await language(page).toHaveAttribute("lang", "ru");
    await (await heldBack).abort();
    await expect(game.alert).toHaveText(/^\s*Игра не загрузилась/);
  });

  test("counts have their plural", async ({ game, page }) => {
    await game.open("?speed=step");
    for (const word of ["шаг", "шага", "шага", "шага", "шагов"].map((word, at) => `${at + 1} ${word}`)) {
      await game.press("ArrowUp");
      await expect(page.locator("#timer")).toHaveText(word);
    }
  });
});

test("a chosen language is the only one that the next visit fetches", async ({ game, site, page }) => {
  await game.open();
  await game.openMenu("Settings");
  await game.choose("language", "zh-Hans");
  await expect(page).toHaveTitle("贪吃蛇");
  const asked = watchLanguages(site);
  await game.open("?stage=2");
  await expect(page.locator("#brief h2")).toHaveText("第 2 关 · 老橡树");
  expect(asked).toEqual(["zh-Hans"]);
});

test("a language that fails leaves the last one, says so, and is tried again", async ({
  game,
  site,
  page,
}) => {
  const lost = new Set(["zh-Hans"]);
  watchLanguages(site, lost);
  await game.open();
  await game.openMenu("Settings");
  await game.choose("language", "zh-Hans");
  await expect(game.alert).toContainText("could not be loaded");
  await game.click("close");
  await expect(game.alert).toHaveCount(0);

  await game.open();
  await language(page).toHaveAttribute("lang", "en");
  await game.eatUntil(1);
  lost.clear();
  await expect.poll(() => game.wait(2000).then(() => page.title())).toBe("贪吃蛇");
});

test("with no language at all, the page says so until one comes", async ({ game, site, page }) => {
  const lost = new Set(["en"]);
  watchLanguages(site, lost);
  await page.goto(site.url);
  await expect(game.alert).toContainText("could not load");
  lost.clear();
  await game.wait(2000);
  await game.untilDrawn();
  await expect(game.alert).toHaveCount(0);
});

for (const [locale, month, day, weekdays] of [
  ["en-GB", "Mar 2027", "10 Mar 2027", "MTWTFSS"],
  ["en-US", "Mar 2027", "Mar 10, 2027", "MTWTFSS"],
  ["zh-CN", "2027年3月", "2027年3月10日", "一二三四五六日"],
  ["ar-EG", "مارس 2027", "10 مارس 2027", "نثرخجسح"],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, timezoneId: "America/Los_Angeles" });

    test("dates read as they do there", async ({ game, page }) => {
      await game.open();
      await game.openMenu();
      await game.click("records");
      await expect(page.locator(".month b")).toHaveText(month);
      await expect(page.locator(".calendar > small")).toHaveText([...weekdays]);
      await expect(game.button("past-daily")).toContainText(day);
    });
  });
}

test.describe("in a language that is written from the right", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("the menu turns round, and the board and the pad do not", async ({ game, page }) => {
    const lefts = async () => {
      await game.open("?seed=1");
      const parts = await page.locator(".pad-key, #board .head, #board .food").all();
      return Promise.all(parts.map(async (one) => Math.round((await one.boundingBox()).x)));
    };
    const expected = await lefts();
    await game.openMenu("Settings");
    await game.choose("language", "ar");
    expect(await lefts()).toEqual(expected);
    await language(page).toHaveAttribute("dir", "rtl");
    await expect(game.card).toHaveCSS("direction", "rtl");
    await game.openMenu();
    const [first, last] = await Promise.all(["game", "close"].map((it) => game.button(it).boundingBox()));
    expect(first.x).toBeGreaterThan(last.x);
    expect(last.x).toBeGreaterThanOrEqual(0);
  });
});
