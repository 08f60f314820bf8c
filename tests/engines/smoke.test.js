// The essentials, in the engine that ENGINE names. The clock is real here, so the games are peaceful
// ones: the snake waits at each wall, however slow the machine. Screenshots go to test-results/.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { readBoard } from "../support/board.js";
import { FROZEN, PLAIN, readEnding } from "../support/frozen.js";
import { freezeGlides } from "../support/glides.js";
import { boardColours } from "../support/pixels.js";
import { serve } from "../support/site.js";
import { eventually, launch } from "./webdriver.js";

const KEYS = { up: "\ue013", left: "\ue012", down: "\ue015", space: " " };
const { ENGINE } = process.env;
const browser = await launch(ENGINE);
const site = await serve();
await browser.resize(1000, 760);
after(async () => {
  site.close();
  await browser.quit();
});

async function open(link) {
  await browser.open("about:blank");
  await browser.open(site.url + link);
  return see({});
}

function see(expected) {
  return eventually(async () => {
    const board = await browser.run(readBoard);
    assert.deepEqual(board, { ...board, ...expected });
    return board;
  });
}

async function photograph(name) {
  // WebKit photographs its last painted frame.
  await browser.run(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 500))));
  mkdirSync("test-results", { recursive: true });
  const picture = await browser.screenshot();
  writeFileSync(`test-results/${ENGINE}-${name}.png`, picture);
  return picture;
}

const tap = (action) => browser.click(`button[data-action=${action}]`);

test("keys play a game, and a reload restores it", async () => {
  await open("?size=12&speed=30&peaceful=on&foods=5&length=6&seed=3");
  await browser.press(KEYS.up);
  await see({ heading: "up", step: 6 });
  await browser.press(KEYS.left);
  await see({ head: "0,0" });
  await browser.press(KEYS.down);
  await see({ head: "0,11" });
  await browser.press(KEYS.space);
  const paused = await see({ state: "paused" });
  await photograph("paused");
  assert.deepEqual(await open(""), paused);
});

test("buttons play a game", async () => {
  await open("?size=10&speed=30&peaceful=on&seed=3");
  await tap("down");
  await see({ heading: "down", step: 4 });
  await tap("right");
  await see({ head: "9,9" });
  await tap("pause");
  await see({ state: "paused" });
  await tap("menu");
  await eventually(() => browser.click("[data-action=modes]"));
  await eventually(() => browser.run(() => document.querySelector("[data-mode=feast]").scrollIntoView()));
  await photograph("menu");
  await browser.click("[data-mode=feast]");
  assert.equal((await see({ state: "ready" })).foods.length, 5);
});

test("the head and the tail glide", async () => {
  await open("?size=8&speed=200&peaceful=on&seed=3");
  await browser.run(freezeGlides);
  await tap("down");
  await see({ heading: "down", step: 3 });
  assert.deepEqual(await browser.run(() => glide), {
    head: { behind: 0.75, swing: 0 },
    tail: { behind: 0.75, swing: 0 },
    ms: [200],
  });
  await photograph("glide");
});

test("the body's cells turn with the snake", async () => {
  await open("?size=14&speed=120&length=9&peaceful=on&seed=3");
  await tap("right");
  await see({ head: "13,7" });
  await tap("down");
  await see({ head: "13,13" });
  const box = await browser.run(() => document.querySelector("#board").getBoundingClientRect().toJSON());
  const colourAt = boardColours(await photograph("turned"), 14, box);
  const isJoined = (row) => colourAt(13.5, row + 0.06)[2] > colourAt(13.5, row + 0.06)[1];
  assert.deepEqual([8, 9, 10, 11, 12].filter(isJoined), [8, 9, 10, 11, 12]);
});

test("the board has its frame", async () => {
  await open("?size=20&seed=3");
  const box = await browser.run(() => document.querySelector("#board").getBoundingClientRect().toJSON());
  const colour = boardColours(await photograph("frame"), 20, box)(-0.15, 2);
  assert.deepEqual([...colour].slice(0, 3), [0x3c, 0x8a, 0x3f]);
});

