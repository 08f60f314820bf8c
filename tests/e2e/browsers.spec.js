// Browsers that differ from the usual, or change the page.

import { PLAIN } from "../support/frozen.js";
import { expect, test } from "../support/game.js";

/** Runs in the page, and does as a browser's translator does. */
function replaceTextNodes() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes)
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
}

const onIos = (standalone) => Object.defineProperty(navigator, "standalone", { value: standalone });

test("text that changes stays live in a translated page", async ({ game, page }) => {
  await game.open("?size=10&speed=100");
  await game.openMenu("Settings");
  await page.getByLabel("Timer and splits").check();
  await game.click("close");
  await page.evaluate(replaceTextNodes);
  await game.move("right");
  await expect(page.locator("#timer")).toHaveText("0:00.10");
  await game.eatUntil(1);
  await game.press("Escape");
  await expect(page.locator("#best")).toHaveText("1");
  await expect(page.locator("[aria-live]")).toHaveText("Paused. Score 1");
  await page.evaluate(replaceTextNodes);
  await game.click("restart");
  await expect(game.card).toContainText("to start");

  await game.open(`#replay=${PLAIN.code}`);
  await page.evaluate(replaceTextNodes);
  await game.click("rate");
  await expect(game.button("rate")).toContainText("4×");
});

test("a light theme is not to be darkened by the browser", async ({ game, page }) => {
  await game.open();
  await game.openMenu("Settings");
  for (const theme of ["light", "lcd"]) {
    await game.choose("theme", theme);
    await expect(page.locator("html")).toHaveCSS("color-scheme", /only light|light only/);
  }
});

for (const [browser, pretend] of Object.entries({
  Safari: () => delete Navigator.prototype.vibrate,
  Firefox: () => Object.defineProperty(navigator, "userAgent", { value: "Gecko/140.0 Firefox/140.0" }),
})) {
  test(`${browser}, which cannot vibrate, has no switch for it`, async ({ game, page }) => {
    await page.addInitScript(pretend);
    await game.open();
    await game.openMenu("Settings");
    await expect(page.getByLabel("Sound", { exact: true })).toBeChecked();
    await expect(page.getByLabel("Vibration")).toHaveCount(0);
  });
}

test("an iPhone's browser says to export before moving to the home screen", async ({ game, page }) => {
  await page.addInitScript(onIos, false);
  await game.open();
  await expect(game.alert).toHaveCount(0);
  await game.openMenu("Records");
  await expect(game.menu).toContainText("Export them here, and import them there");
});

test("on the home screen, empty records are explained until there are some", async ({ game, page }) => {
  await page.addInitScript(onIos, true);
  await game.open();
  await expect(game.alert).toContainText("keeps records of its own");
  await game.move("up");
  await game.reload();
  await expect(game.alert).toHaveCount(0);
});

test.describe("on a Mac", () => {
  test.use({ userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15" });

  test("nothing is said of a home screen", async ({ game, page }) => {
    await page.addInitScript(onIos, false);
    await game.open();
    await game.openMenu("Records");
    await expect(game.menu).toContainText("Your data");
    await expect(game.menu).not.toContainText("Home Screen");
  });
});
