// The worst setups, maps and profiles that we know of, against the budget for the longest task.

import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DOWN, LEFT, mapCode, RIGHT, replayCode, UP } from "../support/codes.js";
import { challengeFrom, FRIENDS_DAY, storedTables, tableOf } from "../support/friends.js";
import * as profiles from "../support/profiles.js";
import { median, round } from "./harness.js";
import * as probes from "./probes.js";

const BUDGET_MS = 200;
const on = (names) => Object.fromEntries(names.split(" ").map((name) => [name, 1]));
const TWELVE = on("bonus rocks poison keys gaps flip drift crates dark statues wires nests");
const EIGHT = on("pairs magnet mines sleeve realms gates arrows bridges");
const SIX = on("bonus poison keys drift dark nests");
const query = (twists) =>
  Object.keys(twists)
    .map((name) => `&${name}=on`)
    .join("");

const BIG = { size: 64, speed: 50 };
const FULL_OF_FOOD = mapCode(BIG, () => "*");
const FULL_OF_WALLS = mapCode(BIG, (_, y) => y > 1 && "#");
const withFood = (side, twists) =>
  mapCode({ ...BIG, ...twists }, (x, y) => x % 4 === 1 && y % 4 === 2 && Math.max(x, y) < 4 * side && "*");

/** Round and round a square of four cells. */
function circling(setup, link, steps) {
  const turns = Array.from({ length: steps }, (_, step) => [step, [UP, LEFT, DOWN, RIGHT][step % 4]]);
  return { setup: link, steps, code: replayCode(setup, 1, steps, turns) };
}

/** Row by row over the whole board, until the snake has about 3,000 cells. */
function nearlyFull() {
  const [steps, turns] = [3_900_000, []];
  for (let [step, x, y, heading] = [0, 16, 32, RIGHT]; step < steps; step++) {
    const along = y % 2 ? (x > 1 || y === 63 ? LEFT : DOWN) : x < 63 ? RIGHT : DOWN;
    const way = x === 0 && y > 0 ? UP : along;
    if (way !== heading) turns.push([step, way]);
    [x, y, heading] = [x + [0, 1, 0, -1][way], y + [-1, 0, 1, 0][way], way];
  }
  return { setup: "size=64x64", steps, code: replayCode({ size: 64 }, 1, steps, turns) };
}

/** A real press moves the focus too. Chromium is slow to remove a long list that still has it. */
const press = (page, action) =>
  page
    .locator(`[data-action=${action}]`)
    .first()
    .evaluate((button) => {
      button.focus();
      button.click();
    });
const pressing =
  (...actions) =>
  async (page) => {
    for (const action of actions) {
      await press(page, action);
      await page.waitForTimeout(1500);
    }
  };
const loaded = (page) =>
  page
    .locator("[data-action=resume]")
    .and(page.locator(".card:not(:has-text('%')) *"))
    .waitFor({ timeout: 60_000 });

async function play(page) {
  await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(1000);
  await page.keyboard.press("ArrowDown");
  await page.waitForTimeout(1500);
  await page.keyboard.press("r");
}

async function atMax(page) {
  for (const action of ["rate", "rate", "rate", "pause"]) await press(page, action);
  await page.waitForTimeout(8000);
}

async function resume(page) {
  await loaded(page);
  await page.keyboard.press("Space");
  await page.waitForTimeout(800);
  await page.keyboard.press("Space");
}

async function draw(page) {
  await page.locator("#board").click();
  await pressing("undo", "map-text", "rules")(page);
}

async function hints(page) {
  for (let puzzle = 1; puzzle <= 16; puzzle++) {
    for (const action of ["menu", "modes", "puzzles"]) await press(page, action);
    await page
      .locator("dialog .square")
      .nth(puzzle - 1)
      .click();
    await page.keyboard.press("h");
  }
}

async function pick(page, text) {
  await pressing("menu", "records")(page);
  // From a file on disk. One that is handed over as bytes is decoded in the page, in a long task.
  const path = join(tmpdir(), "snake-bench-import.json");
  writeFileSync(path, text);
  await page.locator("[type=file]").setInputFiles(path);
}

const picking = (text) => async (page) => {
  await pick(page, text);
  await page.locator("dialog [role=alert]:not(:empty), #board[data-state=running]").waitFor();
};

