// The stored solutions of the stages.

import { readFileSync } from "node:fs";
import { OFFSETS } from "./board.js";

const text = readFileSync(new URL("../../assets/stages/solutions.txt", import.meta.url), "utf8");

/** A direction for each letter. */
export function directions(letters) {
  return [...letters].map((letter) => Object.keys(OFFSETS).find((name) => name.startsWith(letter)));
}

export function solutionOf(stage) {
  return directions(text.match(new RegExp(`^${stage} (\\w+)`, "m"))[1]);
}
