import { expect, Game, test } from "../support/game.js";
import { serve } from "../support/site.js";

test.use({ serviceWorkers: "allow" });

const STAMP = /<template id="release">.*?<\/template>/;
const HTML = { "Content-Type": "text/html" };
const MAINTENANCE = '<!doctype html><link rel="icon" href="icon.svg"><h1>Back soon</h1>';

function edit(files, name, change) {
  return files.has(name) ? new Map(files).set(name, change(String(files.get(name)))) : files;
}

/** The same site as another release: a new id, a new name for each hashed file, and a mark on the page. */
function nextRelease(files, mark) {
  const rename = (text) => text.replace(/\b([0-9a-f]{4})([0-9a-f]{4,})(?![a-z])/g, `$1e${mark}$2`);
  const renamed = new Map([...files].map(([name, bytes]) => [rename(name), bytes]));
  return edit(edit(renamed, "release.json", rename), "index.html", (page) =>
    rename(page).replace(/<body[^>]*>/, `<body id="v${mark}">`),
  );
}

async function install(game, link) {
  await game.open(link);
  await game.page.evaluate(() => navigator.serviceWorker.ready);
}

const releaseOf = (page) => page.evaluate(() => document.body.id);
const hashedNames = (files) => [...files.keys()].filter((name) => /-[0-9a-f]{8,}/.test(name));

function cachedNames(page) {
  return page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url.slice(new URL(".", location).href.length));
  });
}

async function expectToPlay(game, release, link) {
  await game.open(link);
  expect(await releaseOf(game.page)).toBe(release);
  await game.expect({ state: "ready" });
}

async function expectToPlayOffline(game, release, link) {
  game.site.isDown = true;
  await expectToPlay(game, release, link);
  game.site.isDown = false;
}

test("the list names every file that play needs, with its size", ({ site }) => {
  const unlisted = ["index.html", "release.json", "sw.js", "preview.png"];
  const others = [...site.files].filter(([name]) => !unlisted.includes(name));
  expect(JSON.parse(site.files.get("release.json")).files).toEqual(
    Object.fromEntries(others.map(([name, bytes]) => [name, bytes.length])),
  );
});

test("after one visit, any link starts with no network", async ({ game, site }) => {
  await install(game);
  site.isDown = true;
  await game.open("?size=12");
  await game.move("up");
  await game.expect({ cols: 12, step: 1 });
});

test("the browser finds it installable", async ({ game, page, context }) => {
  await install(game);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src } of icons) expect(game.site.files.has(src)).toBe(true);
});

test("a new release arrives whole on the next visit, and never in mid-game", async ({ game, site, page }) => {
  await install(game);
  await game.open("?speed=100");
  await game.move("up");
  site.files = nextRelease(site.files, 2);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await game.move("left");
  expect(await releaseOf(page)).toBe("");

  await game.reload();
  expect(await releaseOf(page)).toBe("v2");
  await game.expect({ step: 2, state: "paused" });
  site.isDown = true;
  await game.reload();
  expect(await releaseOf(page)).toBe("v2");
});

const without = (ending) => (next) => new Map([...next].filter(([name]) => !name.endsWith(ending)));
const withOld = (name) => (next, old) => new Map([...old, ...next, [name, old.get(name)]]);
const cutShort = (ending) => (next) =>
  new Map([...next].map(([name, bytes]) => [name, name.endsWith(ending) ? bytes.slice(0, 200) : bytes]));

for (const [what, spoil] of Object.entries({
  "no wasm": without(".wasm"),
  "no list": without(".json"),
  "the old list": withOld("release.json"),
  "the old page": withOld("index.html"),
  "part of its wasm": cutShort(".wasm"),
  "part of its scripts": cutShort(".js"),
  "part of its page": (next) => edit(next, "index.html", (page) => page.slice(0, -1000)),
})) {
  test(`a release uploaded with ${what} is passed over until it is whole`, async ({ game, site }) => {
    await install(game);
    const next = nextRelease(site.files, 2);
    site.files = spoil(next, site.files);
    await expectToPlay(game, "");
    await expectToPlayOffline(game, "");
    site.files = next;
    await expectToPlay(game, "v2");
  });
}

test("a missing file that the host answers with the home page is not kept", async ({ game, site }) => {
  await install(game);
  site.files = nextRelease(site.files, 2);
  site.intercept = (path, response) =>
    path.includes("/boot-") && response.writeHead(200, HTML).end(site.files.get("index.html"));
  await expectToPlay(game, "");
});