const importing = (text) => async (page) => {
  await pick(page, text);
  await page.getByRole("status").filter({ hasText: "Imported" }).waitFor();
  await press(page, "export");
};

async function changeTheme(page) {
  await pressing("menu", "settings")(page);
  await page.locator("[name=theme][value=dark]").dispatchEvent("click");
  await page.waitForTimeout(1000);
  await press(page, "close");
}

const indented = (json) => JSON.stringify(JSON.parse(json), null, 4);

const watching = (link) => ({ link: `?speed=20&player=autopilot&seed=1&${link}`, act: atMax });

/** Each gives its link or what is stored, and what is then done. */
function fullTables() {
  return profiles.dailyRecords(1000).map(({ setup }) => tableOf(setup, 37));
}

const CASES = {
  "4,000 foods in the dark, refused": () => ({ link: "#map=11000017JAAICC2F1BDf-ABABAkgA-507dc4cb3" }),
  "4,000 foods": () => ({ link: `#map=${FULL_OF_FOOD}`, act: play }),
  "4,000 foods, autopilot": () => ({ link: `?player=autopilot#map=${FULL_OF_FOOD}`, act: atMax }),
  "4,000 foods and statues": () => ({
    link: `#map=${mapCode({ ...BIG, ...on("statues rocks bonus nests") }, (_, y) => y > 1 && "*")}`,
    act: play,
  }),
  "4,000 foods in the editor": () => ({
    link: "?edit",
    stored: profiles.keptMaps([FULL_OF_FOOD]),
    act: draw,
  }),
  "4,000 walls": () => ({ link: `#map=${FULL_OF_WALLS}`, act: play }),
  "4,000 walls in the editor": () => ({
    link: "?edit",
    stored: profiles.keptMaps([FULL_OF_WALLS]),
    act: draw,
  }),
  "256 foods, dark and keys": () => ({ link: `#map=${withFood(16, on("dark keys"))}`, act: play }),
  "100 foods, twelve twists": () => ({ link: `#map=${withFood(10, TWELVE)}`, act: play }),
  "100 foods, twelve twists, autopilot": () => ({
    link: `?player=autopilot#map=${withFood(10, TWELVE)}`,
    act: atMax,
  }),
  "length 2,048": () => ({ link: "?size=64&length=2048&speed=50", act: play }),
  "length 2,000, statues and flip": () => watching("size=64&length=2000&foods=9&statues=on&flip=on"),
  "length 2,000, rocks": () => watching("size=64&length=2000&rocks=on"),
  "autopilot, crates": () => watching("size=64&foods=9&crates=on"),
  "autopilot, twelve twists": () => watching(`size=64&foods=9${query(TWELVE)}`),
  "autopilot, twenty twists": () => watching(`size=64&foods=9${query({ ...TWELVE, ...EIGHT })}`),
  "256 foods, eight twists": () => ({ link: `#map=${withFood(16, EIGHT)}`, act: play }),
  "256 foods, eight twists, autopilot": () => ({
    link: `?player=autopilot#map=${withFood(16, EIGHT)}`,
    act: atMax,
  }),
  "length 2,000, realms and bridges": () => watching("size=64&length=2000&foods=9&realms=on&bridges=on"),
  "four experts, eight twists": () => watching(`size=64&rivals=3&skill=expert&foods=9${query(EIGHT)}`),
  "autopilot, maze and rocks": () => watching("size=25&maze=rooms&rocks=on&portals=on"),
  "four experts": () => watching("size=64&rivals=3&skill=expert&foods=9"),
  "the arena": () => ({ link: "?arena&skill=expert&seed=1", act: play }),
  "the arena at its fastest, by the autopilot": () => watching("arena&skill=expert"),
  "every puzzle's hint": () => ({ act: hints }),
  "a saved game of 3,900,000 steps": () => ({ stored: profiles.waitingGames([nearlyFull()]), act: resume }),
  "a saved game of 1,000,000 turns": () => ({
    stored: profiles.waitingGames([circling({ size: 64 }, "size=64x64", 1_000_000)]),
    act: resume,
  }),
  "a replay of 300,000 characters": () => ({
    link: `#replay=${circling({ size: 64 }, "", 600_000).code}`,
    act: pressing("rate", "race"),
  }),
  "the menu over length 2,048": () => ({ link: "?size=64&length=2048", act: changeTheme }),
  "the menu over 4,000 walls": () => ({ link: `#map=${FULL_OF_WALLS}`, act: changeTheme }),
  "a replay of 2,000,000 characters": () => ({
    link: `#replay=${circling({ size: 64 }, "", 3_990_000).code}`,
    act: pressing("rate", "race"),
  }),
  "a challenge of 2,000,000 characters": () => ({
    link: `#by=Ana&replay=${circling({ size: 64 }, "", 3_990_000).code}`,
    act: pressing("race"),
  }),
  "friends at their limit, through a challenge and Export": () => ({
    stored: storedTables(fullTables()),
    link: challengeFrom("Ana"),
    act: pressing("race", "right", "menu", "records", "export"),
  }),
  "importing those friends": () => {
    const data = { profile: { records: [] }, friends: fullTables() };
    return { act: importing(JSON.stringify({ format: "snake.export", version: 3, data })) };
  },
  "a table of 400 friends": () => ({
    stored: storedTables([tableOf(`daily=${FRIENDS_DAY}`, 400)]),
    link: challengeFrom("Ana"),
    act: pressing("friends", "delete"),
  }),
  "500 waiting games": () => ({
    stored: profiles.manyGames(500),
    act: pressing("menu", "more", "delete", "records", "more", "export"),
  }),
  "500 maps of 64×64": () => ({
    link: "?edit",
    stored: profiles.manyMaps(500, 64),
    act: pressing("maps", "more", "duplicate", "delete"),
  }),
  "20 years of dailies": () => ({ stored: { "snake.profile": profiles.profileOfDailies(7300) }, act: play }),
  "importing those": () => ({ act: importing(profiles.exportOfDailies(7300)) }),
  "storage full of dailies": () => ({
    stored: { "snake.profile": profiles.profileOfDailies(35_000) },
    act: play,
  }),
  "storage full of setups, through an end card and the prizes": () => ({
    stored: { "snake.profile": profiles.profileOfSetups(33_000) },
    link: "?size=6&speed=50",
    act: pressing("right", "menu", "prizes", "back", "modes"),
  }),
  "importing 30,000 dailies, indented": () => ({
    act: importing(indented(profiles.exportOfDailies(30_000))),
  }),
  "importing 200,000 dailies, refused": () => ({ act: picking(profiles.exportOfDailies(200_000)) }),
  "a file of 5,000,000 letters, refused": () => ({ act: picking("snake ".repeat(1_000_000)) }),
  "a replay's file of 2,000,000 characters": () => ({
    act: picking(`https://example.com/#replay=${circling({ size: 64 }, "", 3_990_000).code}\n`),
  }),
  "storage full of games": () => ({ stored: profiles.manyGames(5000), act: play }),
};

