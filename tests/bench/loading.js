// What a first visit costs.

import lighthouse from "lighthouse";
import { download } from "../support/cost.js";
import { PLAIN } from "../support/frozen.js";
import { againstRelease, PHONE, round } from "./harness.js";
import * as probes from "./probes.js";

/** 1.6 Mbit/s. */
const BYTES_A_SECOND = 200_000;

export function size({ builds }) {
  const total = (sizes) => [...sizes.values()].reduce((sum, size) => sum + size);
  const sizes = download(builds.snake);
  return { ...Object.fromEntries(sizes), total: total(sizes), release: total(download(builds.release)) };
}

async function slowDown(session) {
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

export function steer({ withPage }, effort) {
  const msUntilSteered = ({ page }) => page.evaluate(() => steered);
  return againstRelease(effort.runs, (subject) =>
    withPage(subject, "", msUntilSteered, {
      options: PHONE,
      before: [probes.steerAtOnce],
      prepare: slowDown,
    }),
  );
}

export function link({ withPage }, effort) {
  const msUntilShown = ({ page }) => page.evaluate(() => replayShown);
  const setting = { options: PHONE, before: [probes.awaitReplay], prepare: slowDown };
  return againstRelease(effort.runs, (subject) =>
    withPage(subject, `#replay=${PLAIN.code}`, msUntilShown, setting),
  );
}

export async function startup({ sites, port }) {
  const { lhr } = await lighthouse(sites.snake.url, { port, logLevel: "error" });
  const scores = Object.values(lhr.categories).map(({ id, score }) => [id, Math.round(score * 100)]);
  const audits = ["first-contentful-paint", "interactive", "total-blocking-time", "cumulative-layout-shift"];
  return Object.fromEntries([...scores, ...audits.map((id) => [id, round(lhr.audits[id].numericValue, 4)])]);
}
