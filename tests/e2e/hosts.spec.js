// Hosts and browsers that are not quite as expected, and what a release gives away.

import { homedir } from "node:os";
import { PLAIN } from "../support/frozen.js";
import { expect, Game, test } from "../support/game.js";

test.use({ reducedMotion: "reduce" });

test("a host that serves the folder without its last slash", async ({ page, site }) => {
  const bare = site.url.slice(0, -1);
  site.intercept = (_, response) =>
    new URL(response.req.url, bare).pathname === new URL(bare).pathname &&
    response.writeHead(200, { "Content-Type": "text/html" }).end(site.files.get("index.html"));
  const game = new Game(page, site);
  await page.goto(`${bare}?size=12`);
  await game.untilDrawn();
  await game.expect({ cols: 12, state: "ready" });
  await expect(page.locator(".app")).toHaveCSS("display", "grid");
  expect(page.url()).toBe(`${site.url}?size=12`);
  await game.playMode("arcade");
  await game.expect({ cols: 20 });
});

test("a page with none of its files says so", async ({ page, site }) => {
  site.files = new Map([["index.html", site.files.get("index.html")]]);
  await page.goto(site.url);
  await expect(page.getByText("Snake could not load")).toBeVisible();
});

test("a host that does not know the type of wasm", async ({ game, site }) => {
  site.intercept = (path, response) =>
    path.endsWith(".wasm") &&
    response.writeHead(200, { "Content-Type": "application/octet-stream" }).end(site.files.get(path));
  await game.open(`#replay=${PLAIN.code}`);
  await expect(game.button("rate")).toBeVisible();
});

test("a browser without @property, such as Firefox before 128, lays all out the same", async ({
  game,
  site,
  page,
}) => {
  const boxes = async () => {
    await game.open("?size=15&seed=1&portals=on&length=8");
    const all = await page.locator("#board, .segment, .food, .portal, .card").all();
    return Promise.all(all.map((one) => one.boundingBox()));
  };
  const expected = await boxes();
  const sheet = [...site.files.keys()].find((name) => name.endsWith("/style.css"));
  const older = String(site.files.get(sheet)).replace(/@property[^}]*\}/g, "");
  expect(older.length).toBeLessThan(String(site.files.get(sheet)).length);
  site.files = new Map(site.files).set(sheet, older);
  expect(await boxes()).toEqual(expected);
});

test("no file holds the builder's home folder", ({ site }) => {
  const leaking = [...site.files].filter(([, bytes]) => bytes.includes(`${homedir()}/`));
  expect(leaking.map(([name]) => name)).toEqual([]);
});
