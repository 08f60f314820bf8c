import { expect, test } from "../support/game.js";

test.use({ serviceWorkers: "allow" });

/** The same site as another release: every hashed file has a new name, and the page a mark. */
function nextRelease(files, mark) {
  const rename = (text) =>
    text.replace(/-[0-9a-f]{8,}(?=[._])/g, (hash) => `${hash.slice(0, -1)}${mark}${mark}`);
  const next = new Map([...files].map(([name, bytes]) => [rename(name), bytes]));
  return next.set(
    "index.html",
    rename(String(files.get("index.html"))).replace("<body", `<body id="v${mark}"`),
  );
}

async function install(game) {
  await game.open();
  await game.page.evaluate(() => navigator.serviceWorker.ready);
}

const releaseOf = (page) => page.evaluate(() => document.body.id);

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

test("a half-uploaded release is passed over", async ({ game, site, page }) => {
  await install(game);
  site.files = new Map([...nextRelease(site.files, 2)].filter(([name]) => !name.endsWith(".wasm")));
  await game.reload();
  expect(await releaseOf(page)).toBe("");
  await game.move("up");
});

test("the worker stands down when the address turns into a development server", async ({
  game,
  site,
  page,
}) => {
  await install(game);
  const development = String(site.files.get("index.html")).replace(/<meta http-equiv[^>]*>/, "");
  site.files.set("index.html", development.replace("<body", '<body id="development"'));
  await game.reload();
  expect(await releaseOf(page)).toBe("development");
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
