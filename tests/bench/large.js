// A player with years of records, or one very long game.

import { exportOfDailies, profileOfDailies, VERY_LONG_GAME } from "../support/profiles.js";
import { median, round, turnAbout } from "./harness.js";
import * as probes from "./probes.js";

const [FEW, MANY] = [30, 7300];
const SUBJECTS = ["snake", "release"];

const storing = (key, text) => ({ content: `localStorage.setItem("${key}", ${JSON.stringify(text)})` });
const withDailies = (count) => storing("snake.profile", profileOfDailies(count));

/** For each build, the median of each figure that `measure` returns. */
async function medians({ runs }, measure) {
  const values = await turnAbout(SUBJECTS, runs, measure);
  const ofRuns = (all) =>
    Object.keys(all[0]).map((name) => [name, round(median(all.map((one) => one[name])))]);
  return Object.fromEntries(
    SUBJECTS.map((subject) => [subject, Object.fromEntries(ofRuns(values[subject]))]),
  );
}

export function records({ withPage }, effort) {
  const timeOpening = ({ page }) => page.evaluate(probes.timeRecords);
  return medians(effort, async (subject) => {
    const few = await withPage(subject, "", timeOpening, { before: [withDailies(FEW)] });
    const many = await withPage(subject, "", timeOpening, { before: [withDailies(MANY)] });
    return { ms_with_few: few, ms_with_many: many, ratio: many / few };
  });
}

export function best({ withPage }, effort) {
  const link = "?size=40&walls=off&speed=50&foods=9&peaceful=on";
  const eat = ({ page }) => page.evaluate(probes.timeMeals, 25);
  const options = { before: [withDailies(MANY), probes.timeTimeouts] };
  return medians(effort, async (subject) => {
    const { plain, meal } = await withPage(subject, link, eat, options);
    // A chosen seed sets no best.
    const other = (await withPage(subject, `${link}&seed=1`, eat, options)).meal;
    return {
      ms_best: meal,
      ms_other_meal: other,
      ms_plain: plain,
      to_meal: meal / other,
      to_plain: meal / plain,
    };
  });
}

export function importing({ withPage }, effort) {
  const timeImport = (subject, count) =>
    withPage(subject, "", ({ page }) => page.evaluate(probes.timeImport, exportOfDailies(count)));
  return medians(effort, async (subject) => {
    const [quarter, all] = [await timeImport(subject, MANY / 4), await timeImport(subject, MANY)];
    return { ms_for_a_quarter: quarter, ms_for_all: all, ratio: all / quarter };
  });
}

export function restore({ withPage }, effort) {
  const measure = async ({ page }) => {
    await page.waitForSelector('#board[data-step="3000000"]', { timeout: 120_000 });
    return page.evaluate(async () => {
      const ms_until_shown = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 100));
      return { ms_until_shown, longest_task_ms: Math.max(0, ...longTasks) };
    });
  };
  const before = [storing("snake.game", VERY_LONG_GAME), probes.noteLongTasks];
  return medians(effort, (subject) => withPage(subject, "", measure, { before }));
}
