// The map editor, and the links that it gives.

import { boxesOf } from "../support/boxes.js";
import { fingersOn } from "../support/fingers.js";
import { expect, PHONE, test } from "../support/game.js";

const MAP = "........\n.>...*..\n...##..1\n1..##...";

async function pointAt(game, x, y) {
  const [box, { cols }] = [await game.board.boundingBox(), await game.look()];
  return { x: box.x + ((x + 0.5) * box.width) / cols, y: box.y + ((y + 0.5) * box.width) / cols };
}

async function apply(game, text) {
  if (!(await game.page.locator("#map-text").count())) await game.click("map-text");
  await game.page.locator("#map-text").fill(text);
  await game.click("map-apply");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a thumb draws, mirrors and undoes, and a game leads back to the drawing", async ({ game, page }) => {
    await game.open();
    await game.openPage("modes", "editor");
    await game.click("mirror");
    const finger = await fingersOn(page);
    await finger.down(await pointAt(game, 1, 1));
    await finger.moveTo(await pointAt(game, 1, 3));
    await finger.lift();
    const walls = ["1,1", "1,2", "1,3", "13,1", "13,2", "13,3"];
    await game.expect({ walls, snake: ["1,7", "2,7", "3,7"] });
    for (const box of await boxesOf(page, ".editor button")) {
      expect([box.width >= 44, box.height >= 40, box.bottom <= 640]).toEqual([true, true, true]);
    }
    await game.click("play");
    await game.move("down");
    await game.expect({ walls, state: "running" });
    await game.click("edit");
    await game.click("undo");
    await game.expect({ walls: [] });
    await game.click("redo");
    await game.reload();
    await game.expect({ walls });
    await page.goBack();
    await expect(game.button("menu")).toBeVisible();
  });

  test("the mirror shows its line, and leaves the snake as it looked", async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.open("?edit");
    const pictureOf = async (x, y) => {
      const centre = await pointAt(game, x, y);
      return page.screenshot({ clip: { x: centre.x - 6, y: centre.y - 6, width: 12, height: 12 } });
    };
    const [body, middle] = [await pictureOf(2, 7), await pictureOf(7, 2)];
    await game.click("mirror");
    expect(body.equals(await pictureOf(2, 7))).toBe(true);
    expect(middle.equals(await pictureOf(7, 2))).toBe(false);
  });

  test("a large map zooms, moves, and takes a touch on the right cell", async ({ game, page }) => {
    await game.open("?edit");
    await apply(game, `..>${".".repeat(61)}${`\n${".".repeat(64)}`.repeat(63)}`);
    await game.click("map-text");
    for (const _ of [2, 4, 8]) await game.click("zoom");
    expect((await game.board.boundingBox()).width / 64).toBeGreaterThan(30);
    await game.click("hand");
    const finger = await fingersOn(page);
    await finger.down({ x: 300, y: 300 });
    await finger.moveTo({ x: 60, y: 100 });
    await finger.lift();
    await game.click("wall");
    await finger.down(await pointAt(game, 10, 8));
    await finger.lift();
    await game.expect({ walls: ["10,8"] });
  });
});

test("the keyboard alone draws a map, is shown its fault, and plays it", async ({ game, page }) => {
  await game.open("?edit");
  await game.press("Tab", "Tab", "Tab", "Tab", "Tab");
  await expect(game.board).toBeFocused();
  await game.press("ArrowUp");
  await page.keyboard.down("Shift");
  await game.press("ArrowRight", "ArrowRight");
  await page.keyboard.up("Shift");
  await game.press("ArrowUp", "5", "Space");
  await expect(game.alert).toHaveText("Row 6, column 6: this portal has no other end.");
  await expect(page.locator("#board .fault")).toHaveAttribute("data-y", "5");
  await game.press("p", "Control+z", "3", "Enter", "p");
  await game.press("ArrowRight");
  await game.expect({ state: "running", walls: ["3,6", "4,6", "5,6"], foods: ["5,5"], portals: [] });
});

test("a text is applied as it was pasted, or refused with its place and nothing lost", async ({
  game,
  page,
}) => {
  await game.open("?edit");
  await apply(game, `\n  ${MAP.replaceAll("\n", "\r\n  ")}\n\n`);
  const drawn = { cols: 8, head: "1,1", foods: ["5,1"], portals: ["0,3", "7,2"] };
  await game.expect(drawn);
  await expect(page.locator("#map-text")).toHaveValue(MAP);
  await apply(game, MAP.replace("..1", ".1"));
  await expect(game.alert).toContainText("Row 3, column 8");
  await expect(page.locator("#map-text")).toHaveValue(MAP.replace("..1", ".1"));
  await game.expect(drawn);
});

test("a friend plays a shared map by its rules, races a run on it, and changes it", async ({
  game,
  page,
}) => {
  const name = "<img src=x onerror=alert(1)>";
  await game.open("?edit");
  await apply(game, MAP);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await game.click("rules");
  await page.locator(".side [data-action=more]").first().click();
  await page.locator("input[name=speed][value=step]").check();
  const link = await game.shareLink();
  expect(link).toMatch(/^#map=[\w-]{1,200}$/);

  await game.store({});
  await game.open(link);
  await expect(game.card.getByRole("heading")).toHaveText(name);
  await game.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await game.expect({ state: "won", cols: 9 });
  const replay = await game.replayLink();
  await game.openMenu("Records");
  await expect(page.locator("#bests li")).toContainText(name);

  await game.store({});
  await game.open(replay.replace("#replay", "#race"));
  await game.expect({ state: "ready", ghost: ["0,0", "0,1", "1,1"] });
  await game.click("edit");
  await game.click("maps");
  await expect(page.locator("#my-maps li")).toContainText(name);
  await game.click("rooms");
  await game.expect({ cols: 15 });
  expect((await game.look()).walls.length).toBeGreaterThan(20);

  await game.open(link.slice(0, 30));
  await expect(game.alert).toContainText("cut short");
});
