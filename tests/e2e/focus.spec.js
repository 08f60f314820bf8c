// The focus and the spoken word follow the player from screen to screen.

import { PLAIN } from "../support/frozen.js";
import { expect, test } from "../support/game.js";

async function pressByKey(game, action) {
  await game.button(action).first().focus();
  await game.press("Enter");
}

test("the editor's keys work once it opens, and the board has the focus after each way out", async ({
  game,
  page,
}) => {
  await game.open();
  await pressByKey(game, "menu");
  await pressByKey(game, "modes");
  await pressByKey(game, "editor");
  await expect(page.locator(".editor #board")).toBeFocused();
  await game.press("ArrowUp", "Space", "Digit3");
  await game.expect({ walls: ["3,6"] });
  await expect(page.locator(".editor [aria-live]").last()).toHaveText("Tool: Food");

  await pressByKey(game, "maps");
  await pressByKey(game, "blank");
  await expect(page.locator(".editor #board")).toBeFocused();
  await game.press("KeyP");
  await expect(page.locator(".app #board")).toBeFocused();
  await pressByKey(game, "edit");
  await expect(page.locator(".editor #board")).toBeFocused();
  await pressByKey(game, "leave");
  await expect(page.locator(".app #board")).toBeFocused();
});

test("a card's button hands the focus to the board as it goes", async ({ game }) => {
  await game.open();
  await game.press("ArrowUp", "Escape");
  await pressByKey(game, "resume");
  await game.expect({ state: "running" });
  await expect(game.board).toBeFocused();
});

for (const [link, actions] of [
  ["?puzzle=1", ["right", "hint", "undo", "start-over"]],
  ["?player=autopilot", ["rate", "path"]],
  [`#replay=${PLAIN.code}`, ["rate", "step", "step-back"]],
]) {
  test(`${actions.join(", ")} keep the focus when pressed`, async ({ game }) => {
    await game.open(link);
    for (const action of actions) {
      await pressByKey(game, action);
      await game.wait(50);
      await expect(game.button(action)).toBeFocused();
    }
  });
}

test("the switch in Settings is answered inside the dialog, and asks for sound through a silent switch", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.audioSession = { type: "auto" };
  });
  await game.open();
  await game.openMenu("Settings");
  const spoken = game.menu.locator("[aria-live]");
  await expect(spoken).toHaveText("");
  await expect(game.menu).toContainText("Without one, nothing is spoken");
  await page.getByLabel("Play without sight").check();
  await expect(spoken).toContainText("Playing without sight");
  await game.click("close");
  expect(await page.evaluate("navigator.audioSession.type")).toBe("playback");
});

test("the editor says why a tenth portal is not drawn", async ({ game, page }) => {
  await game.open("?edit");
  await game.board.focus();
  await game.press("Digit5");
  for (const row of ["ArrowUp", "ArrowUp"]) {
    await game.press(row, ...Array(12).fill("ArrowLeft"));
    for (let end = 0; end < 9; end++) await game.press("ArrowRight", "Space");
  }
  await expect(page.locator(".note:visible")).toContainText("nine pairs at most");
});
