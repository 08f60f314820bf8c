// Long use: many games, and very long ones.

import { median, round } from "./harness.js";
import * as probes from "./probes.js";

export async function footprint({ page, session, metrics }) {
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { Nodes, JSEventListeners } = await metrics();
  const { wasmKb, length } = await page.evaluate(() => ({
    wasmKb: wasmMemory.buffer.byteLength / 1024,
    length: document.querySelectorAll(".segment").length,
  }));
  return `${Nodes} nodes, ${JSEventListeners} listeners, ${wasmKb} KB of wasm, length ${length}`;
}

export async function memory({ withPage }) {
  const before = [probes.skipWaiting, probes.exposeWasmMemory];
  const results = {};
  const many = (what, repeat) => async (tools) => {
    // The probes press without waiting, so the later parts must have come.
    await tools.page.waitForLoadState("networkidle");
    for (let count = 50; count <= 200; count += 50) {
      await tools.page.evaluate(repeat, 50);
      results[`after_${count}_${what}`] = await footprint(tools);
    }
  };
  const longGame = async (tools) => {
    // Painting would make this take many minutes, and changes none of the counts.
    await tools.page.evaluate(() => document.body.style.setProperty("display", "none"));
    await tools.page.evaluate(probes.drive, "spiral");
    for (let steps = 12_500; steps <= 50_000; steps += 12_500) {
      await tools.untilStep(steps);
      results[`after_${steps}_steps`] = await footprint(tools);
    }
  };
  await withPage("snake", "?size=10&speed=50&foods=9", many("games", probes.playGames), { before });
  await withPage("snake", "", many("boards", probes.changeBoards), { before });
  await withPage("snake", "?size=64&walls=off&speed=50&seed=1", longGame, { before });
  return results;
}

export async function watch({ withPage }) {
  const fill = (size) =>
    withPage("snake", `?size=${size}&player=autopilot&seed=1`, async ({ page }) => {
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
  const seeks = await withPage("snake", replay, async ({ page }) => {
    await page.click("[data-action=pause]");
    const times = [];
    for (const part of [0.99, 0.1, 0.8, 0.3, 0.95, 0.5, 0.7]) {
      times.push(await page.evaluate(probes.timeSeek, Math.round(steps * part)));
    }
    return times;
  });
  const [median_seek_ms, worst_seek_ms] = [median(seeks), Math.max(...seeks)].map(Math.round);
  return { seconds_to_fill_30x30: seconds, replay_steps: steps, median_seek_ms, worst_seek_ms };
}
