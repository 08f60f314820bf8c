// Play without sight.

import { skipWaiting } from "../bench/probes.js";
import { choose, listenerToSounds, listenerToWords, referee, tapAudio } from "../support/blind.js";
import { expect, Game, PHONE, test } from "../support/game.js";

const REGION = "[aria-live=polite]";

async function acceptOffer(game, link) {
  await game.open(link);
  await game.press("Tab");
  await expect(game.button("guide")).toBeFocused();
  await game.press("Enter");
}

async function seedsWith15(game, speed, play) {
  await acceptOffer(game);
  await game.page.addInitScript(() => {
    // Painting would take most of the time.
    addEventListener("load", () => document.body.style.setProperty("display", "none"));
  });
  const scores = [];
  for (let seed = 1; seed <= 10; seed++) {
    await game.page.goto(`${game.site.url}?size=10&speed=${speed}&seed=${seed}`);
    await game.board.waitFor({ state: "attached" });
    scores.push(await play());
  }
  return scores.filter((score) => score >= 15).length;
}

test("a player with only the live region eats 15 foods in 8 of 10 seeds", async ({ game, page }) => {
  const script = `{
    const player = (${listenerToWords})(${choose});
    (${referee})(() => player(document.querySelector("${REGION}").textContent), 15);
  }`;
  expect(await seedsWith15(game, "step", () => page.evaluate(script))).toBeGreaterThanOrEqual(8);
});

test("so does a player with only the sounds, at 500 ms a step", async ({ page, site }) => {
  await page.addInitScript(skipWaiting);
  await page.addInitScript(tapAudio);
  const play = async () => {
    await page.keyboard.press("KeyX");
    return page.evaluate(`{
      const player = (${listenerToSounds})(${choose});
      (${referee})(() => player(tones.splice(0)), 15);
    }`);
  };
  expect(await seedsWith15(new Game(page, site), 500, play)).toBeGreaterThanOrEqual(8);
});

test("the offer comes first, shows only with the focus, and sets up step play", async ({ game, page }) => {
  await game.open();
  await expect(page.getByRole("button").first()).toHaveText("Play without sight");
  expect((await game.button("guide").boundingBox()).width).toBe(1);
  await acceptOffer(game);
  await expect(page.getByRole("application")).toBeFocused();
  await expect(page.locator(REGION)).toHaveText(/^Playing without sight\..* Ready\. Food \d/);
  await game.press("ArrowUp", "ArrowUp");
  await game.wait(5000);
  await game.expect({ cols: 10, step: 2 });
  await game.playMode("keys");
  await expect(page.locator(REGION)).toHaveText(/Key \d.*\. Food \d.*, in the box\. Up: /);
  await game.press("ArrowUp");
  await game.expect({ cols: 15, step: 1 });
});

test("I tells anyone where the food is, and says so again when asked again", async ({ game, page }) => {
  await game.open("?size=10&seed=1");
  const { head, foods } = await game.look();
  const [right, down] = foods[0].split(",").map((at, axis) => at - head.split(",")[axis]);
  const parts = [
    right && `${Math.abs(right)} ${right < 0 ? "left" : "right"}`,
    down && `${Math.abs(down)} ${down < 0 ? "up" : "down"}`,
  ];
  await game.press("i");
  await expect(page.locator(REGION)).toContainText(`Food ${parts.filter(Boolean).join(", ")}. Up: `);
  const first = await page.locator(REGION).textContent();
  await game.press("i");
  await expect.poll(() => page.locator(REGION).textContent()).not.toBe(first);
  await expect(page.locator(REGION)).toHaveText(first);
  await game.expect({ state: "ready" });
});

test.describe("on a Chinese phone", () => {
  test.use({ ...PHONE, locale: "zh-CN" });

  test("the switch brings a pace, a lesson and Describe, which works in a puzzle", async ({ game, page }) => {
    await page.addInitScript(tapAudio);
    await game.open("?puzzle=1");
    await game.openMenu("设置");
    await game.choose("pad", "hidden");
    await game.choose("guide", "on");
    await game.choose("pace", "slow");
    await game.click("lesson");
    await expect.poll(() => page.evaluate(() => audio.state)).toBe("running");
    const pans = await page.evaluate(() => tones.map(({ pan }) => Math.sign(pan)));
    expect(pans).toEqual([-1, -1, -1, -1]);
    await game.click("close");
    await expect(game.button("up")).toBeVisible();
    await game.click("describe");
    await expect(page.locator(REGION)).toHaveText(/^食物：向. \d 格.*上边：.*得分 0$/);
    await game.open();
    await game.press("ArrowUp");
    expect(await game.nextStep()).toBe(500);
  });
});