test("in the dark, a light shows the ground", async () => {
  const { head } = await open("?size=20&dark=on&seed=3");
  await browser.run(() => document.querySelector(".card").remove());
  const box = await browser.run(() => document.querySelector("#board").getBoundingClientRect().toJSON());
  const colourAt = boardColours(await photograph("dark"), 20, box);
  const colourOf = (column, row) => colourAt(column + 0.5, row + 0.5);
  const [column, row] = head.split(",").map(Number);
  const [[, litGreen, litBlue], [, farGreen]] = [colourOf(column, row - 2), colourOf(18, 18)];
  assert.ok(litGreen > litBlue + 30 && farGreen < 30, String([litGreen, litBlue, farGreen]));
});

test("what lies on the ground shows beside a mark that moves", async () => {
  await open("?size=12&bridges=on&magnet=on&seed=3");
  await browser.run(() => document.querySelector(".card").remove());
  const box = await browser.run(() => document.querySelector("#board").getBoundingClientRect().toJSON());
  const { x, y } = await browser.run(() => ({ ...document.querySelector("[data-kind=bridge]").dataset }));
  const [red, green] = boardColours(await photograph("ground"), 12, box)(Number(x) + 0.4, Number(y) + 0.5);
  assert.ok(red > green, `${red}, ${green} is grass, not wood`);
});

test("the arena's view follows the head", async () => {
  await open("?arena&seed=3&speed=500");
  await eventually(() => browser.click("[data-action=up]"));
  await eventually(async () => assert.ok((await browser.run(readBoard)).step > 2));
  await tap("pause");
  await see({ state: "paused" });
  // The view is still gliding as the game pauses.
  await eventually(async () => {
    const middles = await browser.run(() =>
      [".lens", ".head[data-snake='0']"].map((part) => {
        const { x, y, width, height } = document.querySelector(part).getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      }),
    );
    assert.ok(Math.hypot(middles[0][0] - middles[1][0], middles[0][1] - middles[1][1]) < 3, String(middles));
  });
  await photograph("arena");
});

for (const [kind, link, presses] of [
  ["a daily", "?daily=2027-02-01", ["pause"]],
  ["a stage", "?stage=3", ["up"]],
  ["a boss", "?stage=16", ["pause"]],
  ["a puzzle", "?puzzle=1", ["right"]],
  ["a sprint", "?size=15&speed=gentle&goal=25", ["up"]],
  ["Little ones", "?size=8&speed=400&peaceful=on&seed=3", ["up"]],
  ["two players", "?size=15&humans=2&seed=3", ["pause"]],
  ["the autopilot", "?size=10&player=autopilot&seed=3", ["pause"]],
  ["a challenge", `#by=Ana&replay=${PLAIN.code}`, ["race", "up"]],
  ["a drawn map", "?edit", ["play", "up"]],
  ["many twists", "?size=15&seed=3&mines=on&gates=on&realms=on&bridges=on&sleeve=on&pairs=on", ["up"]],
]) {
  test(`${kind} can be played`, async () => {
    await open(link);
    for (const action of presses) await eventually(() => tap(action));
    await eventually(async () => assert.ok((await browser.run(readBoard)).step > 0));
    await photograph(kind.replaceAll(" ", "-"));
    assert.equal(await browser.run(() => document.querySelector("[role=alert]")?.textContent ?? ""), "");
  });
}

test("in Arabic the menu runs from the right, and the pad does not", async () => {
  const leftOf = (action) =>
    browser.run((it) => document.querySelector(`[data-action=${it}]`).getBoundingClientRect().x, action);
  const choose = (tag) => eventually(() => browser.click(`[name=language][value=${tag}]`));
  await open("?size=9&seed=3");
  await tap("menu");
  await tap("settings");
  await choose("ar");
  await eventually(async () => assert.ok((await leftOf("close")) < (await leftOf("settings"))));
  assert.ok((await leftOf("left")) < (await leftOf("right")));
  await photograph("arabic");
  await choose("auto");
});

test("a wall ends a game", async () => {
  await open("?size=8&speed=30&seed=3");
  await tap("pause");
  await see({ state: "over", head: "7,4" });
});

test("frozen replays end as they did", async () => {
  for (const { code, score, steps, length } of FROZEN) {
    await open(`#replay=${code}`);
    await browser.run((steps) => {
      const seek = Object.assign(document.querySelector("#seek"), { value: steps });
      seek.dispatchEvent(new Event("input", { bubbles: true }));
    }, steps);
    await eventually(async () => assert.deepEqual(await browser.run(readEnding), { score, steps, length }));
  }
  await photograph("replay");
});
