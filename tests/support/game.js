// The page object. The page's clock stands still until a test moves it, and its chance is seeded, so no
// test depends on speed or on luck.

import { test as base, expect } from "@playwright/test";
import { KEYS, readBoard, wayTo } from "./board.js";
import { seedChance } from "./chance.js";
import { release, serve } from "./site.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TODAY = "2027-03-10";
const MATCHES = ["against-computer", "two-players", "free-for-all"];
const WASM_FILES = [...release().keys()].filter((name) => name.endsWith(".wasm")).length;

export async function stopClock(context) {
  await context.clock.install({ time: new Date(`${TODAY}T11:00Z`) });
  await context.clock.pauseAt(new Date(`${TODAY}T12:00Z`));
}

/** Runs in the page. */
function countWasmFiles() {
  window.wasmFilesLoaded = 0;
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const result = await instantiate(...args);
      window.wasmFilesLoaded++;
      return result;
    };
  }
}

export class Game {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.board = page.locator("#board");
    this.alert = page.getByRole("alert");
    this.card = page.locator(".card");
    this.menu = page.getByRole("dialog");
    /** How `move` steers. */
    this.steer = (direction) => this.press(KEYS[direction]);
    /** Whether `open` and `reload` wait for the later parts, so that no test races them by chance. */
    this.awaitsParts = true;
  }

  async open(link = "") {
    // Otherwise a link that differs only in its fragment would not load the page afresh.
    await this.page.goto("about:blank");
    this.counting ??= this.page.addInitScript(countWasmFiles);
    await this.counting;
    await this.page.goto(this.site.url + link);
    await this.untilDrawn();
    await this.untilWhole();
  }

  async reload() {
    await this.page.reload();
    await this.untilDrawn();
    await this.untilWhole();
  }

  async untilWhole() {
    if (!this.awaitsParts) return;
    const loaded = () => this.page.evaluate(() => window.wasmFilesLoaded);
    await expect.poll(loaded, { intervals: [20] }).toBe(WASM_FILES);
  }

  /** The card takes its place in the first frame. The stopped clock holds back frame callbacks, but no observer. */
  async untilDrawn() {
    await this.board.waitFor();
    await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const observer = new ResizeObserver(() => resolve(observer.disconnect()));
          observer.observe(document.body);
        }),
    );
  }

  look() {
    return this.page.evaluate(readBoard);
  }

  async expect(expected) {
    await expect.poll(() => this.look()).toMatchObject(expected);
  }

  button(action) {
    return this.page.locator(`button[data-action=${action}]`);
  }

  click(action) {
    return this.button(action).first().click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  wait(ms) {
    return this.page.clock.runFor(ms);
  }

  /** Lets time pass until a step is made, and returns how long that took, to the next `grain`. */
  async nextStep(grain = 50) {
    const before = await this.board.getAttribute("data-step");
    for (let waited = grain; waited <= 1200; waited += grain) {
      await this.wait(grain);
      if ((await this.board.getAttribute("data-step")) !== before) return waited;
    }
    throw new Error(`no step came after step ${before}`);
  }

  async move(...directions) {
    for (const direction of directions) {
      await this.steer(direction);
      await this.nextStep();
    }
  }

  /** Moves as `choose` says until `isDone`, and returns the board as it then stands. */
  async playUntil(isDone, choose = (board) => wayTo(board, board.foods)) {
    for (;;) {
      const board = await this.look();
      if (isDone(board)) return board;
      await this.move(choose(board));
    }
  }

  eatUntil(score) {
    return this.playUntil((board) => board.score >= score);
  }

  /** Runs straight on into whatever is there, and waits until presses count again. */
  async crash() {
    await this.wait(15_000);
    await this.expect({ state: "over" });
    return this.look();
  }

  /** The same for a game by steps. */
  async crashBySteps() {
    while ((await this.look()).state !== "over") await this.press("ArrowUp");
  }

  async openMenu(tab) {
    await this.click("menu");
    if (tab) await this.menu.getByRole("button", { name: tab, exact: true }).click();
  }

  /** Opens the menu, and presses these buttons in it. */
  async openPage(...actions) {
    await this.openMenu();
    for (const action of actions) await this.menu.locator(`[data-action=${action}]`).click();
  }

  openMixer() {
    return this.openPage("modes", "mixer");
  }

  async playMode(id) {
    await this.openPage(MATCHES.includes(id) ? "versus" : "modes");
    await this.menu.locator(`[data-mode=${id}]`).click();
  }

  choose(name, value) {
    return this.menu.locator(`input[name=${name}][value="${value}"]`).check();
  }

  async shareLink() {
    await this.click("share");
    const link = await this.page.locator("#share-link").inputValue();
    return link.slice(this.site.url.length);
  }

  /** Without its name, so that it plays at once. */
  async replayLink() {
    return (await this.shareLink()).replace(/by=[^&]*&/, "");
  }

  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }

  /** Leaves storage with these entries alone, for the next page that opens. */
  async store(entries) {
    await this.page.goto(`${this.site.url}icon.svg`);
    await this.page.evaluate((entries) => {
      localStorage.clear();
      Object.assign(localStorage, entries);
    }, entries);
  }
}

export const test = base.extend({
  context: async ({ context }, use) => {
    await seedChance(context);
    await use(context);
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  // Whatever a test is about, it fails on an exception, a policy violation or a foreign request.
  game: async ({ page, site, context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`));
    context.on("console", (message) => {
      if (/Content.Security.Policy|panicked/.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(site.url).origin)
      )
        faults.push(request.url());
    });
    await stopClock(context);
    await use(new Game(page, site));
    expect(faults).toEqual([]);
  },
});

export { expect };
