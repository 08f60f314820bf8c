// What a player sees and hears of the twists, and the mixer.

import { wayTo } from "../support/board.js";
import { expect, PHONE, test } from "../support/game.js";
import { themesOf } from "../support/looks.js";
import { contrast, greysOf, photographBoard, shareApart } from "../support/pixels.js";

test.use({ ...PHONE, deviceScaleFactor: 2 });

const KINDS = {
  poison: ["poison"],
  keys: ["box", "key"],
  mirror: ["pivot"],
  gaps: [],
  flip: ["flip"],
  drift: ["wings"],
  crates: ["cage", "crate", "mark"],
  dark: ["glow", "lantern"],
  statues: [],
  shields: ["shield"],
  wires: ["fence", "plug"],
  nests: ["egg"],
  pairs: ["pair-ring"],
  magnet: ["magnet-field"],
  mines: [],
  sleeve: [],
  realms: ["phantom", "realm-block"],
  gates: ["open-gate"],
  arrows: [],
  bridges: ["bridge"],
};

test("each twist starts from its card, says its rule, and shows its pieces", async ({ game }) => {
  await game.open();
  for (const [twist, kinds] of Object.entries(KINDS)) {
    await game.openPage("modes");
    const line = await game.menu.locator(`[data-mode=${twist}] small`).textContent();
    await game.menu.locator(`[data-mode=${twist}]`).click();
    await expect(game.card).toContainText(line);
    expect(Object.keys((await game.look()).pieces).sort(), twist).toEqual(kinds);
  }
});

test("a tap on the key in its card's picture starts the game", async ({ game }) => {
  await game.open();
  await game.openPage("modes");
  await game.menu.locator("[data-mode=keys] [data-kind=key]").tap();
  await expect(game.menu).toBeHidden();
  await expect(game.card).toContainText("Fetch the key");
});

test("a key opens the box and is announced, and a box is named when it is hit", async ({ game, page }) => {
  await game.open("?size=12&speed=100&keys=on&seed=3");
  await game.playUntil(
    ({ pieces }) => !pieces.box,
    (board) => wayTo(board, board.pieces.key),
  );
  await expect(page.locator("[aria-live]")).toHaveText("The box is open");
  await game.eatUntil(1);
  await game.playUntil(({ state }) => state === "over");
  await expect(game.card).toContainText("Hit the box");
});

test("poison lowers the score but not the best", async ({ game, page }) => {
  await game.open("?size=15&speed=100&poison=on");
  await game.eatUntil(3);
  const { snake } = await game.playUntil(
    ({ score }) => score < 3,
    // Round the food, since a fourth would raise the best.
    (board) => wayTo({ ...board, walls: board.foods }, board.pieces.poison),
  );
  expect(snake).toHaveLength(4);
  await expect(page.locator(".toast")).toHaveText("−2");
  await game.crash();
  await expect(page.locator("#best")).toHaveText("3");
  await expect(page.locator("#result")).toHaveText("3");
  await expect(game.card).toContainText("You ended on 1");
});

test("a twin is drawn opposite, in other colours", async ({ game }) => {
  await game.open("?size=12&speed=100&length=6&mirror=on&seed=3");
  await game.move("right", "up");
  const { snake, twin } = await game.look();
  expect(twin).toEqual(snake.map((cell) => String(cell.split(",").map((at) => 11 - at))).sort());
  const fill = (number) =>
    game.board
      .locator(`.body[data-snake="${number}"]`)
      .first()
      .evaluate((cell) => getComputedStyle(cell).getPropertyValue("--snake"));
  expect(await fill(0)).not.toBe(await fill(1));
});

test("a flip waits a beat, and forgets a turn meant for the old head", async ({ game }) => {
  await game.open("?size=15&speed=100&flip=on&seed=3");
  const isNext = ({ head, foods }) =>
    head.split(",").reduce((sum, at, axis) => sum + Math.abs(at - foods[0].split(",")[axis]), 0) === 1;
  const before = await game.playUntil(
    (board) => isNext(board) && wayTo(board, board.foods) !== board.heading,
  );
  const last = wayTo(before, before.foods);
  await game.steer(last);
  await game.steer(last === "up" || last === "down" ? "left" : "up");
  await game.nextStep();
  const { head, heading, score } = await game.look();
  expect([head, score]).toEqual([before.pieces.flip[0], before.score + 1]);
  expect(await game.nextStep()).toBe(500);
  await game.expect({ heading });
});

test("drifting food keeps its element as it flies", async ({ game }) => {
  await game.open("?size=15&speed=100&drift=on&seed=3");
  const [food, { foods }] = [await game.board.locator(".food").elementHandle(), await game.look()];
  await game.move("right", "right", "right");
  const after = await game.look();
  expect(after.foods).not.toEqual(foods);
  expect(after.pieces.wings).toEqual(after.foods);
  expect(await food.evaluate((food) => food.isConnected)).toBe(true);
});

