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
