import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "../support/game.js";
import { dailyRecords } from "../support/profiles.js";

const QUICK = "?size=10&speed=50";

async function download(game, action) {
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.click(action)]);
  return readFileSync(await file.path(), "utf8");
}

async function upload(game, content) {
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.click("import")]);
  await chooser.setFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function exportAfterScoring(game, score) {
  await game.open(QUICK);
  await game.eatUntil(score);
  await game.openMenu("Records");
  const text = await download(game, "export");
  await game.page.evaluate(() => localStorage.clear());
  await game.open(QUICK);
  return text;
}

test("an export brings records and replays back, even through an editor", async ({ game, page }) => {
  const text = await exportAfterScoring(game, 2);
  const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n")}\r\n`;
  await game.openMenu("Records");
  for (const content of [Buffer.from(edited, "utf16le"), edited, text]) {
    await upload(game, content);
    await expect(game.menu.getByRole("status")).toContainText("Imported");
    await expect(page.locator("#bests b")).toHaveText(["2"]);
  }
  await game.click("watch");
  await game.wait(20_000);
  await game.expect({ score: 2 });
});

test("an import keeps the better score", async ({ game, page }) => {
  const text = await exportAfterScoring(game, 1);
  await game.eatUntil(3);
  await game.openMenu("Records");
  await upload(game, text);
  await expect(game.menu.getByRole("status")).toContainText("Imported");
  await expect(page.locator("#bests b")).toHaveText(["3"]);
});

test("a file with a damaged entry brings the rest, and its unfinished game resumes", async ({ game }) => {
  const text = await exportAfterScoring(game, 2);
  await game.openMenu("Records");
  await upload(game, text.replace("size=10x10", "size=<b>"));
  const status = game.menu.getByRole("status");
  await expect(status).toContainText("Unfinished games: 1");
  await expect(status).toContainText("Entry 1 of that export has a setup that cannot be read.");
  await game.open();
  await game.expect({ score: 2, state: "paused" });
});

test("a file with a map's link opens that map", async ({ game }) => {
  await game.open("?edit");
  await game.board.click({ position: { x: 5, y: 5 } });
  const link = await game.replayLink();
  await game.store({});
  await game.open();
  await game.openMenu("Records");
  await upload(game, `https://example.com/${link}\r\n`);
  await expect(game.button("map-text")).toBeVisible();
  await game.expect({ walls: ["0,0"] });
});

test("a wrong file is named for what it is, and changes nothing", async ({ game, page }) => {
  const text = await exportAfterScoring(game, 1);
  await game.openMenu("Records");
  for (const [content, cause] of [
    ["", /empty/],
    [text.slice(0, -9), /cut short/],
    ['{"name":"package"}', /not a Snake export/],
    [text.replace(/"version": ?3/, '"version":4'), /newer version/],
    [" ".repeat(25_000_001), /limit is 25 MB/],
  ]) {
    await upload(game, content);
    await expect(game.alert).toHaveText(cause);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the confirmation is in view, in the language that the file brings", async ({ game }) => {
    const file = JSON.parse(await exportAfterScoring(game, 1));
    const records = dailyRecords(30).map((record) => ({ ...record, games: { 0: record.games } }));
    Object.assign(file.data.profile, { records }).preferences.language = "zh-Hans";
    await game.openMenu("Records");
    await upload(game, JSON.stringify(file));
    await expect(game.menu.locator(".confirmation[role=status]")).toContainText("导入成功");
    await expect(game.menu.locator(".confirmation[role=status]")).toContainText(
      "The file has changed the language",
    );
    await expect(game.menu.locator(".month b")).toHaveText("2027年3月");
    await expect(game.menu.locator(".confirmation[role=status]")).toBeInViewport({ ratio: 1 });
  });
});

test("an import that storage has no room for says so, and changes nothing", async ({ game, page }) => {
  const text = await exportAfterScoring(game, 1);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await game.openMenu("Records");
  await upload(game, text);
  await expect(game.alert).toContainText("that file cannot be kept. Nothing was changed.");
  await expect(game.menu).not.toContainText("Imported");
  await expect(page.locator("#bests li")).toHaveCount(0);
});

test("an export says when it leaves out what cannot be read", async ({ game }) => {
  await game.store({ "snake.profile": "oops" });
  await game.open();
  await game.openMenu("Records");
  await download(game, "export");
  await expect(game.alert).toContainText("This export is not complete");
});

test("a long game is also offered as a file, which the menu opens", async ({ game }) => {
  await game.open("?size=20&player=autopilot&seed=1");
  for (const action of ["rate", "rate", "rate", "pause"]) await game.click(action);
  await game.wait(30_000);
  await game.expect({ state: "won" });
  const { step } = await game.look();
  expect((await game.shareLink()).length).toBeGreaterThan(2000);
  const text = await download(game, "save-replay");

  await game.open();
  await game.openMenu("Records");
  await upload(game, text);
  await expect(game.menu).toBeHidden();
  await game.page.locator("#seek").fill(String(step));
  await game.wait(100);
  await game.expect({ state: "won", score: 397 });
});
