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

/** Runs in the page. In a match, the board's own hooks tell only of the round and of the living. */
export function readEnding() {
  const { step } = document.querySelector("#board").dataset;
  return {
    score: Number(document.querySelector("#score").textContent),
    steps: Number(document.querySelector("#rounds") ? document.querySelector("#seek").value : step),
    length: document.querySelectorAll("#board :is(.segment, .wreck)[data-snake='0']").length,
  };
}
