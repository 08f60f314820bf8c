// On the narrowest phone, the menu and the editor keep their words in their boxes in every language.

import { expect, PHONE, test } from "../support/game.js";
import { LANGUAGES } from "../support/languages.js";
import { WIDE_FONT } from "../support/layout-faults.js";

/** The presses that lead to each page from the one before. */
const MENU = ["menu", "modes", "mixer", "back puzzles", "back back versus", "back journey", "back prizes"];
const TABS = ["back records", "settings"];
const EDITOR = ["game modes editor", "rules", "maps", "map-text"];

/** Runs in the page. Gives each text that sticks out of its box, and each control's that is shortened. */
async function faultsAfter(presses) {
  const settle = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  const shown = () => document.querySelector("dialog[open]") ?? document.querySelector("main");
  for (const action of presses.split(" ")) {
    shown().querySelector(`[data-action=${action}]`).click();
    await settle();
  }
  const faults = [];
  const texts = document.createTreeWalker(shown(), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: owner } = texts.currentNode;
    const { clipPath, textOverflow } = getComputedStyle(owner);
    if (!data.trim() || !owner.checkVisibility() || clipPath !== "none") continue;
    if (textOverflow === "ellipsis" && !owner.closest(".tab, .tool")) continue;
    const range = new Range();
    range.selectNodeContents(owner);
    const box = textOverflow === "ellipsis" ? owner : owner.closest("li, button, label, .page, dialog, main");
    const [line, frame] = [range, box].map((one) => one.getBoundingClientRect());
    if (line.left < frame.left - 1 || line.right > frame.right + 1) faults.push(`${presses}: "${data}"`);
  }
  return faults;
}

for (const locale of LANGUAGES) {
  test.describe(`in ${locale}`, () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 480 }, locale, reducedMotion: "reduce" });

    test("every page of the menu and the editor holds its words", async ({ game, page }) => {
      await game.open();
      await page.evaluate((font) => document.documentElement.style.setProperty("--font", font), WIDE_FONT);
      const faults = [];
      for (const presses of [...MENU, ...TABS, ...EDITOR]) {
        faults.push(...(await page.evaluate(faultsAfter, presses)));
      }
      expect(faults).toEqual([]);
    });
  });
}
