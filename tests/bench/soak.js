// Random input for 20 minutes, on the real clock, in two tabs that share their storage.

import { KEYS, readBoard, wayTo } from "../support/board.js";
import { challengeFrom } from "../support/friends.js";
import { PLAIN } from "../support/frozen.js";
import { PHONE } from "./harness.js";

const MINUTES = 20;
const OTHER_KEYS = "Space Enter Escape Tab r z h i p w a s d 1 3 5".split(" ");
const LINKS = [
  "",
  "?daily=today",
  "?edit",
  "?player=autopilot&size=8",
  "?arena",
  "?rivals=2",
  "?humans=2",
  "?speed=step",
  "?size=10x9&speed=normal&goal=25",
  `#replay=${PLAIN.code}`,
  `#race=${PLAIN.code}`,
  challengeFrom("Ana"),
];

function dice(seed) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return (state >> 8) % bound;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Runs in the page: clicks one of the shown controls that match, and returns its name. */
function clickOne([selector, roll]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll(selector)].filter((control) => control.checkVisibility());
  const control = controls[roll % controls.length];
  control?.click();
  return control?.dataset.mode;
}

/** Runs in the page. A saved game carries its record until the profile is written. */
function storedRecords() {
  const documents = Object.values(localStorage).map((text) => JSON.parse(text).data);
  return documents.flatMap((data) => data?.records ?? data?.record ?? []);
}

function wayToFood(board) {
  try {
    return wayTo(board, board.foods);
  } catch {
    return undefined;
  }
}

/** Each thing that a player might do, as often as it should come up. */
function actions({ below, pick }, address, modes) {
  const click = (page, selector) => page.evaluate(clickOne, [selector, below(1000)]);
  const point = (page) => Object.values(page.viewportSize()).map(below);
  const visit = async (page, link) => {
    await page.goto(address + link);
    await page.waitForSelector("#board");
  };
  const chase = async (page) => {
    for (let press = 0; press < 40; press++) {
      const board = await page.evaluate(readBoard);
      if (!board.head || board.state === "over") return;
      await page.keyboard.press(KEYS[wayToFood(board) ?? pick(Object.keys(KEYS))]);
      await page.waitForTimeout(40);
    }
  };
  const drag = async (page) => {
    await page.mouse.move(...point(page));
    await page.mouse.down();
    await page.mouse.move(...point(page), { steps: 3 });
    await page.mouse.up();
  };
  const chooseMode = async (page) => {
    for (const action of ["menu", "game", pick(["modes", "modes", "versus"])])
      await click(page, `[data-action=${action}]`);
    modes.add(await click(page, "[data-mode]"));
    await chase(page);
  };
  const shares = [
    [12, (page) => page.keyboard.press(pick([...Object.values(KEYS), ...OTHER_KEYS]))],
    [16, (page) => click(page, "button, summary, [type=radio], [type=checkbox]")],
    [4, (page) => page.mouse.click(...point(page))],
    [4, drag],
    [2, chase],
    [2, chooseMode],
    [1, (page) => visit(page, pick([...LINKS, `?stage=${1 + below(40)}`, `?puzzle=${1 + below(16)}`]))],
    [1, (page) => page.reload().then(() => page.waitForSelector("#board"))],
  ];
  return shares.flatMap(([share, action]) => Array(share).fill(action));
}

export function soak({ withPage, sites }) {
  const play = async ({ page: phone }) => {
    const [errors, bests, lost, modes] = [[], new Map(), new Set(), new Set()];
    const context = phone.context();
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const desktop = await context.newPage();
    await desktop.setViewportSize({ width: 1280, height: 720 });
    await desktop.goto(sites.snake.url);

    const checkBests = async (page) => {
      const now = new Map();
      for (const { setup, best, stars = 0 } of await page.evaluate(storedRecords)) {
        for (const [name, value] of [
          [setup, best],
          [`${setup}, stars`, stars],
        ]) {
          if (value > (now.get(name) ?? 0)) now.set(name, value);
        }
      }
      for (const [name, best] of bests) if (!(now.get(name) >= best)) lost.add(name);
      for (const [name, best] of now) bests.set(name, best);
    };

    const random = dice(1);
    const all = actions(random, sites.snake.url, modes);
    let [count, page] = [0, phone];
    for (const end = Date.now() + MINUTES * 60_000; Date.now() < end; count++) {
      if (random.below(30) === 0) page = page === phone ? desktop : phone;
      await random.pick(all)(page);
      await checkBests(page);
    }
    modes.delete(undefined);
    return { actions: count, modes: modes.size, bests: bests.size, lost: [...lost], errors };
  };
  return withPage("snake", "", play, { options: PHONE });
}
