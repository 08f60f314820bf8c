// Has the browser render the game's sounds, with the wasm that `scripts/audition` builds.

import { release, serve } from "../support/site.js";

const BUILT = new URL("../../target/audition/", import.meta.url);

/** Runs in the page. Samples cross to Node far quicker as text than as a list. */
export function asText(buffer) {
  return new Uint8Array(buffer.getChannelData(0).buffer).toBase64();
}

export function fromText(text) {
  return new Float32Array(Uint8Array.from(Buffer.from(text, "base64")).buffer);
}

/** Each sound's kind, name and scale, with its samples from an `OfflineAudioContext`. */
export async function renderAll(page) {
  const site = await serve(release(BUILT).set("index.html", "<!doctype html>"));
  await page.goto(site.url);
  const catalogue = await page.evaluate(async () => {
    window.audition = await import("./audition.js");
    await audition.default();
    return audition.catalogue().map(([kind, name, scale]) => ({ kind, name, scale: scale && [...scale] }));
  });
  for (const sound of catalogue)
    sound.samples = fromText(await page.evaluate(`audition.render("${sound.name}").then(${asText})`));
  site.close();
  return catalogue;
}
