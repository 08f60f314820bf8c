// Large stored data, in the oldest format that holds it, which every later release reads.

import { DOWN, mapCode, RIGHT, replayCode } from "./codes.js";

const DAY_MS = 86_400_000;
const LAST_DAY = Date.parse("2026-12-01");

export function dailyRecords(count) {
  return Array.from({ length: count }, (_, daysBack) => ({
    setup: `daily=${new Date(LAST_DAY - daysBack * DAY_MS).toISOString().slice(0, 10)}`,
    games: 3,
    best: 20 + (daysBack % 30),
    best_game: null,
    splits: [21_500],
    on_the_day: true,
  }));
}

const PREFERENCES = {
  theme: "system",
  language: null,
  pad: "centre",
  sound: true,
  vibration: true,
  timer: false,
  setup: "size=20x20",
};

const stored = (format, data) => JSON.stringify({ format, version: 1, data });
const profile = (dailies) => ({ preferences: PREFERENCES, records: dailyRecords(dailies) });

export const profileOfDailies = (count) => stored("snake.profile", profile(count));

export function profileOfSetups(count) {
  const records = dailyRecords(count).map((record, index) => ({
    ...record,
    setup: `size=${20 + Math.floor(index / 900)}x20&speed=${100 + (index % 900)}`,
  }));
  return stored("snake.profile", { preferences: PREFERENCES, records });
}

export const exportOfDailies = (count) =>
  stored("snake.export", { profile: profile(count), shelf: { replays: [] } });

/** 3,000,000 steps straight on. */
export const VERY_LONG_GAME = stored("snake.game", {
  id: LAST_DAY,
  plan: "size=20x20&walls=off",
  code: "11000014SgAAAAAAAAAOAAALcbBga778ccff",
  ghost: null,
});

// Version 2 brought a key for each game, and maps.
const storedAs2 = (format, data) => JSON.stringify({ format, version: 2, data });

/** The entries of a browser in which these games wait, each given as its setup, its steps and its code. */
export function waitingGames(games) {
  const entry = ({ setup, steps, code }, place) => {
    const id = LAST_DAY + place;
    const origin = { plan: setup, setup, day: "2026-12-01", ghost: null, is_race: false };
    const record = { ...dailyRecords(1)[0], setup, best_ms: null, on_the_day: false };
    const replay = { id, order: id, setup, score: 1, steps, code };
    return [`snake.game.${id}`, storedAs2("snake.game", { state: "playing", origin, replay, record })];
  };
  return Object.fromEntries(games.map(entry));
}

/** Each on a setup of its own, and 400 steps into a staircase. */
export function manyGames(count) {
  const turns = Array.from({ length: 80 }, (_, turn) => [5 * turn, turn % 2 ? RIGHT : DOWN]);
  const game = (_, place) => {
    const [size, speed] = [30 + Math.floor(place / 500), 100 + (place % 500)];
    return {
      setup: `size=${size}x${size}&walls=off&speed=${speed}`,
      steps: 400,
      code: replayCode({ size, walls: 0, speed }, place, 400, turns),
    };
  };
  return waitingGames(Array.from({ length: count }, game));
}

export function keptMaps(codes) {
  const maps = codes.map((code, place) => ({ id: place + 1, order: LAST_DAY + place, code }));
  return { "snake.maps": storedAs2("snake.maps", { maps }) };
}

export function manyMaps(count, size) {
  const pillars = (place) => (x, y) => y % 2 === 0 && (x + place) % 3 === 0 && "#";
  return keptMaps(
    Array.from({ length: count }, (_, place) => mapCode({ size }, pillars(place), `Map ${place}`)),
  );
}

/** A browser's entries, as release 461bd90 wrote them. Each record has only what differs from a blank one. */
export function withRecords(records, preferences = {}) {
  const blank = { games: 1, best: 0, best_ms: null, best_game: null, splits: [], on_the_day: false };
  const data = {
    preferences: { ...PREFERENCES, setup: "size=15x15&speed=gentle", ...preferences },
    records: records.map((record) => ({ ...blank, ...record })),
  };
  return { "snake.profile": storedAs2("snake.profile", data) };
}

/** The same, with this hat or trail on. */
export function wearing(preferences) {
  const data = { preferences: { ...PREFERENCES, ...preferences }, records: [] };
  return { "snake.profile": JSON.stringify({ format: "snake.profile", version: 3, data }) };
}
