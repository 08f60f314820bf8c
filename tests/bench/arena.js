// The arena's budgets, in the last minute of a game, when the snakes are long.

import { steerInArena } from "../support/arena.js";
import { median, PHONE, round, turnAbout } from "./harness.js";
import { footprint } from "./lasting.js";
import * as probes from "./probes.js";
import { stepMs, turningStepMs } from "./stepping.js";

const STEP_MS = 160;
const LAST_MINUTE = 120_000 / STEP_MS;

/** Runs in the page before it loads. While `window.isHurried`, each timeout rings at once. */
function allowHurry() {
  const [setTimeoutAsUsual, nowAsUsual] = [setTimeout.bind(window), performance.now.bind(performance)];
  let skipped = 0;
  performance.now = () => nowAsUsual() + skipped;
  window.setTimeout = (ring, ms) => {
    if (!window.isHurried) return setTimeoutAsUsual(ring, ms);
    const due = performance.now() + ms;
    return setTimeoutAsUsual(() => {
      skipped += Math.max(0, due - performance.now());
      ring();
    });
  };
}

/** The autopilot plays the first two minutes. Then keys take over, so that the game is saved as it goes. */
function inLastMinute(withPage, seed, measure) {
  const play = async (tools) => {
    const { page } = tools;
    await page.evaluate(() => Object.assign(window, { isHurried: true }));
    await page.keyboard.press("Space");
    await page.waitForFunction((step) => document.querySelector("#board").dataset.step >= step, LAST_MINUTE);
    await page.evaluate(() => Object.assign(window, { isHurried: false }));
    await page.evaluate(steerInArena);
    await page.waitForSelector("[data-action=boost]");
    return measure(tools);
  };
  return withPage("snake", `?arena&seed=${seed}&player=autopilot`, play, {
    options: PHONE,
    before: [allowHurry],
  });
}

export async function arena({ withPage }, effort) {
  let seed = 0;
  const costs = await turnAbout(["arena", "plain"], effort.runs, (subject) =>
    subject === "plain"
      ? turningStepMs(withPage, "snake", "no-preference", effort)
      : inLastMinute(withPage, ++seed, (tools) => stepMs(tools, effort)),
  );
  const [step_ms, plain_step_ms] = [costs.arena, costs.plain].map((runs) => round(median(runs)));

  const errors = [];
  for (let run = 1; run <= effort.runs; run++) {
    const times = await inLastMinute(withPage, run, async ({ page, session, untilStep }) => {
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await untilStep(effort.warmUp + 2 * effort.steps + 1);
      return page.evaluate((warmUp) => stepTimes.slice(warmUp), effort.warmUp);
    });
    errors.push(round(((times.at(-1) - times[0]) / (times.length - 1) / STEP_MS - 1) * 100, 3));
  }
  return {
    step_ms,
    plain_step_ms,
    ratio: round(step_ms / plain_step_ms),
    step_ms_runs: costs.arena.map((ms) => round(ms)),
    percent_slow: median(errors),
    percent_slow_runs: errors,
  };
}

export function arenas({ withPage }) {
  const play = async (tools) => {
    const results = {};
    // Painting would make this take many minutes, and changes none of the counts.
    await tools.page.evaluate(() => document.body.style.setProperty("opacity", 0));
    for (let count = 5; count <= 30; count += 5) {
      await tools.page.evaluate(probes.playGames, 5);
      results[`after_${count}_games`] = await footprint(tools);
    }
    return results;
  };
  return withPage("snake", "?arena&seed=1", play, {
    options: PHONE,
    before: [probes.skipWaiting, probes.exposeWasmMemory],
  });
}
