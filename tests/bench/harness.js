// The browser, the builds that it compares, and how they take turns.

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { LAUNCH } from "../support/chromium.js";
import { freePort } from "../support/port.js";
import { compressed, release, serve } from "../support/site.js";
import { BASELINE } from "./baseline.js";

export const PHONE = { viewport: { width: 412, height: 823 }, hasTouch: true, isMobile: true };

export const round = (value, digits = 2) => Number(value.toFixed(digits));
export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** `snake` is today's build, `release` the last release, and `baseline` plain JavaScript. */
export async function openBench() {
  const builds = {
    snake: release(),
    release: release(pathToFileURL(`${process.env.RELEASE_DIST}/`)),
    baseline: new Map([["index.html", Buffer.from(BASELINE)]]),
  };
  const sites = {};
  for (const [name, files] of Object.entries(builds)) {
    sites[name] = await serve(compressed(files), { "Content-Encoding": "br" });
  }
  const port = await freePort();
  const browser = await chromium.launch({ ...LAUNCH, args: [`--remote-debugging-port=${port}`] });

  async function withPage(subject, link, use, { options, before = [], prepare, stored } = {}) {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    if (stored) {
      await page.goto(`${sites[subject].url}icon.svg`);
      await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
    }
    for (const script of before) await page.addInitScript(script);
    await prepare?.(session);
    await page.goto(sites[subject].url + link);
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

  async function close() {
    for (const site of Object.values(sites)) site.close();
    await browser.close();
  }

  return { builds, sites, port, withPage, close };
}

/** Measures each subject once a run, so that a busy moment costs all alike. Returns each one's values. */
export async function turnAbout(subjects, runs, measure) {
  const values = Object.fromEntries(subjects.map((subject) => [subject, []]));
  for (let run = 0; run < runs; run++) {
    for (const subject of run % 2 ? subjects.toReversed() : subjects) {
      values[subject].push(await measure(subject));
    }
  }
  return values;
}

/** The medians of today's build and of the release, their ratio, and the runs behind them. */
export async function againstRelease(runs, measure) {
  const values = await turnAbout(["snake", "release"], runs, async (subject) =>
    round(await measure(subject)),
  );
  const [snake, release] = [median(values.snake), median(values.release)];
  return { snake, release, ratio: round(snake / release), runs: values };
}
