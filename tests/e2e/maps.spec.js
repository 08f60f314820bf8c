// Nothing that a player does in the editor costs them a drawing.

import { mapCode } from "../support/codes.js";
import { expect, test } from "../support/game.js";
import { manyGames, manyMaps } from "../support/profiles.js";

const MAP = "........\n.>...*..\n...##..1\n1..##...";

async function drawWall(game, x) {
  const cell = (await game.board.boundingBox()).width / (await game.look()).cols;
  await game.board.click({ position: { x: (x + 0.5) * cell, y: cell / 2 } });
}

async function type(game, text) {
  await game.click("map-text");
  await game.page.locator("#map-text").fill(text);
}

test("a map that was played and changed reopens at its latest drawing, as one row", async ({
  game,
  page,
}) => {
  await game.open("?edit");
  await drawWall(game, 1);
  await game.click("play");
  const link = new URL(page.url()).hash;
  await game.move("down");
  await game.click("edit");
  await drawWall(game, 2);
  await game.open();
  await game.expect({ state: "ready", walls: [] });
  await game.open(link);
  await game.click("edit");
  await game.expect({ walls: ["1,0", "2,0"] });
  await game.click("maps");
  await expect(page.locator("#my-maps li")).toHaveText([/^Unnamed map15×15\s10 Mar 2027/]);
  await expect(page.locator("#my-maps .walls")).toHaveAttribute("d", "M1 0h0L2 0");
});

test("a friend's map stays as it came; any map can be duplicated, deleted and brought back", async ({
  game,
  page,
}) => {
  await game.open("?edit");
  await page.getByLabel("Name", { exact: true }).fill("Ana's");
  const link = await game.shareLink();
  await game.store({});
  await game.open(link);
  await game.click("edit");
  await drawWall(game, 1);
  await game.click("maps");
  await game.click("duplicate");
  const rows = page.locator("#my-maps li");
  const names = [/^Ana's \(2\)15×15\s10/, /^Ana's15×15\s10/, /^Ana's15×15 · From a link/];
  await expect(rows).toHaveText(names);
  await rows.nth(0).getByRole("button", { name: "Delete" }).dblclick();
  await rows.nth(1).getByRole("button", { name: "Delete" }).dblclick();
  await rows.nth(1).getByRole("button", { name: "Undo" }).click();
  await game.reload();
  await game.click("maps");
  await expect(rows).toHaveText(names.slice(1));
  await rows.last().getByRole("button", { name: "Edit" }).click();
  await game.expect({ walls: [] });
});

for (const [way, leave] of Object.entries({
  Play: (game) => game.click("play"),
  Rules: (game) => game.click("rules"),
  Escape: (game) => game.press("Escape"),
})) {
  test(`${way} takes a typed map along, and keeps one that has a fault`, async ({ game, page }) => {
    await game.open("?edit");
    await type(game, `${MAP}.`);
    await leave(game);
    await game.reload();
    await expect(page.locator("#map-text")).toHaveValue(`${MAP}.`);
    await page.locator("#map-text").fill(MAP);
    await leave(game);
    await game.expect({ cols: 8, foods: ["5,1"] });
  });
}

test("the Escape that ends an input method's word leaves the text open", async ({ game, page }) => {
  await game.open("?edit");
  await type(game, "..>");
  await page.locator("#map-text").dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await expect(page.locator("#map-text")).toHaveValue("..>");
  await game.click("map-discard");
  await expect(page.locator("#map-text")).toHaveValue(/^\.{15}\n/);
});

test("a side is taken as it was typed, or refused with its limits", async ({ game, page }) => {
  await game.open("?edit");
  await game.click("rules");
  for (const [typed, cols] of [
    [" 20 ", 20],
    ["１２", 12],
    ["2", 12],
  ]) {
    await page.locator("input[name=cols]").fill(typed);
    await game.press("Enter");
    await game.expect({ cols });
  }
  await expect(game.alert).toHaveText("“Columns” must be a whole number from 4 to 64.");
});

test("a map with 4,000 foods is drawn whole and plays, but in the dark is refused by its limit", async ({
  game,
}) => {
  await game.open(`#map=${mapCode({ size: 64 }, () => "*")}`);
  await expect(game.board.locator(".food")).toHaveCount(63 * 64);
  await game.move("down");
  await expect(game.board.locator(".food")).toHaveCount(63 * 64 - 1);
  await game.open("#map=11000017JAAICC2F1BDf-ABABAkgA-507dc4cb3");
  await expect(game.alert).toContainText("at most 256 placed foods");
});

test("a map that dead ends make unwinnable says so, in the editor and on its card", async ({ game }) => {
  await game.open("?edit");
  await type(game, "*#  #*\n #  # \n   >  \n   *  ");
  await game.click("map-apply");
  await expect(game.alert).toContainText("cannot be won");
  await game.open((await game.shareLink()).replaceAll("_", "\\_"));
  await expect(game.card).toContainText("at most 2 of its 3 foods");
});

test("500 maps and 500 games open twenty rows at a time", async ({ game, page }) => {
  await game.store({ ...manyMaps(500, 15), ...manyGames(500) });
  await game.open("?edit");
  await game.click("maps");
  await expect(page.locator("#my-maps .thumbnail svg")).toHaveCount(20);
  await game.click("leave");
  await game.openMenu();
  await game.click("more");
  await expect(page.locator("#unfinished .thumbnail svg")).toHaveCount(120);
});
