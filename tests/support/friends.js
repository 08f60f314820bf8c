// Challenges and stored tables, without playing for them.

import { replayCode } from "./codes.js";

/** Its board has walls, so a game of it ends by itself. */
export const FRIENDS_DAY = "2027-01-31";

export const HARD_NAMES = [
  "W".repeat(10_000),
  "<img src=x onerror=alert(1)>",
  "\u202eAna\u2067 👩‍👩‍👧🎉",
  "דנה 12",
  `Z${"\u0351\u0316".repeat(40)}`,
  "",
];

/** A run of that day's daily that goes straight on for so many steps. */
export function challengeFrom(name, steps = 1) {
  const code = replayCode({ size: 18, speed: 165, maze: 4 }, 5498384399756714310n, steps, []);
  return `#by=${encodeURIComponent(name)}&replay=${code}`;
}

export function tableOf(game, count) {
  const result = (_, run) => ({ name: `Friend ${run}`, run, score: run % 12, ms: 9000 + run });
  return { game, results: Array.from({ length: count }, result) };
}

/** The entries of storage that hold these tables. */
export function storedTables(tables) {
  const format = "snake.friends";
  const entry = (data) => [`${format}.${data.game}`, JSON.stringify({ format, version: 3, data })];
  return Object.fromEntries(tables.map(entry));
}
