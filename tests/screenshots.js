// Redraws the README's pictures from the release build.

import { chromium } from "@playwright/test";
import { LAUNCH } from "./support/chromium.js";
import { Game, PHONE, stopClock } from "./support/game.js";
import { serve } from "./support/site.js";

const SCENES = {
  classic: {
    link: "?size=15&length=5&seed=8",
    play: async (game) => {
      await game.eatUntil(13);
      await game.playUntil((board) => board.head.split(",").every((at) => at > 3 && at < 11));
    },
  },
  twists: {
    colorScheme: "dark",
    link: "?size=15&maze=corners&foods=3&bonus=on&portals=on&rocks=on&length=8&seed=1",
    play: (game) => game.eatUntil(5),
  },
  menu: {
    link: "",
    play: (game) => game.openMenu(),
  },
};

const site = await serve();
const browser = await chromium.launch(LAUNCH);
for (const [name, { link, play, colorScheme }] of Object.entries(SCENES)) {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, colorScheme });
  await stopClock(page.context());
  const game = new Game(page, site);
  await game.open(link);
  await play(game);
  await page.screenshot({ path: `../docs/images/${name}.png`, animations: "disabled" });
}
await browser.close();
site.close();
