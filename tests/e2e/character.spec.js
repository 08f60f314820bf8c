// The snake's face, what eating looks like, and a body with no seam.

import { OFFSETS } from "../support/board.js";
import { expect, PHONE, test } from "../support/game.js";
import { photographBoard } from "../support/pixels.js";

test.use({ ...PHONE, deviceScaleFactor: 2 });

const faceOf = (game) =>
  game.board
    .locator(".head .face")
    .evaluate(
      (face) => `${face.dataset.mood} ${face.querySelector(".pupils").style.transform.match(/\d+deg/)}`,
    );

async function facesUntilTheEnd(game) {
  const faces = [];
  while ((await game.look()).state !== "over") {
    await game.move("right");
    faces.push(await faceOf(game));
  }
  return faces;
}

test("the mouth opens for food, the eyes follow the next, and a crash dazes", async ({ game }) => {
  await game.open("?size=6&speed=200&seed=35&length=2");
  expect(await faceOf(game)).toBe("flicking 330deg");
  await game.move("up", "up", "right", "right");
  expect(await faceOf(game)).toBe("hungry 0deg");
  expect((await facesUntilTheEnd(game)).map((face) => face.split(" ")[0])).toEqual([
    "hungry",
    "gulping",
    "dazed",
  ]);
});

test("it blinks and flicks its tongue, unless motion is reduced", async ({ game, page }) => {
  const moods = async () => {
    await game.open("?size=40x4&speed=50&seed=2");
    return new Set((await facesUntilTheEnd(game)).map((face) => face.split(" ")[0]));
  };
  expect([...(await moods())]).toEqual(expect.arrayContaining(["blinking", "flicking"]));
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect([...(await moods())]).toEqual(["calm", "dazed"]);
});

test("each food pops, makes the score jump, and sounds higher than the last", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.notes = [];
    OscillatorNode.prototype.start = function () {
      notes.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
    const { play } = Animation.prototype;
    window.jumps = 0;
    Animation.prototype.play = function () {
      window.jumps += this.effect.target.id === "score";
      play.call(this);
    };
  });
  await game.open("?size=12&speed=100&seed=1");
  const highest = [];
  for (const score of [1, 2, 3, 4]) {
    await game.eatUntil(score);
    highest.push(await page.evaluate(() => Math.max(...notes.splice(0))));
  }
  await expect(game.board.locator(".bite")).toHaveCount(1);
  expect(await page.evaluate("jumps")).toBe(4);
  for (const meal of [1, 2, 3]) expect(highest[meal] / highest[meal - 1]).toBeGreaterThan(1.1);
});

test("a bite bursts in its fruit's colours, and a lump goes down the body, unless motion is reduced", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { play } = Animation.prototype;
    window.lumps = [];
    Animation.prototype.play = function () {
      if (this.effect.target.matches(".lump")) lumps.push(this.effect);
      play.call(this);
    };
  });
  await game.open("?size=12&speed=100&length=14&seed=1");
  await game.openMenu("Settings");
  await game.choose("fruit", "grapes");
  await game.click("close");
  const { snake, head } = await game.eatUntil(1);
  await expect(game.board.locator(".bite")).toHaveCSS("--peel", "#9a4fe0");
  const way = await page.evaluate(() =>
    lumps[0].getKeyframes().map(({ transform }) =>
      transform
        .match(/-?\d+(?=%)/g)
        .slice(0, 2)
        .map((it) => Math.round(it / 100))
        .join(),
    ),
  );
  expect([way[1], new Set(way).size]).toEqual([head, 7]);
  expect(snake).toEqual(expect.arrayContaining(way));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.eatUntil(2);
  await expect(game.board.locator(".bite, .lump")).toHaveCount(0);
});