test("in the dark, only the ground by the head and the food is lit", async ({ game, page }) => {
  await game.open("?size=20&dark=on&seed=3");
  await page.evaluate(() => document.querySelector(".card").remove());
  const { head, foods } = await game.look();
  const colourAt = await photographBoard(game);
  const grey = (cell) => greysOf(colourAt, cell)[10];
  const far = ["19,0", "19,19"].map(grey).sort()[0];
  for (const lit of [head, foods[0]]) expect(contrast(grey(lit), far)).toBeGreaterThan(7);
});

test("a twin has a lantern too, and the smallest one leaves no corner bare", async ({ game, page }) => {
  await game.open("?size=30&dark=on&mirror=on&speed=50&seed=3");
  for (let lap = 0; lap < 8; lap++) await game.move("up", "left", "down", "right");
  await expect(page.locator("#board .lantern").first()).toHaveCSS("--left", /^4[12]$/);
  const colourAt = await photographBoard(game);
  const brightest = (cell) => Math.max(...greysOf(colourAt, cell));
  const corners = Math.max(...["1,1", "28,1", "1,28", "28,28"].map(brightest));
  const contrasts = (await game.look()).pieces.lantern.map((lit) => contrast(brightest(lit), corners) > 7);
  expect(contrasts).toEqual([true, true]);
});

test("every piece stands out in every theme, and none looks like another", async ({ game, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("?size=15&foods=9&keys=on&seed=8");
  const themes = await themesOf(game);
  const kinds = await page.evaluate(() => {
    document.querySelector(".card").remove();
    const [model] = document.querySelectorAll("#board .key");
    const layer = model.parentElement;
    for (const piece of document.querySelectorAll("#board :is(.piece, .segment)")) piece.remove();
    // These lie between cells, cover many, or are meant to be faint. An arrow is the same each way.
    const unlike = /rift|pull|gate|blast|phantom|arrow-(up|down|left)/;
    const drawn = [...document.querySelectorAll("[id^=piece-]")].map(({ id }) => id.slice("piece-".length));
    const kinds = drawn.filter((kind) => !unlike.test(kind));
    for (const [index, kind] of kinds.entries()) {
      const piece = layer.appendChild(model.cloneNode(true));
      piece.className = `piece ${kind}`;
      piece.dataset.sides = "up left down";
      piece.style.translate = `${1 + 2 * (index % 7)}00% ${1 + 2 * Math.floor(index / 7)}00%`;
      piece.querySelector("use").setAttribute("href", `#piece-${kind}`);
    }
    return kinds;
  });
  expect(kinds).toHaveLength(18);
  const faults = [];
  for (const theme of themes) {
    await page.evaluate((theme) => Object.assign(document.documentElement.dataset, { theme }), theme);
    const colourAt = await photographBoard(game);
    const ground = greysOf(colourAt, "13,13");
    const greys = kinds.map((_, index) =>
      greysOf(colourAt, `${1 + 2 * (index % 7)},${1 + 2 * Math.floor(index / 7)}`),
    );
    for (const [index, piece] of greys.entries()) {
      // Wings lie mostly outside their cell, round a fruit.
      if (kinds[index] !== "wings" && shareApart(piece, ground, 3) < 0.1) faults.push([theme, kinds[index]]);
      for (const [other, seen] of greys.slice(0, index).entries())
        if (shareApart(piece, seen, 2) < 0.15) faults.push([theme, kinds[index], kinds[other]]);
    }
  }
  expect(faults).toEqual([]);
});

test("the mixer plays any set, and greys out what does not combine", async ({ game, page }) => {
  await game.open();
  await game.openMixer();
  for (const twist of ["drift", "keys"]) await page.locator(`[name=${twist}]`).check();
  await expect(page.locator("[name=shields]")).toBeDisabled();
  await expect(game.menu).toContainText("Not with Drift");
  await expect(page.locator("#applied span")).toHaveText(["Keys", "Drift"]);
  await game.click("play");
  await expect(game.card).toContainText("Fetch the key");
  await expect(game.card).toContainText("The fruit flies");
  await game.open("?shields=on&drift=on");
  await expect(game.alert).toContainText(/drift.*shields/);
});

test("Surprise picks two or three twists, and others the next time", async ({ game, page }) => {
  await game.open();
  await game.openMixer();
  const mixes = new Set();
  for (let press = 0; press < 6; press++) {
    await game.click("surprise");
    expect([2, 3]).toContain(await page.locator(".mixer :checked").count());
    mixes.add(await page.locator("#applied").textContent());
  }
  expect(mixes.size).toBeGreaterThan(1);
  await game.click("play");
  await expect(game.menu).toBeHidden();
  await expect(game.alert).toHaveCount(0);
});
