// The sound, as the browser renders it. Nothing here can tell whether it is pleasant.

import { clicks, decibels, loudness, peak, RATE, shareInScale } from "../sound/measure.js";
import { renderAll } from "../sound/render.js";
import { audioState, recordAudio, recorded, spyOnAudio } from "../support/audio.js";
import { expect, test } from "../support/game.js";

const between = (samples, from, to) => samples.subarray(from * RATE, to * RATE);

test("the measures find a click, a wrong note and a difference in loudness", () => {
  const tone = (hertz, envelope) =>
    Float32Array.from(
      { length: RATE },
      (_, at) => envelope(at / RATE) * Math.sin((2 * Math.PI * hertz * at) / RATE),
    );
  const swell = (seconds) => Math.sin(Math.PI * seconds) / 20;
  expect(clicks(tone(440, swell))).toEqual([]);
  expect(clicks(tone(440, (seconds) => (seconds < 0.5005 ? swell(seconds) : 0)))).toEqual([500]);
  expect(shareInScale(tone(440, swell), [9])).toBeGreaterThan(0.99);
  expect(shareInScale(tone(466, swell), [9])).toBeLessThan(0.01);
  // The standard's own example.
  expect(loudness(tone(997, () => 1))).toBeCloseTo(-3.01, 1);
});

test("no sound clips or clicks, effects are of one loudness above the music, and tunes keep their scale", async ({
  page,
}) => {
  const sounds = await renderAll(page);
  const ofKind = (kind) => sounds.filter((sound) => sound.kind === kind);
  expect(ofKind("music")).toHaveLength(6);
  expect(ofKind("tick")).toHaveLength(4);
  expect(ofKind("effect").length).toBeGreaterThan(40);
  const LUFS = { effect: [-24.5, -21.5], tick: [-36, -32], music: [-38, -33], guide: [-40, -20] };
  for (const { name, kind, scale, samples } of sounds) {
    expect.soft(decibels(peak(samples)), name).toBeLessThan(-6);
    expect.soft(clicks(samples), name).toEqual([]);
    expect.soft(peak(samples.subarray(-RATE / 25)), name).toBeLessThan(0.0001);
    expect.soft(loudness(samples), name).toBeGreaterThan(LUFS[kind][0]);
    expect.soft(loudness(samples), name).toBeLessThan(LUFS[kind][1]);
    // By chance, five notes would hold 42% of it, and seven 58%.
    if (scale) expect.soft(shareInScale(samples, scale), name).toBeGreaterThan(scale.length > 5 ? 0.85 : 0.6);
  }
});

test("a whole game neither clips nor clicks, even at its busiest", async ({ game, page }) => {
  await page.addInitScript(recordAudio);
  for (const rules of [
    "speed=30&foods=9&bonus=on&drift=on&statues=on&size=12",
    "speed=50&rivals=3&size=12",
    "arena",
  ]) {
    await game.open(`?player=autopilot&seed=1&${rules}`);
    await game.press("Space");
    await game.wait(9000);
    await game.press("Escape");
    const samples = await recorded(page);
    expect(loudness(samples), rules).toBeGreaterThan(-25);
    expect(peak(samples), rules).toBeLessThan(0.9);
    expect(clicks(samples), rules).toEqual([]);
  }
});

test("the music keeps time with the steps, and stops with the game", async ({ game, page }) => {
  await page.addInitScript(recordAudio);
  await game.open("?size=40&walls=off&speed=400&seed=1");
  await game.press("Space");
  await game.wait(4010);
  await game.press("Space");
  await game.expect({ step: 10, score: 0, state: "paused" });
  const samples = await recorded(page);
  for (let step = 1; step < 10; step++) {
    const [before, after] = [-0.02, 0.04].map((from) =>
      peak(between(samples, step * 0.4 + from, step * 0.4 + from + 0.04)),
    );
    expect(after).toBeGreaterThan(10 * before);
  }
  expect(peak(between(samples, 4.2, 12))).toBeLessThan(0.00001);
  expect(clicks(samples)).toEqual([]);
});

test("the music has its own switch, which is kept", async ({ game, page }) => {
  await page.addInitScript(spyOnAudio);
  await game.open("?size=40&walls=off&speed=200&seed=1");
  await game.openMenu("Settings");
  await page.getByLabel("Music").uncheck();
  await game.reload();
  await game.move("right", "right", "right");
  expect(await page.evaluate("sources")).toBe(0);
  await expect.poll(() => audioState(page)).toBe("running");
  await game.move("up");
  expect(await page.evaluate("sources")).toBeGreaterThan(0);
});

test("a medal is heard after the crash, and only by the game that won it", async ({ game, page }) => {
  await page.addInitScript(recordAudio);
  await game.open("?daily=today");
  // The recording is to begin near the end.
  const afterTheCrash = async (foods) => {
    await game.eatUntil(foods);
    await game.press("Escape");
    await game.reload();
    await game.press("Space");
    let seconds = 0;
    for (; (await game.look()).state !== "over"; seconds += 0.1) await game.wait(100);
    return peak(between(await recorded(page), seconds + 1.1, 12));
  };
  expect(await afterTheCrash(Number(await page.locator(".targets b").first().textContent()))).toBeGreaterThan(
    0.05,
  );
  await game.wait(600);
  await game.click("restart");
  expect(await afterTheCrash(1)).toBeLessThan(0.001);
});

test("the device's sound is off while the game is ready, paused, over or hidden", async ({ game, page }) => {
  const expectState = (state) => expect.poll(() => audioState(page)).toBe(state);
  await page.addInitScript(spyOnAudio);
  await game.open("?size=12&speed=100&seed=1");
  await game.press("KeyX");
  await game.openMenu();
  await game.click("close");
  expect(await audioState(page)).toBe(undefined);
  const hide = () =>
    page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    });
  for (const stop of [() => game.press("Space"), hide, () => game.crash()]) {
    await game.press("Space");
    await expectState("running");
    await stop();
    await expectState("suspended");
    const sources = await page.evaluate("sources");
    await game.press("KeyX");
    await game.wait(5000);
    expect(await page.evaluate("[audio.state, sources]")).toEqual(["suspended", sources]);
  }
});

test("Mute is on the ready and pause cards, silences all, is kept, and leaves Space to the game", async ({
  game,
  page,
}) => {
  await page.addInitScript(spyOnAudio);
  await game.open("?size=12&speed=100&seed=1");
  await game.click("mute");
  await game.expect({ state: "ready" });
  await game.press("Space");
  await game.eatUntil(1);
  expect(await audioState(page)).toBe(undefined);
  await game.press("Space");
  await game.reload();
  await expect(game.button("mute")).toHaveAttribute("aria-pressed", "true");
  await game.click("mute");
  await game.eatUntil(2);
  expect(await page.evaluate("sources")).toBeGreaterThan(0);
  await game.crash();
  await expect(game.button("mute")).toHaveCount(0);
});