/** The browser reports no task under 50 ms, so 0 stands for any of those. */
export async function worst({ withPage }, { runs }) {
  const longest = {};
  for (const [name, make] of Object.entries(CASES).filter(([name]) => name.match(process.env.CASE ?? ""))) {
    const { link = "", stored, act } = make();
    const measure = async ({ page }) => {
      await page.waitForTimeout(1000);
      await act?.(page);
      await page.waitForTimeout(500);
      return page.evaluate(() => Math.max(0, ...longTasks));
    };
    const times = [];
    for (let run = 0; run < Math.min(runs, 3); run++) {
      times.push(await withPage("snake", link, measure, { stored, before: [probes.noteLongTasks] }));
    }
    longest[name] = median(times);
    console.error(name, times);
  }
  return {
    longest_task_ms: longest,
    over_budget: Object.keys(longest).filter((name) => longest[name] > BUDGET_MS),
  };
}

export async function undo({ withPage }) {
  const at = (steps) => {
    const game = circling(
      { size: 20, speed: 2, peaceful: 1, ...SIX },
      `size=20x20&speed=step&peaceful=on${query(SIX)}`,
      steps,
    );
    const measure = async ({ page }) => {
      await loaded(page);
      let total = 0;
      for (let undone = 0; undone < 64; undone++)
        total += (await page.evaluate(probes.timePress, { action: "undo" })).handled;
      await page.waitForSelector(`#board[data-step="${steps - 64}"]`);
      return round(total / 64);
    };
    return withPage("snake", "", measure, { stored: profiles.waitingGames([game]) });
  };
  const [early, late] = [await at(200), await at(10_000)];
  return { ms_at_200: early, ms_at_10000: late, ratio: round(late / early) };
}
