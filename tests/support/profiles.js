// Large stored data, in the format of version 1, which every release reads.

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

export function profileOfDailies(count) {
  const data = { preferences: PREFERENCES, records: dailyRecords(count) };
  return JSON.stringify({ format: "snake.profile", version: 1, data });
}
