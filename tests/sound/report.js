// Prints the figures of docs/sound.md, and leaves each sound in target/sounds to hear and to look at.

import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { PNG } from "pngjs";
import wavefile from "wavefile";
import { LAUNCH } from "../support/chromium.js";
import { clicks, decibels, loudness, peak, RATE, shareInScale, spectra } from "./measure.js";
import { renderAll } from "./render.js";

const FOLDER = new URL("../../target/sounds/", import.meta.url);
const [WAVE_HEIGHT, ROWS_PER_OCTAVE, OCTAVES, LOWEST_HERTZ] = [64, 24, 8, 62.5];

/** Its waveform, as tall as fits, over its spectrogram, from -80 dB to -20. */
function picture(samples, width) {
  const [hop, size] = [Math.ceil(samples.length / width), 2048];
  const png = new PNG({ width, height: WAVE_HEIGHT + ROWS_PER_OCTAVE * OCTAVES });
  const tallest = peak(samples);
  const paint = (x, y, colour) => png.data.set([...colour, 255], 4 * (y * width + x));
  for (const [x, powers] of spectra(samples, size, hop).entries()) {
    const reach = ((peak(samples.subarray(x * hop, (x + 1) * hop)) / tallest) * WAVE_HEIGHT) / 2;
    for (let y = 0; y < WAVE_HEIGHT; y++)
      paint(x, y, Math.abs(y - WAVE_HEIGHT / 2) <= reach ? [120, 220, 255] : [20, 24, 40]);
    for (let y = WAVE_HEIGHT; y < png.height; y++) {
      const hertz = LOWEST_HERTZ * 2 ** ((png.height - y) / ROWS_PER_OCTAVE);
      const level = (10 * Math.log10(powers[Math.round((hertz * size) / RATE)]) + 80) / 60;
      paint(
        x,
        y,
        [2 * level, 2 * level - 0.7, 0.6 * level].map((it) => 255 * Math.min(1, Math.max(0, it))),
      );
    }
  }
  return PNG.sync.write(png);
}

function recording(samples) {
  const file = new wavefile.WaveFile();
  file.fromScratch(1, RATE, "32f", samples);
  return file.toBuffer();
}

const browser = await chromium.launch(LAUNCH);
const sounds = await renderAll(await browser.newPage());
await browser.close();

mkdirSync(FOLDER, { recursive: true });
console.log("sound, kind, seconds, peak dB, LUFS, clicks, percent in scale");
for (const { name, kind, scale, samples } of sounds) {
  const figures = [samples.length / RATE, decibels(peak(samples)), loudness(samples)].map((it) =>
    it.toFixed(1),
  );
  const inScale = scale ? (100 * shareInScale(samples, scale)).toFixed(1) : "";
  console.log([name, kind, ...figures, clicks(samples).length, inScale].join(", "));
  const file = `${kind}-${name.match(/\w+/g).join("-")}`;
  writeFileSync(new URL(`${file}.wav`, FOLDER), recording(samples));
  writeFileSync(new URL(`${file}.png`, FOLDER), picture(samples, kind === "music" ? 1600 : 200));
}
