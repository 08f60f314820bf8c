// A player who has one build comes back to another.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "../support/game.js";
import { release } from "../support/site.js";

test.use({ serviceWorkers: "allow" });

test.beforeEach(({ game }) => {
  // An earlier release has other parts, or none.
  game.awaitsParts = false;
});

const FOLDER = /snake-\w+_files/;
const folderOf = (files) => String(files.get("index.html")).match(FOLDER)[0];
const shownFolder = async (page) => (await page.content()).match(FOLDER)?.[0];
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** Its real worker, with the least of a site that this will keep. `scripts/test-updates` has all of it. */
function earlierRelease(commit, version) {
  if (process.env.RELEASES) return release(pathToFileURL(`${process.env.RELEASES}/release-${commit}/`));
  const script = 'navigator.serviceWorker.register("sw.js")';
  const page = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'self'">
    <script src="./boot-0123456789abcdef.js"></script><div id="board">${commit}</div>`;
  return new Map([
    ["index.html", page],
    ["boot-0123456789abcdef.js", script],
    ["sw.js", fixture(`${version}/sw.js`)],
    ["release.json", JSON.stringify({ id: commit, files: { "boot-0123456789abcdef.js": script.length } })],
  ]);
}

async function install(game) {
  await game.open();
  await game.page.evaluate(() => navigator.serviceWorker.ready);
}

/** A browser looks for a new worker soon after each visit. This waits until it has. */
async function untilWorkerIsUpdated(page) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const newestState = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return (installing ?? waiting ?? active).state;
  };
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await expect(async () => {
    const state = await page.evaluate(newestState);
    // The new one waits for the old to go idle, which a debugger prevents.
    if (state === "installed") await devtools.send("ServiceWorker.stopAllWorkers");
    expect(state).toBe("activated");
  }).toPass({ timeout: 10_000 });
}

/** Goes through every part of the wasm, and both languages. */
async function expectAllToWork(game, files) {
  await game.open("?size=12&speed=step");
  expect(await shownFolder(game.page)).toBe(folderOf(files));
  await game.press("ArrowUp");
  await game.crashBySteps();
  await game.open(await game.replayLink());
  await expect(game.button("rate")).toBeVisible();
  await game.openMenu();
  await game.click("settings");
  for (const language of ["zh-Hans", "en"]) {
    await game.choose("language", language);
    await expect(game.page.locator("html")).toHaveAttribute("lang", language);
  }
  await game.open("?edit");
  await expect(game.button("map-text")).toBeVisible();
}

for (const [commit, version] of [
  ["3b3a1d9", "v1"],
  ["461bd90", "v2"],
]) {
  test(`a player of ${commit} keeps it offline, gets this one online, and then has that offline`, async ({
    game,
    site,
    page,
  }) => {
    const today = site.files;
    site.files = earlierRelease(commit, version);
    await install(game);
    await page.evaluate(
      (text) => localStorage.setItem("snake.profile", text),
      fixture(`${version}/profile.json`),
    );

    [site.files, site.isDown] = [today, true];
    await game.open();
    expect(await shownFolder(page)).toBeUndefined();

    site.isDown = false;
    await game.open();
    expect(await shownFolder(page)).toBe(folderOf(today));
    await game.openMenu();
    await game.click("records");
    await expect(page.locator("#bests li").first()).toBeVisible();
    await untilWorkerIsUpdated(page);

    site.isDown = true;
    await expectAllToWork(game, today);
  });
}

test("the same source, built without Binaryen, has other addresses and replaces it whole", async ({
  game,
  site,
}) => {
  // scripts/test builds it.
  const builds = [site.files, release(new URL("../../target/unoptimised/", import.meta.url))];
  const differing = [...builds[0]].filter(([name, bytes]) => builds[1].get(name)?.equals(bytes) === false);
  expect(differing.map(([name]) => name).sort()).toEqual(["index.html", "release.json"]);

  await install(game);
  for (const files of builds.toReversed()) {
    [site.files, site.isDown] = [files, false];
    await expect.poll(() => game.open().then(() => shownFolder(game.page))).toBe(folderOf(files));
    site.isDown = true;
    await expectAllToWork(game, files);
  }
});

test("a page that stays open has all its parts after its release has gone", async ({ game, site, page }) => {
  await install(game);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  site.files = new Map();
  await game.openMenu("Settings");
  await game.choose("language", "zh-Hans");
  await expect(page).toHaveTitle("贪吃蛇");
});
