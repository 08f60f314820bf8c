// The frozen replay codes, which the Rust tests check too.

import { readFileSync } from "node:fs";

const lines = readFileSync(new URL("../fixtures/replays.txt", import.meta.url), "utf8").split("\n");

export const FROZEN = lines
  .filter((line) => line.trim() && !line.startsWith("#"))
  .map((line) => {
    const [name, state, score, steps, length, code] = line.trim().split(/\s+/);
    return { name, state, score: Number(score), steps: Number(steps), length: Number(length), code };
  });

export const PLAIN = FROZEN.find(({ name }) => name === "plain");

/** Runs in the page. The board's own hooks tell only of a match's round, and of the arena's view. */
export function readEnding() {
  const { step } = document.querySelector("#board").dataset;
  const drawn = document.querySelectorAll("#board :is(.segment, .wreck)[data-snake='0']");
  return {
    score: Number(document.querySelector("#score").textContent),
    steps: Number(document.querySelector("#rounds, #ranking") ? document.querySelector("#seek").value : step),
    length: Number(document.querySelector("#ranking .of-0 data")?.textContent ?? drawn.length),
  };
}
