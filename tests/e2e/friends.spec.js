// Challenges, and the table of friends, from the screens of phones.

import { readFileSync } from "node:fs";
import { seedChance } from "../support/chance.js";
import { challengeFrom, FRIENDS_DAY, HARD_NAMES, storedTables, tableOf } from "../support/friends.js";
import { expect, Game, PHONE, stopClock, test } from "../support/game.js";
import { layoutFaults } from "../support/layout-faults.js";

test.use(PHONE);

const NOON = `${FRIENDS_DAY}T12:00Z`;
const rowsOf = (game) => game.page.locator("#friends li");

/** A phone that has never seen the game. It steers by the pad, and its share sheet leads to the chat. */
async function phone(browser, site, chat) {
  const context = await browser.newContext(PHONE);
  await seedChance(context);
  await stopClock(context);
  await context.clock.setSystemTime(NOON);
  await context.exposeFunction("post", (message) => chat.push(message));
  await context.addInitScript(() => {
    navigator.share = ({ text, url }) => window.post({ text, url });
  });
  const game = new Game(await context.newPage(), site);
  game.steer = (direction) => game.button(direction).tap();
  return game;
}

async function finishAndSign(game, score, name) {
  await game.eatUntil(score);
  await game.crash();
  await game.card.getByLabel("Your name").tap();
  await game.page.keyboard.type(name);
  await game.button("share").tap();
}

