import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { boxesOf, overlap } from "../support/boxes.js";
import { LAUNCH } from "../support/chromium.js";
import { expect, Game, PHONE, test } from "../support/game.js";
import { WIDE_FONT } from "../support/layout-faults.js";

const SCREENS = [
  [320, 568],
  [568, 320],
  [360, 640],
  [740, 360],
  [412, 915],
  [768, 1024],
  [1280, 800],
  [2560, 1440],
];

/** An empty name brings back the theme's font. */
function setFont(page, font) {
  return page.evaluate((font) => document.documentElement.style.setProperty("--font", font), font);
}

async function expectAllInView(page, viewport) {
  for (const font of [WIDE_FONT, ""]) {
    await setFont(page, font);
    await expectControlsInView(page, viewport);
  }
}

async function expectControlsInView(page, { width, height }) {
  const boxes = await boxesOf(page, "#board, .hud b, .hud button, .pad-key, .status-bar button, #seek");
  for (const [index, box] of boxes.entries()) {
    expect(Math.min(box.left, box.top, width - box.right, height - box.bottom)).toBeGreaterThanOrEqual(0);
    expect(boxes.slice(0, index).filter((other) => overlap(box, other))).toEqual([]);
  }
  for (const key of await boxesOf(page, ".pad-key"))
    expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(48);
}

/** Runs in the page: the boxes of the text in the score, the level and the best. */
function textOfFigures() {
  return [...document.querySelectorAll(".figure")].map((figure) => {
    const range = new Range();
    range.selectNodeContents(figure);
    return range.getBoundingClientRect().toJSON();
  });
}

function profileWithBest(best) {
  const profile = JSON.parse(readFileSync(new URL("../fixtures/v1/profile.json", import.meta.url)));
  for (const record of profile.data.records) record.best = best;
  return JSON.stringify(profile);
}

for (const [width, height] of SCREENS) {
  test.describe(`${width}×${height}`, () => {
    const viewport = { width, height };
    test.use({ viewport, hasTouch: width < 1000, isMobile: width < 1000, deviceScaleFactor: 1 });

    test("everything is in view, and the board takes the room", async ({ game, page }) => {
      await game.open();
      await expectAllInView(page, viewport);
      expect((await game.board.boundingBox()).width).toBeGreaterThan(Math.min(width, height) * 0.82);
      await game.move("up");
      await game.crash();
      const replay = await game.replayLink();
      for (const link of ["?size=64x4", "?size=4x64", "?size=fit", "?player=autopilot", replay]) {
        await game.open(link);
        await expectAllInView(page, viewport);
      }
    });

    test("a puzzle without sight has room for every button", async ({ game, page }) => {
      await game.open("?puzzle=12");
      await game.press("Tab", "Enter");
      await expect(game.button("describe")).toBeVisible();
      await expectAllInView(page, viewport);
    });

    test("a long number in a wide font keeps to its place", async ({ game, page }) => {
      await game.store({ "snake.profile": profileWithBest(12345) });
      await game.open("?size=20");
      await expect(page.locator("#best")).toHaveText("12345");
      await setFont(page, WIDE_FONT);
      const row = [...(await page.evaluate(textOfFigures)), ...(await boxesOf(page, ".hud button"))];
      for (const [index, box] of row.slice(1).entries())
        expect(box.left - row[index].right).toBeGreaterThan(4);
      await expectAllInView(page, viewport);
    });

    test("the ready card lies inside the board", async ({ game, page }) => {
      await game.open();
      const [board, card] = await boxesOf(page, "#board, .card");
      expect(Math.min(card.top - board.top, board.bottom - card.bottom)).toBeGreaterThan(8);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("controls keep clear of a notch and a home bar", async ({ game, page, context }) => {
    const session = await context.newCDPSession(page);
    await game.open();
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
    await expect.poll(async () => (await boxesOf(page, ".hud"))[0].top).toBeGreaterThanOrEqual(47);
    expect((await boxesOf(page, ".pad"))[0].bottom).toBeLessThanOrEqual(640 - 34);
  });

  test("a setting moves the pad", async ({ game, page }) => {
    await game.open();
    await game.openMenu("Settings");
    await game.choose("pad", "left");
    expect((await boxesOf(page, ".pad"))[0].left).toBeLessThan(10);
    await game.choose("pad", "right");
    expect((await boxesOf(page, ".pad"))[0].right).toBeGreaterThan(350);
  });
});

test("no tile of the menu cuts off its words", async ({ game, page }) => {
  await game.open();
  await setFont(page, WIDE_FONT);
  const tiles = game.menu.locator(
    ".mode, .special, .door-face, .prize-row, .medal-row, .wardrobe .radio > span",
  );
  for (const way of [[], ["modes"], ["versus"], ["prizes"]]) {
    await game.openPage(...way);
    await expect(tiles.last()).toBeVisible();
    for (const [width, height] of [...SCREENS, [640, 360], [667, 375], [844, 390]]) {
      await page.setViewportSize({ width, height });
      const cut = await tiles.evaluateAll((all) =>
        all
          .filter((tile) => tile.scrollWidth > tile.clientWidth || tile.scrollHeight > tile.clientHeight)
          .map((tile) => tile.textContent),
      );
      expect(cut, `${way} at ${width}×${height}`).toEqual([]);
    }
    await game.click("close");
  }
});

test("resizing the window scales the same game", async ({ game, page }) => {
  await game.open("?size=fit");
  await game.move("up");
  const [before, { width }] = [await game.look(), await game.board.boundingBox()];
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.expect(before);
  expect((await game.board.boundingBox()).width).toBeGreaterThan(width * 1.3);
});

// An emulated ratio would not do: Chromium then lays out in CSS pixels and only scales the picture.
test("at a fractional ratio, cells are square, whole device pixels, and where their hooks say", async ({
  site,
}) => {
  const browser = await chromium.launch({ ...LAUNCH, args: ["--force-device-scale-factor=2.625"] });
  const page = await browser.newPage({ viewport: null });
  await new Game(page, site).open("?size=23x17&length=40&seed=1");
  const [board, ...pieces] = await page
    .locator("#board, #board .segment")
    .evaluateAll((all) =>
      all.map((one) => ({ ...one.getBoundingClientRect().toJSON(), cell: { ...one.dataset } })),
    );
  await browser.close();
  const side = board.width / 23;
  expect(board.height / 17).toBeCloseTo(side, 2);
  expect(side * 2.625).toBeCloseTo(Math.round(side * 2.625), 1);
  expect(pieces).toHaveLength(40);
  for (const { x, y, cell } of pieces) {
    expect((x - board.x) / side).toBeCloseTo(Number(cell.x), 1);
    expect((y - board.y) / side).toBeCloseTo(Number(cell.y), 1);
  }
});
