// Themes, snakes and fruits, judged by their pixels with the colour taken out.

import { expect, PHONE, test } from "../support/game.js";
import { choicesOf, themesOf } from "../support/looks.js";
import { greysOf, photographBoard, shareApart } from "../support/pixels.js";

test.use({ ...PHONE, deviceScaleFactor: 2, reducedMotion: "reduce" });

/** Runs in the page: puts one of each fruit on the board, and takes the card away. */
function layOut(fruits) {
  document.querySelector(".card").remove();
  for (const [index, food] of document.querySelectorAll("#board .food use").entries())
    food.setAttribute("href", `#fruit-${fruits[index]}`);
}

/** Runs in the page, and returns the drawings of a wall, a rock and a portal. */
async function untilTerrainLoads() {
  const parts = [["[data-kind=wall]"], [".rock", "::after"], [".portal", "::before"]];
  const styles = parts.map(([one, part]) => getComputedStyle(document.querySelector(`#board ${one}`), part));
  const addresses = styles.flatMap((style) => style.backgroundImage.match(/http[^"]+/) ?? []);
  await Promise.allSettled(addresses.map((src) => Object.assign(new Image(), { src }).decode()));
  return addresses;
}

test("every snake and fruit stands out in every theme, and no fruit looks like a snake", async ({
  game,
  page,
}) => {
  test.slow();
  await game.open("?size=15&length=5&foods=6&seed=8");
  const [themes, skins, fruits] = [
    await themesOf(game),
    await choicesOf(game, "skin"),
    await choicesOf(game, "fruit"),
  ];
  expect([themes.length, skins.length, fruits.length]).toEqual([13, 13, 6]);
  await page.evaluate(layOut, fruits);
  const { snake, foods, head } = await game.look();
  expect([head, snake.length, [...snake, ...foods].includes("8,12")]).toEqual(["4,7", 5, false]);

  const faults = [];
  for (const theme of themes) {
    for (const skin of skins) {
      await page.evaluate((look) => Object.assign(document.documentElement.dataset, look), { theme, skin });
      const colourAt = await photographBoard(game);
      const [ground, face, body, ...food] = ["8,12", head, "2,7", ...foods].map((cell) =>
        greysOf(colourAt, cell),
      );
      const faintest = Math.min(...[face, body, ...food].map((piece) => shareApart(piece, ground, 3)));
      const likest = Math.min(...food.flatMap((one) => [face, body].map((part) => shareApart(one, part, 2))));
      if (faintest < 0.1 || likest < 0.25) faults.push({ theme, skin, faintest, likest });
    }
  }
  expect(faults).toEqual([]);
});

test("a look is chosen from pictures, shows at once, and is kept", async ({ game, page }) => {
  await game.open();
  await game.openMenu("Settings");
  const grounds = await game.menu
    .locator("[name=theme] + span .picture")
    .evaluateAll((all) => all.map((picture) => getComputedStyle(picture).backgroundColor));
  expect(new Set(grounds).size).toBe(13);
  await game.choose("theme", "reef");
  await game.choose("skin", "tiger");
  await game.choose("fruit", "grapes");
  for (const _ of ["at once", "after a reload"]) {
    await expect(page.locator("html[data-theme=reef][data-skin=tiger]")).toHaveCount(1);
    await expect(page.locator("#board .food use")).toHaveAttribute("href", "#fruit-grapes");
    await game.reload();
  }
});

test("every place has its scenery", async ({ game, page, site }) => {
  await game.open();
  const scenes = new Set();
  for (const theme of await themesOf(game)) {
    await page.evaluate((theme) => Object.assign(document.documentElement.dataset, { theme }), theme);
    const layers = await page.evaluate(() => getComputedStyle(document.body, "::before").backgroundImage);
    const files = layers.match(/[\w-]+\/scenery\/\w+\.svg/g) ?? [];
    expect(files.filter((file) => !site.files.has(file))).toEqual([]);
    if (files.length > 0) scenes.add(files[0]);
  }
  expect(scenes.size).toBe(11);
});

test("walls, rocks and portals stand out in every theme, with their drawings and without", async ({
  game,
  page,
  site,
}) => {
  const cellOf = (selector) =>
    game.board
      .locator(selector)
      .first()
      .evaluate(({ dataset }) => `${dataset.x},${dataset.y}`);
  const faults = [];
  for (const isArtLost of [false, true]) {
    site.intercept = (path, response) =>
      isArtLost && path.includes("/terrain/") && response.writeHead(404).end();
    await game.store({});
    await game.open("?size=12&maze=windmill&portals=on&rocks=on&speed=100&seed=3");
    const themes = await themesOf(game);
    await game.eatUntil(2);
    const cells = {
      wall: await cellOf("[data-kind=wall]"),
      rock: await cellOf(".rock"),
      portal: await cellOf(".portal"),
    };
    for (const theme of themes) {
      await page.evaluate((theme) => Object.assign(document.documentElement.dataset, { theme }), theme);
      await page.evaluate(untilTerrainLoads);
      const colourAt = await photographBoard(game);
      for (const [kind, cell] of Object.entries(cells)) {
        const apart = shareApart(
          greysOf(colourAt, cell),
          greysOf(colourAt, "11,11"),
          kind === "wall" ? 2.5 : 3,
        );
        if (apart < (kind === "wall" ? 0.5 : 0.1)) faults.push({ theme, kind, apart, isArtLost });
      }
    }
  }
  expect(faults).toEqual([]);
});

test("each world has walls, rocks and portals of its own, and a plain theme keeps them plain", async ({
  game,
  page,
  site,
}) => {
  await game.open("?size=12&maze=windmill&portals=on&rocks=on&speed=100&seed=3");
  await game.eatUntil(2);
  const drawingsIn = async (theme) => {
    await page.evaluate((theme) => Object.assign(document.documentElement.dataset, { theme }), theme);
    return (await page.evaluate(untilTerrainLoads)).map((address) => address.slice(site.url.length));
  };
  const files = new Set();
  for (const theme of ["light", "beach", "snow", "volcano", "space"])
    for (const file of await drawingsIn(theme)) files.add(file);
  expect([...files].filter((file) => site.files.has(file))).toHaveLength(15);
  for (const theme of ["lcd", "contrast"]) expect(await drawingsIn(theme)).toEqual([]);
});
