// Redraws the README's pictures, and the one for link previews, from the release build.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { steerInArena } from "./support/arena.js";
import { wayTo } from "./support/board.js";
import { LAUNCH } from "./support/chromium.js";
import { Game, PHONE, stopClock } from "./support/game.js";
import { serve } from "./support/site.js";

const FRAME_MS = 40;
const FILM_SCORE = 8;

const site = await serve();
const browser = await chromium.launch(LAUNCH);

async function open(link, options) {
  const page = await browser.newPage({ ...PHONE, ...options });
  await stopClock(page.context());
  const game = new Game(page, site);
  await game.open(link);
  return game;
}

async function photograph(name, link, play, options) {
  const game = await open(link, { deviceScaleFactor: 2, ...options });
  await play(game);
  await game.page.screenshot({ path: `../docs/images/${name}.png`, animations: "disabled" });
}

/** Runs in the page: moves each animation on by hand, in time with the stopped clock. */
function advanceAnimations(ms) {
  for (const animation of document.getAnimations()) {
    const isNew = animation.playState !== "paused";
    animation.pause();
    animation.currentTime = isNew ? 0 : animation.currentTime + ms * animation.playbackRate;
  }
}

/** Plays a game through the keyboard, and returns its frames. */
async function film(link) {
  const game = await open(link);
  await game.eatUntil(1);
  const frames = [];
  for (let board = await game.look(), steered = -1; board.score < FILM_SCORE; board = await game.look()) {
    if (steered < board.step) await game.steer(wayTo(board, board.foods));
    steered = board.step;
    await game.wait(FRAME_MS);
    await game.page.evaluate(advanceAnimations, FRAME_MS);
    frames.push(PNG.sync.read(await game.page.screenshot()));
  }
  return frames;
}

/** Each frame holds only the pixels that changed. */
function gifOf(frames) {
  const CLEAR = 255;
  const palette = gifenc.quantize(frames[frames.length >> 1].data, CLEAR);
  const gif = gifenc.GIFEncoder();
  let shown;
  for (const { data, width, height } of frames) {
    const pixels = gifenc.applyPalette(data, palette);
    const changes = pixels.map((colour, at) => (colour === shown?.[at] ? CLEAR : colour));
    const options = { delay: FRAME_MS, transparent: true, transparentIndex: CLEAR, dispose: 1 };
    gif.writeFrame(changes, width, height, shown ? options : { ...options, palette });
    shown = pixels;
  }
  gif.finish();
  return gif.bytes();
}

/** Runs in the page: leaves the board and the scenery, and puts the name beside them. */
function makePoster() {
  for (const part of document.querySelectorAll(".app > :not(.stage), .card")) part.remove();
  Object.assign(document.querySelector(".app").style, { display: "block", maxWidth: "none" });
  Object.assign(document.querySelector(".stage").style, {
    position: "fixed",
    inset: "40px 50px 40px 600px",
    rotate: "3deg",
  });
  const title = document.body.appendChild(document.createElement("h1"));
  title.textContent = "Snake";
  Object.assign(title.style, {
    position: "fixed",
    inset: "190px auto auto 44px",
    padding: "14px 36px 22px",
    borderRadius: "56px",
    background: "var(--surface)",
    boxShadow: "var(--lip)",
    color: "var(--accent)",
    fontSize: "128px",
    lineHeight: 1.1,
    rotate: "-3deg",
  });
}

/** A race against a run that dawdled at the start. */
async function drawPreview() {
  const game = await open("?size=9&speed=200&length=7&foods=3&seed=3", {
    viewport: { width: 1200, height: 630 },
    isMobile: false,
    reducedMotion: "reduce",
  });
  await game.move("down", "down", "down", "left", "left", "left");
  await game.eatUntil(3);
  await game.crash();
  await game.open(await game.shareLink());
  await game.click("race");
  await game.eatUntil(2);
  await game.page.evaluate(makePoster);
  await game.page.screenshot({ path: "../assets/preview.png", animations: "disabled" });
}

await drawPreview();
writeFileSync("../docs/images/play.gif", gifOf(await film("?size=12&speed=160&length=6&seed=8")));
await photograph("menu", "", (game) => game.openMenu());
await photograph(
  "twists",
  "?size=15&maze=corners&foods=3&bonus=on&portals=on&rocks=on&length=8&seed=1",
  async (game) => {
    await game.openMenu("Settings");
    await game.choose("theme", "reef");
    await game.click("close");
    const { step } = await game.eatUntil(5);
    await game.playUntil((board) => board.step === step + 4);
  },
);
await photograph("arena", "?arena&skill=easy&seed=3", async (game) => {
  await game.press("Space");
  await game.page.evaluate(steerInArena);
  const isBusy = async () =>
    (await game.look()).score > 25 &&
    (await game.page.locator(".head").count()) > 3 &&
    (await game.page.locator(".food:not(.scrap)").count()) > 6;
  while (!(await isBusy()) && (await game.look()).state === "running") await game.wait(160);
});
await browser.close();
site.close();