test("three friends share, race and answer, and all see one table, the next day too", async ({
  browser,
  site,
}) => {
  test.slow();
  const chat = [];
  const linkOf = async (number) => {
    await expect.poll(() => chat.length).toBeGreaterThan(number);
    return chat[number].url.slice(site.url.length);
  };
  const [ana, rupert, cy] = await Promise.all([0, 1, 2].map(() => phone(browser, site, chat)));

  await ana.open();
  await ana.button("today").tap();
  await expect(ana.card).toContainText(/Daily #38.*Quiet Lanes.*Pick a lane/);
  await expect(ana.card.locator(".targets b")).toHaveText(["5", "20", "51"]);
  await finishAndSign(ana, 5, "Ana");
  expect(await linkOf(0)).toMatch(/^#by=Ana&replay=[\w-]+$/);
  expect(chat[0].text).toMatch(
    /^🐍 Snake · Daily #38 · Quiet Lanes\n🥉 Score 5 · attempt 1\n[🟩🟨🟥]{5}💥\nCan you beat it\?$/u,
  );

  await rupert.open(await linkOf(0));
  await rupert.wait(5000);
  await rupert.expect({ state: "ready", step: 0 });
  await expect(rupert.card).toContainText(/Ana scored 5.*Daily #38/);
  await expect(rupert.card.locator(".primary")).toHaveAttribute("data-action", "race");
  await rupert.button("race").tap();
  const { snake, ghost } = await rupert.look();
  expect(ghost).toEqual(snake);
  // His name has the keys for pausing and restarting.
  await finishAndSign(rupert, 2, "Rupert");
  await linkOf(1);
  expect(chat[1].text).toMatch(/\n🏁 Ana beat me, 5 to 2$/);

  await cy.open(await linkOf(1));
  await cy.open(await linkOf(0));
  await cy.button("race").tap();
  await finishAndSign(cy, 7, "Cy");

  const table = ["1Cy7", "2Ana5", "3Rupert2"];
  for (const game of [ana, rupert, cy]) {
    for (const number of [0, 1, 2]) await game.open(await linkOf(number));
    await expect(rowsOf(game)).toHaveText(table);

    await game.page.clock.fastForward("24:00:00");
    await game.open();
    await expect(game.button("comeback")).toContainText("Streak 1");
    await game.openMenu("Records");
    await game.click("earlier");
    await expect(game.menu.locator("#friend-list small")).toHaveText(["Best 7", "Best 5", "Best 2"]);
    await game.click("past-daily");
    await expect(rowsOf(game)).toHaveText(table);
    await game.page.context().close();
  }
});

test("an end card has the verdict, the medal, the streak and the next daily, and Records the medal", async ({
  game,
  page,
}) => {
  await page.clock.setSystemTime(NOON);
  await game.open(challengeFrom("Ana"));
  await game.click("race");
  await game.eatUntil(5);
  await game.crash();
  await expect(game.card.getByRole("heading")).toHaveText("You beat Ana!");
  await expect(game.card.locator("[data-medal]")).toHaveAttribute("data-medal", "bronze");
  for (const words of ["Streak 1", "Next daily in 12 h: Rocky Windmill"])
    await expect(game.card.getByText(words)).toBeVisible();
  await game.openMenu("Records");
  await expect(page.locator(".calendar [data-medal]")).toHaveCount(1);
  await expect(page.locator(`[data-date="${FRIENDS_DAY}"] [data-medal=bronze]`)).toBeVisible();
});

test("one who watches first is told on, and still races the friend by name", async ({ game, page }) => {
  await page.clock.setSystemTime(NOON);
  await game.open(challengeFrom("Ana", 3));
  await game.click("watch");
  await game.nextStep();
  await game.click("race");
  await expect(game.card).toContainText(/Race Ana.*Watched first/);
  await game.eatUntil(1);
  await game.crash();
  await page.evaluate(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await game.click("share");
  expect(await page.evaluate(() => window.shared.text)).toContain("👀 watched first");
});

test("a challenge pasted into a running game leaves that game waiting", async ({ game, page }) => {
  await game.open(`?daily=${FRIENDS_DAY}`);
  const before = await game.eatUntil(1);
  await page.evaluate((link) => location.assign(link), challengeFrom("Ana"));
  await game.click("race");
  await game.eatUntil(2);
  await game.crash();
  await game.click("leave");
  await game.expect({ ...before, state: "paused" });
});

test("a row is renamed, deleted, brought back and raced", async ({ game, page }) => {
  await game.open(challengeFrom("", 2));
  await game.open(challengeFrom("Ana"));
  await expect(rowsOf(game)).toHaveText(["1A friend0", "1Ana0"]);
  await game.click("friends");
  const [name, list] = [game.menu.getByRole("textbox").first(), game.menu.locator("#friend-list li")];
  await name.fill("Al");
  await name.press("Enter");
  await expect(name).toBeFocused();
  await list.last().locator("[data-action=delete]").tap();
  await expect(rowsOf(game)).toHaveText(["1Al0"]);
  await game.click("undo-delete");
  await expect(rowsOf(game)).toHaveText(["1Al0", "1Ana0"]);
  await list.last().locator("[data-action=delete]").tap();
  await list.first().locator("[data-action=race]").tap();
  await game.reload();
  await expect(game.card.getByRole("heading")).toHaveText("Race Al");
  await expect(rowsOf(game)).toHaveText(["1Al0"]);
  expect(page.url()).not.toContain("by=Al");
});

test("any name stays text, and breaks no layout", async ({ game, page }) => {
  await game.open();
  for (const [place, name] of HARD_NAMES.entries()) {
    await page.evaluate((link) => location.assign(link), challengeFrom(name, place + 1));
    await expect(rowsOf(game)).toHaveCount(place + 1);
    await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    expect(await page.evaluate(layoutFaults), name.slice(0, 20)).toEqual([]);
  }
  const names = await rowsOf(game).locator("bdi").allTextContents();
  expect(names).toEqual(expect.arrayContaining(["W".repeat(20), "<img src=x onerror=a", "Ana 👩‍👩‍👧🎉"]));
  await game.click("friends");
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  expect(await game.menu.locator(".page").evaluate(overflow)).toBe(0);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a long table scrolls to the player's row, under a finger that then starts no game", async ({
  game,
  page,
}) => {
  await game.store(storedTables([tableOf(`daily=${FRIENDS_DAY}`, 40)]));
  await game.open(`?daily=${FRIENDS_DAY}`);
  await expect(rowsOf(game)).toHaveCount(40);
  const { x, y } = await page.locator("#friends").boundingBox();
  await page.mouse.move(x + 50, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + 50, y + 5);
  await page.mouse.up();
  await game.expect({ state: "ready" });
  await game.eatUntil(1);
  await game.crash();
  await expect(page.locator("#friends [aria-current]")).toBeInViewport({ ratio: 0.9 });
});

test("a name typed beside the link goes into it, and is kept", async ({ game, page }) => {
  await game.open("?size=10&speed=50");
  await game.move("up");
  await game.crash();
  await expect(game.card.getByLabel("Your name")).toBeHidden();
  expect(await game.shareLink()).toMatch(/^#by=&replay=/);
  await game.card.getByLabel("Your name").pressSequentially("Zoë & I");
  await expect(page.locator("#share-link")).toHaveValue(/#by=Zo%C3%AB%20%26%20I&replay=/);
  await game.reload();
  await game.openMenu("Settings");
  await expect(game.menu.getByLabel("Your name")).toHaveValue("Zoë & I");
});

test("a name typed in Settings shows on the card behind it", async ({ game }) => {
  await game.open(`?daily=${FRIENDS_DAY}`);
  await game.move("up");
  await game.crash();
  await game.openMenu("Settings");
  await game.menu.getByLabel("Your name").fill("Bo");
  await game.click("close");
  await expect(game.card.getByLabel("Your name")).toHaveValue("Bo");
});

test("the page has a title, a description and a picture for link previews", async ({ page, site }) => {
  await page.goto(site.url);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect([await tag("title"), (await tag("description")).length > 40]).toEqual(["Snake", true]);
  const picture = site.files.get(await tag("image"));
  expect(picture.equals(readFileSync("../assets/preview.png"))).toBe(true);
  const size = [16, 20].map((at) => String(picture.readUInt32BE(at)));
  expect(size).toEqual([await tag("image:width"), await tag("image:height")]);
});
