// A press does what its label says, whatever the layout, the device or the other fingers.

import { centreOf, fingersOn } from "../support/fingers.js";
import { expect, PHONE, test } from "../support/game.js";

const type = (page, init) => page.locator("body").dispatchEvent("keydown", init);

test("P pauses on Dvorak, and the key marked I steers on BÉPO", async ({ game, page }) => {
  await game.open("?speed=100&seed=1");
  await game.move("up");
  await type(page, { key: "i", code: "KeyD" });
  await game.nextStep();
  await type(page, { key: "p", code: "KeyR" });
  await game.expect({ state: "paused", step: 2, heading: "right" });
});

test("the list of keys is true on AZERTY and on Colemak", async ({ game, page }) => {
  await game.open("?size=10&speed=step");
  await type(page, { key: "z", code: "KeyW" });
  await game.expect({ step: 1, heading: "up" });
  await expect(page.locator(".key-list kbd")).toContainText(["Ctrl+Z"]);
  await type(page, { key: "z", code: "KeyW", ctrlKey: true });
  await game.expect({ step: 0 });
  await type(page, { key: "r", code: "KeyS" });
  await game.expect({ step: 1, heading: "down" });
  await expect(page.locator(".key-list kbd")).toContainText(["Shift+R"]);
  await type(page, { key: "R", code: "KeyS", shiftKey: true });
  await game.expect({ state: "ready" });
});

test("Back closes one thing at a time: a test game, a drawer, the editor", async ({ game, page }) => {
  const back = () => page.goBack({ waitUntil: "commit" });
  await game.open("?size=12");
  await game.openPage("modes", "editor");
  await game.click("play");
  await game.move("up");
  await back();
  await game.click("rules");
  await back();
  await expect(game.button("rules")).toHaveAttribute("aria-pressed", "false");
  await back();
  await expect(game.button("menu")).toBeVisible();
  await expect(game.button("edit")).toHaveCount(0);
  await back();
  await expect(page).toHaveURL("about:blank");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two people who each press their middle key start the match", async ({ game }) => {
    await game.open("?humans=2&speed=100");
    await game.button("pause").tap();
    await game.wait(600);
    await game.button("pause-too").tap();
    await game.wait(1000);
    await game.expect({ state: "running", step: 2 });
  });

  test("an arrow that is pressed after the end leaves the result where it is", async ({ game, page }) => {
    for (const link of ["?speed=100", "?speed=100&rivals=1"]) {
      await game.open(link);
      const arrows = await Promise.all(
        ["up", "left", "right", "down"].map((it) => centreOf(game.button(it))),
      );
      await game.press("Space", "ArrowUp");
      await game.crash();
      for (const { x, y } of arrows) await page.touchscreen.tap(x, y);
      await game.expect({ state: "over" });
      await expect(game.button("share")).toBeVisible();
    }
  });

  test("a swipe up from the Down key turns up", async ({ game, page }) => {
    await game.open("?speed=100");
    await game.move("right");
    const [fingers, { x, y }] = [await fingersOn(page), await centreOf(game.button("down"))];
    await fingers.down({ x, y });
    for (const up of [20, 50]) await fingers.moveTo({ x, y: y - up });
    await fingers.lift();
    await game.nextStep();
    await game.expect({ heading: "up" });
  });

  test("a button answers while another finger rests on the board", async ({ game, page }) => {
    await game.open();
    const session = await page.context().newCDPSession(page);
    const [resting, tap] = [
      { x: 30, y: 100, id: 0 },
      { ...(await centreOf(game.button("menu"))), id: 1 },
    ];
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", resting);
    await touch("touchStart", resting, tap);
    await touch("touchEnd", tap);
    await expect(game.menu).toBeVisible();
  });

  test("a palm on the editor's board draws nothing beside a pen", async ({ game, page }) => {
    await game.open("?edit");
    const { x, y, width } = await game.board.boundingBox();
    const at = (column, row) => ({ x: x + ((column + 0.5) * width) / 15, y: y + ((row + 0.5) * width) / 15 });
    const [fingers, session] = [await fingersOn(page), await page.context().newCDPSession(page)];
    const pen = (type, point) =>
      session.send("Input.dispatchMouseEvent", {
        type,
        ...point,
        pointerType: "pen",
        button: "left",
        buttons: 1,
      });
    await fingers.down(at(12, 12));
    await pen("mousePressed", at(1, 1));
    await fingers.lift();
    await fingers.down(at(10, 12));
    await pen("mouseMoved", at(2, 1));
    await pen("mouseReleased", at(2, 1));
    await fingers.lift();
    await game.expect({ walls: ["1,1", "2,1"] });
  });
});
