// Hundreds of waiting games and maps, against a few.

import { manyGames, manyMaps } from "../support/profiles.js";
import { median, round, turnAbout } from "./harness.js";
import * as probes from "./probes.js";

async function compare({ runs }, counts, measure) {
  const values = await turnAbout(counts, runs, measure);
  const [few, many] = counts.map((count) => round(median(values[count])));
  return { [`ms_with_${counts[0]}`]: few, [`ms_with_${counts[1]}`]: many, ratio: round(many / few) };
}

/** Until a key starts a game, on a second visit. */
export function waiting({ withPage }, effort) {
  const measure = async ({ page }) => {
    await page.evaluate(() => window.steered);
    // The first visit has moved the games' records into the profile.
    await page.keyboard.press("Escape");
    await page.reload();
    return page.evaluate(() => window.steered);
  };
  return compare(effort, [0, 500], (count) =>
    withPage("snake", "?size=15", measure, { stored: manyGames(count), before: [probes.steerAtOnce] }),
  );
}

export async function lists({ withPage }, effort) {
  const time = (link, action, stored) => {
    const press = async ({ page }) => (await page.evaluate(probes.timePress, { action })).painted;
    return withPage("snake", link, press, { stored });
  };
  return {
    games: await compare(effort, [50, 500], (count) => time("", "menu", manyGames(count))),
    maps: await compare(effort, [50, 500], (count) => time("?edit", "maps", manyMaps(count, 15))),
  };
}
