// Measures the release build in Chromium. docs/performance.md explains each part.

import { inspect } from "node:util";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { LAUNCH } from "../support/chromium.js";
import { countChanges, download } from "../support/cost.js";
import { freePort } from "../support/port.js";
import { compressed, release, serve } from "../support/site.js";
import { BASELINE } from "./baseline.js";
import * as probes from "./probes.js";

const SUBJECTS = { snake: "", baseline: "baseline.html" };
const PHONE = { viewport: { width: 412, height: 823 }, hasTouch: true, isMobile: true };

const round = (value, digits = 2) => Number(value.toFixed(digits));
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

async function withPage(link, use, { options, before = [] } = {}) {
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  for (const script of before) await page.addInitScript(script);
  await page.goto(site.url + link);
  await page.waitForSelector("#board");
  // Only once asked for: keeping these figures slows the page.
  let counting;
  const metrics = async () => {
    counting ??= session.send("Performance.enable", { timeDomain: "threadTicks" });
    await counting;
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const untilStep = (step) => page.evaluate((step) => window.untilStep(step), step);
  try {
    return await use({ page, session, metrics, untilStep });
  } finally {
    await context.close();
  }
}

async function forEachSubject(measure) {
  const results = {};
  for (const [name, file] of Object.entries(SUBJECTS)) results[name] = await measure(file);
  return results;
}

function stepMs(file, speed, length) {
  return withPage(`${file}?size=64&walls=off&speed=${speed}&seed=1&length=${length}`, async (tools) => {
    await tools.page.evaluate(probes.drive);
    await tools.untilStep(30);
    const before = await tools.metrics();
    await tools.untilStep(130);
    return (((await tools.metrics()).TaskDuration - before.TaskDuration) * 1000) / 100;
  });
}

async function stepCosts(file, speed) {
  const [short, long] = [[], []];
  for (let run = 0; run < 3; run++) {
    short.push(await stepMs(file, speed, 3));
    long.push(await stepMs(file, speed, 2000));
  }
  const ratio = round(median(long) / median(short));
  return { ms_at_3: round(median(short)), ms_at_2000: round(median(long)), ratio };
}

function percentDropped(file, level) {
  const measure = async ({ page, session, untilStep }) => {
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(probes.drive);
    await untilStep(30);
    const { seen, due } = await page.evaluate(probes.countFrames, 20);
    // A snake that died would drop no frames.
    await untilStep((await page.evaluate(() => stepTimes.length)) + 1);
    return round((1 - seen / due) * 100);
  };
  const pace = file ? `speed=${330 - 30 * level}` : `level=${level}`;
  return withPage(`${file}?size=20&walls=off&length=40&seed=1&${pace}`, measure, { options: PHONE });
}

async function footprint({ page, session, metrics }) {
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { Nodes, JSEventListeners } = await metrics();
  const { wasmKb, length } = await page.evaluate(() => ({
    wasmKb: wasmMemory.buffer.byteLength / 1024,
    length: document.querySelectorAll(".segment").length,
  }));
  return `${Nodes} nodes, ${JSEventListeners} listeners, ${wasmKb} KB of wasm, length ${length}`;
}

const PARTS = {
  step: () =>
    forEachSubject(async (file) => {
      // The snake glides at 50 ms. At 30 it does not, so no fixed cost hides what length adds.
      return { at_30_ms: await stepCosts(file, 30), at_50_ms: await stepCosts(file, 50) };
    }),

  changes: () =>
    withPage("?size=64&walls=off&speed=200&seed=1&length=2000", async ({ page, untilStep }) => {
      await page.evaluate(probes.drive);
      await untilStep(3);
      await page.evaluate(countChanges);
      await untilStep(4);
      return page.evaluate(() => changes);
    }),

  pace: () =>
    forEachSubject(async (file) => {
      const errors = {};
      for (const ms of [30, 135]) {
        const times = await withPage(`${file}?size=20&walls=off&length=3&speed=${ms}`, async (tools) => {
          await tools.page.evaluate(probes.drive);
          await tools.untilStep(211);
          return tools.page.evaluate(() => stepTimes);
        });
        errors[`percent_slow_at_${ms}`] = round(((times[210] - times[10]) / 200 / ms - 1) * 100, 3);
      }
      return errors;
    }),

  input: () =>
    withPage("?size=64&walls=off&speed=60&seed=1", async ({ page }) => {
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
    }),

  frames: () =>
    forEachSubject(async (file) => {
      const levels = {};
      // Level 9 is the fastest that glides.
      for (const level of [9, 10]) {
        const runs = [];
        for (let run = 0; run < 7; run++) runs.push(await percentDropped(file, level));
        levels[`level_${level}`] = { percent_dropped: median(runs), runs };
      }
      return levels;
    }),

  size: () => {
    const sizes = download(release());
    return { ...Object.fromEntries(sizes), total: [...sizes.values()].reduce((sum, size) => sum + size) };
  },

  startup: async () => {
    const host = await serve(compressed(release()), { "Content-Encoding": "br" });
    const { lhr } = await lighthouse(host.url, { port, logLevel: "error" });
    host.close();
    const scores = Object.values(lhr.categories).map(({ id, score }) => [id, Math.round(score * 100)]);
    const audits = [
      "first-contentful-paint",
      "interactive",
      "total-blocking-time",
      "cumulative-layout-shift",
    ];
    return Object.fromEntries([
      ...scores,
      ...audits.map((id) => [id, round(lhr.audits[id].numericValue, 4)]),
    ]);
  },

  memory: async () => {
    const before = [probes.skipWaiting, probes.exposeWasmMemory];
    const results = {};
    const many = (what, repeat) => async (tools) => {
      for (let count = 50; count <= 200; count += 50) {
        await tools.page.evaluate(repeat, 50);
        results[`after_${count}_${what}`] = await footprint(tools);
      }
    };
    const longGame = async (tools) => {
      // Painting would make this take many minutes, and changes none of the counts.
      await tools.page.evaluate(() => document.body.style.setProperty("display", "none"));
      await tools.page.evaluate(probes.drive);
      for (let steps = 12_500; steps <= 50_000; steps += 12_500) {
        await tools.untilStep(steps);
        results[`after_${steps}_steps`] = await footprint(tools);
      }
    };
    await withPage("?size=10&speed=50&foods=9", many("games", probes.playGames), { before });
    await withPage("", many("boards", probes.changeBoards), { before });
    await withPage("?size=64&walls=off&speed=50&seed=1", longGame, { before });
    return results;
  },

  watch: async () => {
    const fill = (size) =>
      withPage(`?size=${size}&player=autopilot&seed=1`, async ({ page }) => {
        for (const action of ["rate", "rate", "rate", "pause"]) await page.click(`[data-action=${action}]`);
        const start = performance.now();
        await page.waitForSelector("[data-state=won]", { timeout: 600_000 });
        const seconds = round((performance.now() - start) / 1000, 1);
        await page.click("[data-action=share]");
        const steps = Number(await page.getAttribute("#board", "data-step"));
        return { seconds, steps, replay: new URL(await page.inputValue("#share-link")).hash };
      });
    const { seconds } = await fill(30);
    const { steps, replay } = await fill(34);
    const seeks = await withPage(replay, async ({ page }) => {
      await page.click("[data-action=pause]");
      const times = [];
      for (const part of [0.99, 0.1, 0.8, 0.3, 0.95, 0.5, 0.7]) {
        times.push(await page.evaluate(probes.timeSeek, Math.round(steps * part)));
      }
      return times;
    });
    const [median_seek_ms, worst_seek_ms] = [median(seeks), Math.max(...seeks)].map(Math.round);
    return { seconds_to_fill_30x30: seconds, replay_steps: steps, median_seek_ms, worst_seek_ms };
  },
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const port = await freePort();
const browser = await chromium.launch({ ...LAUNCH, args: [`--remote-debugging-port=${port}`] });
const site = await serve(release().set("baseline.html", BASELINE));
const results = {};
for (const part of asked) {
  results[part] = await PARTS[part]();
  console.error(part, inspect(results[part], { depth: null }));
}
console.log(JSON.stringify(results));
site.close();
await browser.close();
