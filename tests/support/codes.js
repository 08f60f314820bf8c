// Replay and map codes, written from docs/formats.md, for inputs too large to play or draw.

import { crc32 } from "node:zlib";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
// biome-ignore format: they are in the order of their ids.
const PARAMETERS = [
  "size", "walls", "speed", "level", "max-level", "per-level", "length", "start", "maze", "foods", "bonus",
  "portals", "rocks", "peaceful", "goal", "poison", "keys", "mirror", "gaps", "flip", "drift", "crates", "dark",
  "statues", "shields", "wires", "nests", "humans", "rivals", "skill", "arena", "pairs", "magnet", "mines",
  "sleeve", "realms", "gates", "arrows", "bridges",
];
export const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];

const bits = (value, width) => value.toString(2).padStart(width, "0");
const number = (value) => bits(value + 1, 2 * (value + 1).toString(2).length - 1);

function seal(parts) {
  const symbols = parts.join("").match(/.{1,6}/g);
  const body = symbols.map((six) => ALPHABET[Number.parseInt(six.padEnd(6, "0"), 2)]).join("");
  const hex = (value, width) => value.toString(16).padStart(width, "0");
  return `11${hex(body.length, 6)}${body}${hex(crc32(`11${body}`), 8)}`;
}

/** Each value is its number in a code, but `size` is one side. */
function parameters({ size, ...rest }) {
  const entries = Object.entries({ size: 257 * size, ...rest });
  const pair = ([name, value]) => number(PARAMETERS.indexOf(name)) + number(value);
  return number(entries.length) + entries.map(pair).join("");
}

/** Each turn is the steps before it, and its direction. */
export function replayCode(setup, seed, steps, turns) {
  const turn = ([step, way], place) => number(step - (turns[place - 1]?.[0] ?? -1) - 1) + bits(way, 2);
  return seal([
    parameters(setup),
    bits(seed, 64),
    number(steps),
    number(turns.length),
    turns.map(turn).join(""),
  ]);
}

/** `markAt` gives `#`, `*` or anything else. The snake heads right along the top row, which stays open. */
export function mapCode(setup, markAt, name = "") {
  const { size } = setup;
  const marks = Array.from(
    { length: size * size },
    (_, at) => at >= size && markAt(at % size, Math.floor(at / size)),
  );
  const runs = (mark) => {
    const line = marks.map((it) => Number(it === mark)).join("");
    return line.match(/0+|1+/g).map((run) => number(run.length));
  };
  const letters = [...Buffer.from(name)].map((byte) => bits(byte, 8));
  const head = bits(2, 12) + bits(RIGHT, 2);
  return seal([
    parameters(setup),
    number(name.length),
    ...letters,
    head,
    number(0).repeat(9),
    ...runs("#"),
    ...runs("*"),
  ]);
}
