// One property of the game's screen, for every mode, phase, language and size: see `layoutFaults`.
// Each game is played inside the page, on a clock of its own, which is what keeps that quick.

import { mapCode } from "../support/codes.js";
import { challengeFrom, storedTables, tableOf } from "../support/friends.js";
import { PLAIN } from "../support/frozen.js";
import { expect, test } from "../support/game.js";
import { LANGUAGES } from "../support/languages.js";
import { layoutFaults, WIDE_FONT } from "../support/layout-faults.js";

/** Every language meets the narrowest screen and the lowest. Russian has the longest words. */
const SCREENS = [
  [320, 480, LANGUAGES],
  [740, 340, LANGUAGES],
  [360, 640, ["en", "ru"]],
  [390, 720, ["en", "ru"]],
  [1366, 625, ["en", "ru"]],
];
const SERIES = ["sprint", "maze"];
/** Once begun, any other mode has the words of one of these or of a link, but for its name. */
const UNLIKE =
  /^([?#]|versus|modes (classic|little-ones|autopilot|mirror|maze rings|sprint sprint-(25|all)))/;

/** What the menu has no tile for. */
const LINKS = [
  "?daily=2027-01-31",
  "?stage=2",
  "?stage=8",
  "?stage=24",
  "?stage=37",
  "?puzzle=12",
  "?size=15&speed=gentle&wires=on&mirror=on&nests=on",
  "?size=24x21&speed=normal&foods=5&goal=501",
  "?size=15&rivals=1&gates=on&keys=on&flip=on",
  "?size=12&speed=step",
  "?size=12&humans=2&rivals=2&skill=expert",
  "?size=64x8&player=autopilot",
  `#map=${mapCode({ size: 12 }, (x, y) => x === 9 && y % 5 === 0 && "*", "W".repeat(30))}`,
  `#race=${PLAIN.code}`,
  `#replay=${PLAIN.code}`,
  `#by=Ana&replay=${PLAIN.code}`,
  challengeFrom("W".repeat(20)),
  "?daily=2027-02-01",
  "?stage=3",
  "?arena",
  "?arena&player=autopilot",
];

/** Runs in the page: opens a link or a mode, and gives the state and the faults of each phase. */
async function playThrough([what, isWhole]) {
  const settle = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  const press = async (action) => {
    document.querySelector(`.app [data-action=${action}]`)?.click();
    await settle();
  };
  const type = (code, key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { code, key, bubbles: true }));
  const board = () => document.querySelector("#board").dataset;
  const phases = {};
  const look = async (phase) => {
    await settle();
    phases[phase] = { state: board().state, faults: window.layoutFaults() };
  };

  if (/^[?#]/.test(what)) {
    history.replaceState(null, "", location.pathname + what);
    dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href }));
  } else {
    const [page, tile, choice] = what.split(" ");
    await press("menu");
    document.querySelector(`dialog [data-action=${page}]`).click();
    await settle();
    document.querySelector(`[data-mode=${tile}]`).click();
    await settle();
    document.querySelector(`[data-choice="${choice}"]`)?.click();
  }
  await look("ready");
  if (!isWhole) return phases;
  if (board().state !== "running") await press("pause");
  // A game by steps needs the press. To a replay it would be a pause.
  if (!document.querySelector("#seek")) await press(board().heading);
  for (let tries = 0; tries < 20 && board().step === "0"; tries++) {
    window.fireTimers(1);
    await settle();
  }
  await look("running");
  type("Escape", "Escape");
  await look("paused");
  type("KeyR", "r");
  await look("restarted");
  if (board().state !== "running") await press("pause");
  for (let tries = 0; tries < 30 && !/over|won/.test(board().state); tries++) {
    await press(["up", "up", "left"][Math.floor(tries / 10)]);
    window.fireTimers(board().snakes ? 100 : 10);
    await settle();
  }
  await look("ended");
  await press("share");
  await look("shared");
  return phases;
}

/** The way to each: its page of the menu, its tile, and any choice on its card. */
async function everyMode(game) {
  const ids = (name) =>
    game.page.$$eval(`[data-${name}]`, (all, name) => all.map((one) => one.dataset[name]), name);
  const ways = [];
  for (const page of ["versus", "modes"]) {
    await game.openPage(page);
    await game.page.waitForSelector("[data-mode]");
    ways.push(
      ...(await ids("mode")).filter((tile) => !SERIES.includes(tile)).map((tile) => `${page} ${tile}`),
    );
    await game.click("close");
  }
  for (const tile of SERIES) {
    await game.playMode(tile);
    await game.page.waitForSelector("[data-choice]");
    ways.push(...(await ids("choice")).map((choice) => `modes ${tile} ${choice}`));
  }
  return ways;
}

/** Runs in the page: from now on, a timer fires only when asked to, and at once. */
function takeOverClock() {
  const timers = new Map();
  let [now, made] = [performance.now(), 1e6];
  performance.now = () => now;
  window.clearTimeout = (id) => timers.delete(id);
  window.setTimeout = (run, ms) => timers.set(++made, { run, at: now + ms }) && made;
  window.fireTimers = (count) => {
    for (const [id, { run, at }] of timers) {
      if (count-- === 0) return;
      timers.delete(id);
      now = Math.max(now, at);
      run();
    }
  };
}

/** Runs in the page. Layout is all that counts here, and painting would take most of the time. */
function setUpStyles(font) {
  document.documentElement.style.setProperty("--font", font);
  document.body.style.opacity = 0;
  document.querySelector("dialog").style.opacity = 0;
}

const CASES = SCREENS.flatMap(([width, height, locales]) => locales.map((it) => [width, height, it]));

for (const [width, height, locale] of CASES) {
  test.describe(`${width}×${height} in ${locale}`, () => {
    const isPhone = width < 1000;
    test.use({
      viewport: { width, height },
      hasTouch: isPhone,
      isMobile: isPhone,
      locale,
      reducedMotion: "reduce",
    });

    test("every mode keeps to the layout in every phase", async ({ game, page }) => {
      await game.open();
      const tables = storedTables([tableOf("daily=2027-02-01", 9), tableOf("stage=3", 9)]);
      await page.evaluate((tables) => void Object.assign(localStorage, tables), tables);
      await page.evaluate(takeOverClock);
      await page.evaluate(`window.layoutFaults = () => (${layoutFaults})(); 0`);
      await page.evaluate(setUpStyles, WIDE_FONT);
      const modes = await everyMode(game);
      expect(modes.length).toBeGreaterThan(30);

      const [faults, unended] = [[], []];
      for (const what of [...modes, ...LINKS]) {
        const isWhole = locale === "en" || UNLIKE.test(what);
        const phases = await page.evaluate(playThrough, [what, isWhole]);
        for (const [phase, seen] of Object.entries(phases))
          faults.push(...seen.faults.map((fault) => `${what.slice(0, 40)}, ${phase}: ${fault}`));
        if (!isWhole) continue;
        expect([what, phases.running.state, phases.paused.state]).toEqual([what, "running", "paused"]);
        if (!/over|won/.test(phases.ended.state)) unended.push(what);
      }
      expect(faults).toEqual([]);
      const harmless = ["modes little-ones", ...(locale === "en" ? ["modes peaceful"] : [])];
      expect(unended, "nothing kills in these").toEqual(harmless);
    });
  });
}
