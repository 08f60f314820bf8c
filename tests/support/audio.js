// Ways to listen to the page.

import { asText, fromText } from "../sound/render.js";

/** Runs in the page. `window.audio` is its context, and `window.sources` counts the voices begun. */
export function spyOnAudio() {
  window.sources = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...times) {
      window.sources++;
      start.apply(this, times);
    };
  }
}

export const audioState = (page) => page.evaluate(() => window.audio?.state);

/** Runs in the page. What it plays is rendered later instead, and timed by the page's clock. */
export function recordAudio() {
  window.AudioContext = class extends OfflineAudioContext {
    #began = performance.now();
    constructor() {
      super(1, 12 * 48_000, 48_000);
      window.audio = this;
    }
    get currentTime() {
      return (performance.now() - this.#began) / 1000;
    }
    get state() {
      return "running";
    }
    async resume() {}
    async suspend() {}
  };
}

/** The twelve seconds from the first sound on. */
export async function recorded(page) {
  return fromText(await page.evaluate(`audio.startRendering().then(${asText})`));
}
