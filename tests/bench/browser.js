// Measures today's build in Chromium, beside the last release. docs/performance.md explains each part.

import { inspect } from "node:util";
import { arena, arenas } from "./arena.js";
import { openBench } from "./harness.js";
import { best, importing, records, restore } from "./large.js";
import { memory, watch } from "./lasting.js";
import { lists, waiting } from "./lists.js";
import { link, size, startup, steer } from "./loading.js";
import { soak } from "./soak.js";
import { changes, frames, input, pace, rivals, step, turning, twists } from "./stepping.js";
import { undo, worst } from "./worst.js";

const QUICK_PARTS = { size, steer, link, turning, step, changes };
const LARGE_PARTS = { records, best, import: importing, restore, waiting, lists, undo, worst };
const LONG_PARTS = { arena, arenas, memory, watch, soak };
const PARTS = { ...QUICK_PARTS, twists, rivals, pace, input, frames, startup, ...LONG_PARTS, ...LARGE_PARTS };

const isQuick = process.argv.includes("--quick");
const effort = isQuick ? { runs: 3, warmUp: 6, steps: 20 } : { runs: 5, warmUp: 30, steps: 100 };
const named = process.argv.slice(2).filter((argument) => argument !== "--quick");
const asked = named.length > 0 ? named : Object.keys(isQuick ? QUICK_PARTS : PARTS);
const unknown = asked.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const bench = await openBench();
const results = {};
for (const part of asked) {
  results[part] = await PARTS[part](bench, effort);
  console.error(part, inspect(results[part], { depth: null }));
}
console.log(JSON.stringify(results));
await bench.close();