test("a near miss gets a flinch, unless motion is reduced", async ({ game, page }) => {
  for (const [reducedMotion, mood] of Object.entries({ "no-preference": "flinching", reduce: "calm" })) {
    await page.emulateMedia({ reducedMotion });
    await game.open("?size=12&speed=100&seed=2");
    await game.playUntil(
      ({ head }) => head.startsWith("11,"),
      () => "right",
    );
    await game.move("up");
    expect(await faceOf(game)).toContain(mood);
    await game.move("up", "up");
    expect(await faceOf(game)).not.toContain("flinching");
  }
});

/** Runs in the page: a black snake on a green ground, with its head and its tail held where they are asked. */
function hold([head, tail]) {
  const board = document.querySelector("#board");
  const colours = { "--ground": "#0f0", "--ground-checks": "#0f0", "--skin": "#000", "--skin-band": "#000" };
  for (const [token, colour] of Object.entries(colours)) board.style.setProperty(token, colour);
  for (const animation of window.glides) {
    animation.pause();
    animation.currentTime = 1000 * (animation.effect.target.closest(".tail") ? tail : head);
  }
}

/** Points along the middle of the body, across each side that it passes. */
function joints(trail) {
  const steps = Array.from({ length: 9 }, (_, index) => index / 40);
  const across = ({ x, y }, [dx, dy], sign) =>
    steps.map((depth) => [x + 0.5 + sign * dx * (0.495 - depth), y + 0.5 + sign * dy * (0.495 - depth)]);
  return trail
    .slice(1)
    .flatMap((cell, at) => [...across(trail[at], cell.offset, 1), ...across(cell, cell.offset, -1)]);
}

for (const theme of ["light", "lcd"]) {
  test(`no ground shows through the ${theme} snake at a corner, a portal or an edge, however late its ends are`, async ({
    game,
    page,
  }) => {
    await game.open("?size=7&speed=300&portals=on&walls=off&length=6&seed=19");
    await game.openMenu("Settings");
    await game.choose("theme", theme);
    await game.click("close");
    await game.board.evaluate((board) => {
      const note = () => Object.assign(window, { glides: board.getAnimations({ subtree: true }) });
      new MutationObserver(note).observe(board, { attributeFilter: ["data-step"] });
    });
    const trail = [];
    for (const way of "up up right right down down right right up up left down down down".split(" ")) {
      await game.move(way);
      const { head, snake } = await game.look();
      const [x, y] = head.split(",").map(Number);
      trail.push({ x, y, offset: OFFSETS[way] });
      if (trail.length < snake.length) continue;
      // The head may lag a whole step, and the tail's tip is too thin to sample.
      const points = joints(trail.slice(1 - snake.length, -1));
      for (const lags of [
        [0, 1],
        [0.5, 0.5],
        [1, 0],
      ]) {
        await page.evaluate(hold, lags);
        const colourAt = await photographBoard(game, { animations: "allow" });
        const neck = lags[0] === 1 ? joints(trail.slice(-2)) : [];
        const isGround = ([red, green, blue]) => green - Math.max(red, blue) > 30;
        // The board's outermost pixels are shared with its frame.
        const inside = [...points, ...neck].filter((point) => point.every((at) => at > 0.02 && at < 6.98));
        expect(
          inside.filter((point) => isGround(colourAt(...point))),
          `${head} ${lags}`,
        ).toEqual([]);
      }
    }
    await game.expect({ state: "running" });
  });
}

test("neither juice nor a crash in the corner takes a press meant for the menu", async ({ game }) => {
  await game.open("?size=4&speed=100&seed=1");
  const juice = game.board.locator('.bite[data-x="3"][data-y="0"]');
  for (let seed = 2; (await juice.count()) === 0; seed++) {
    await game.open(`?size=4&speed=100&seed=${seed}`);
    if ((await game.look()).foods[0] === "3,0") await game.move("right", "up", "up");
  }
  await game.button("menu").click({ trial: true, timeout: 5000 });
  await game.crash();
  await game.button("menu").click({ trial: true, timeout: 5000 });
});
