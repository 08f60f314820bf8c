// The browser's Back button.

import { PLAIN } from "../support/frozen.js";
import { expect, test } from "../support/game.js";

test("Back closes the menu each time, and only then leaves", async ({ game, page }) => {
  await game.open("?size=12");
  await game.move("up");
  for (const tab of ["Records", "Settings"]) {
    await game.openMenu(tab);
    await page.goBack({ waitUntil: "commit" });
    await expect(game.menu).toBeHidden();
    await game.expect({ cols: 12, step: 1, state: "paused" });
  }
  await page.goBack({ waitUntil: "commit" });
  await expect(page).toHaveURL("about:blank");
});

test("a menu that was closed by its button costs no extra Back", async ({ game, page }) => {
  await game.open();
  for (const action of ["menu", "close", "menu", "close"]) await game.click(action);
  await page.goBack({ waitUntil: "commit" });
  await expect(page).toHaveURL("about:blank");
});

test("Back does not bring back a link that the menu has led away from", async ({ game, page }) => {
  await game.open(`#replay=${PLAIN.code}`);
  await game.openMixer();
  await game.choose("size", "30x30");
  await game.click("play");
  await game.openMenu();
  await page.goBack({ waitUntil: "commit" });
  await expect(game.menu).toBeHidden();
  await expect(page).toHaveURL(game.site.url);
  await game.expect({ cols: 30, state: "ready" });
});