test("on a slow network the cached release starts, and the new one next time", async ({ game, site }) => {
  await install(game);
  site.files = nextRelease(site.files, 2);
  const held = [];
  site.intercept = (path, response) =>
    path.endsWith("_bg.wasm") && held.push(() => response.end(site.files.get(path)));
  await expectToPlay(game, "");
  expect(held).toHaveLength(1);
  for (const answer of held) answer();
  const cachedPage = () => game.page.evaluate(async () => (await caches.match("./")).text());
  await expect.poll(cachedPage).toContain('<body id="v2">');
  await expectToPlayOffline(game, "v2");
});

test("the cache holds this release and the one before, and no older", async ({ game, site, page }) => {
  await install(game);
  const releases = [site.files, nextRelease(site.files, 2), nextRelease(site.files, 3)];
  for (const files of [releases[1], releases[2], releases[2]]) {
    site.files = files;
    await game.reload();
  }
  const kept = (await cachedNames(page)).filter((name) => /-[0-9a-f]{8,}/.test(name));
  expect(kept.sort()).toEqual(releases.slice(1).flatMap(hashedNames).sort());
});

test("the worker stands down when the address turns into a development server", async ({
  game,
  site,
  page,
}) => {
  await install(game);
  site.files = edit(site.files, "index.html", (html) =>
    html
      .replace(/<meta http-equiv[^>]*>/, "")
      .replace(STAMP, "")
      .replace("<body", '<body id="development"'),
  ).set("release.json", '{"development": true}');
  await game.reload();
  expect(await releaseOf(page)).toBe("development");
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

for (const [where, isClosed] of Object.entries({
  everywhere: () => true,
  "for the page": (path) => ["", "index.html"].includes(path),
})) {
  for (const status of [200, 404, 503]) {
    test(`the game outlasts maintenance with status ${status} ${where}`, async ({ game, site }) => {
      await install(game);
      site.intercept = (path, response) =>
        isClosed(path) && response.writeHead(status, HTML).end(MAINTENANCE);
      await expectToPlay(game, "");
      await expectToPlayOffline(game, "");
      site.intercept = () => false;
      site.files = nextRelease(site.files, 2);
      await expectToPlay(game, "v2");
    });
  }
}

for (const [host, link, other, status] of [
  ["serves only index.html", "index.html", "", 404],
  ["lists the folder's files", "index.html", "", 200],
  ["serves only the folder", "", "index.html", 404],
  ["redirects index.html to the folder", "index.html", "index.html", 308],
]) {
  test(`offline play and updates work where the host ${host}`, async ({ game, site }) => {
    const listing = () => [...site.files.keys()].map((name) => `<a href="${name}">${name}</a>`).join("");
    site.intercept = (path, response) =>
      path === other && response.writeHead(status, { ...HTML, Location: site.url }).end(listing());
    await install(game, link);
    await expectToPlayOffline(game, "", link);
    site.files = nextRelease(site.files, 2);
    await expectToPlay(game, "v2", link);
    await expectToPlayOffline(game, "v2", other);
  });
}

// These make their own `Game`, as the fixture's fails on any foreign request or policy violation.
for (const place of ["<meta charset", "</body>"]) {
  test(`offline play and updates work where the host adds a script at ${place}`, async ({ page, site }) => {
    const other = await serve(new Map([["count.js", "window.counted = true"]]));
    const added = `<script src="${other.url}count.js"></script><a href="/terms" hidden></a>`;
    const inject = (files) => edit(files, "index.html", (html) => html.replace(place, added + place));
    const game = new Game(page, site);
    const [first, next] = [site.files, nextRelease(site.files, 2)].map(inject);
    const viaWorker = [];
    page.on("response", (response) => response.fromServiceWorker() && viaWorker.push(response.url()));

    site.files = first;
    await install(game);
    await expectToPlayOffline(game, "");
    site.files = next;
    await expectToPlay(game, "v2");
    await expectToPlayOffline(game, "v2");
    // The policy governs only what comes after it.
    expect(await page.evaluate(() => window.counted === true)).toBe(place === "<meta charset");
    expect(new Set(viaWorker.map((url) => new URL(url).host))).toEqual(new Set([new URL(site.url).host]));
    other.close();
  });
}
