// What a step costs, and how well steps keep time.

import { countChanges } from "../support/cost.js";
import { againstRelease, median, PHONE, round, turnAbout } from "./harness.js";
import * as probes from "./probes.js";

/** With it, no mix puts anything in the way of the square. */
const TWISTS_SEED = 2;

/** Main-thread ms a step, once the page is warm. */
export async function stepMs({ metrics, untilStep }, { warmUp, steps }) {
  await untilStep(warmUp);
  const before = await metrics();
  await untilStep(warmUp + steps);
  return (((await metrics()).TaskDuration - before.TaskDuration) * 1000) / steps;
}

export function turningStepMs(withPage, subject, reducedMotion, effort) {
  const measure = async (tools) => {
    await tools.page.evaluate(probes.drive, "stairs");
    return stepMs(tools, effort);
  };
  return withPage(subject, "?size=20&walls=off&speed=100&seed=1", measure, {
    options: { ...PHONE, reducedMotion },
  });
}

export async function turning({ withPage }, effort) {
  const results = {};
  for (const [name, reducedMotion] of Object.entries({ still: "reduce", gliding: "no-preference" })) {
    results[name] = await againstRelease(effort.runs, (subject) =>
      turningStepMs(withPage, subject, reducedMotion, effort),
    );
  }
  return results;
}

export async function step({ withPage }, effort) {
  const results = { snake: {}, release: {} };
  const measure = async (tools) => {
    await tools.page.evaluate(probes.drive, "spiral");
    return stepMs(tools, effort);
  };
  // The snake glides at 50 ms. At 30 it does not, so no fixed cost hides what length adds.
  for (const speed of [30, 50]) {
    const link = `?size=64&walls=off&speed=${speed}&seed=1&length=`;
    const values = await turnAbout(Object.keys(results), effort.runs, async (subject) => [
      await withPage(subject, `${link}3`, measure),
      await withPage(subject, `${link}2000`, measure),
    ]);
    for (const [subject, pairs] of Object.entries(values)) {
      const [short, long] = [0, 1].map((index) => median(pairs.map((pair) => pair[index])));
      const costs = { ms_at_3: round(short), ms_at_2000: round(long), ratio: round(long / short) };
      results[subject][`at_${speed}_ms`] = costs;
    }
  }
  return results;
}

/** The costliest twists, and all that go together, against none. */
export async function twists({ withPage }, effort) {
  const others = "poison keys crates wires nests statues gaps flip rocks bonus portals".split(" ");
  const mixes = { none: [], mirror: ["mirror"], dark: ["dark"], drift: ["drift"], flip: ["flip"] };
  mixes.all = [...others, "mirror", "dark", "drift"];
  const results = {};
  for (const [name, reducedMotion] of Object.entries({ still: "reduce", gliding: "no-preference" })) {
    const measure = async (tools) => {
      await tools.page.evaluate(probes.drive, "square");
      return stepMs(tools, effort);
    };
    const values = await turnAbout(Object.keys(mixes), effort.runs, (mix) => {
      const link = `?size=20&speed=100&length=8&seed=${TWISTS_SEED}${mixes[mix].map((it) => `&${it}=on`).join("")}`;
      return withPage("snake", link, measure, { options: { ...PHONE, reducedMotion } });
    });
    const plain = median(values.none);
    const ratios = Object.entries(values).map(([mix, runs]) => [mix, round(median(runs) / plain)]);
    results[name] = { plain_ms: round(plain), ...Object.fromEntries(ratios.slice(1)) };
  }
  return results;
}

export function changes({ withPage }) {
  return withPage("snake", "?size=64&walls=off&speed=200&seed=1&length=2000", async ({ page, untilStep }) => {
    await page.evaluate(probes.drive, "spiral");
    await untilStep(3);
    await page.evaluate(countChanges);
    await untilStep(4);
    return page.evaluate(() => window.changes);
  });
}

export async function pace({ withPage }) {
  const errors = { snake: {}, baseline: {} };
  for (const ms of [30, 135]) {
    for (const subject of Object.keys(errors)) {
      const times = await withPage(subject, `?size=20&walls=off&length=3&speed=${ms}`, async (tools) => {
        await tools.page.evaluate(probes.drive, "spiral");
        await tools.untilStep(211);
        return tools.page.evaluate(() => stepTimes);
      });
      errors[subject][`percent_slow_at_${ms}`] = round(((times[210] - times[10]) / 200 / ms - 1) * 100, 3);
    }
  }
  return errors;
}

/** Three experts think while a person's snake goes round a small square, for as long as that lasts. */
export async function rivals({ withPage }, effort) {
  const [periods, tasks] = [[], []];
  for (let seed = 1; seed <= effort.runs; seed++) {
    await withPage(
      "snake",
      `?size=30&speed=fast&rivals=3&skill=expert&seed=${seed}`,
      async ({ page, session }) => {
        await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        const { stepTimes, taskTimes } = await page.evaluate(probes.circleInMatch, 200);
        periods.push(...stepTimes.slice(1).map((time, step) => time - stepTimes[step]));
        tasks.push(...taskTimes);
      },
      { options: PHONE },
    );
  }
  const percentile = (values, share) =>
    round(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]);
  const mean = periods.reduce((sum, period) => sum + period) / periods.length;
  return {
    steps: periods.length,
    percent_slow: round((mean / 90 - 1) * 100, 3),
    period_ms: { p1: percentile(periods, 0.01), p99: percentile(periods, 0.99) },
    thinking_ms: { median: percentile(tasks, 0.5), p99: percentile(tasks, 0.99) },
  };
}

export function input({ withPage }) {
  return withPage("snake", "?size=64&walls=off&speed=60&seed=1", async ({ page }) => {
    await page.evaluate(probes.followPresses);
    for (let press = 0; press < 200; press++) {
      await page.keyboard.press(press % 2 ? "ArrowRight" : "ArrowDown");
      await page.waitForFunction((press) => presses.length > press, press, { polling: 2 });
      await page.waitForTimeout((press * 7) % 60);
    }
    const presses = await page.evaluate(() => presses);
    const waits = presses.map(({ ms }) => ms);
    const taken = presses.filter(({ isTaken }) => isTaken).length;
    return { presses: presses.length, taken_on_next_step: taken, closest_ms: round(Math.min(...waits)) };
  });
}

/** The baseline shows how many of the dropped frames are the host's doing. */
export async function frames({ withPage }, effort) {
  const percentDropped = async ({ page, session, untilStep }) => {
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(probes.drive, "spiral");
    await untilStep(30);
    const { seen, due } = await page.evaluate(probes.countFrames, 20);
    // A snake that died would drop no frames.
    await untilStep((await page.evaluate(() => stepTimes.length)) + 1);
    return round((1 - seen / due) * 100);
  };
  const results = { snake: {}, release: {}, baseline: {} };
  // Level 9 is the fastest that glides.
  for (const level of [9, 10]) {
    const values = await turnAbout(Object.keys(results), effort.runs, (subject) => {
      const pace = subject === "baseline" ? `speed=${330 - 30 * level}` : `level=${level}`;
      return withPage(subject, `?size=20&walls=off&length=40&seed=1&${pace}`, percentDropped, {
        options: PHONE,
      });
    });
    for (const [subject, runs] of Object.entries(values)) {
      results[subject][`level_${level}`] = { percent_dropped: median(runs), runs };
    }
  }
  return results;
}
