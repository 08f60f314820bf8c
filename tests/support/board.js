// Reads the board through the page's hooks, and finds a way across it.

export const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
export const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };

/** Runs in the page. Cells come as `"x,y"`, sorted. */
export function readBoard() {
  const { cols, rows, step, heading, state } = document.querySelector("#board").dataset;
  const cells = (selector) =>
    [...document.querySelectorAll(`#board ${selector}`)]
      .map(({ dataset }) => `${dataset.x},${dataset.y}`)
      .sort();
  const kinds = [...document.querySelectorAll("#board [data-kind]")].map(({ dataset }) => dataset.kind);
  return {
    cols: Number(cols),
    rows: Number(rows),
    step: Number(step),
    heading,
    state,
    score: Number(document.querySelector("#score")?.textContent),
    head: cells(".head[data-snake='0']")[0],
    snake: cells(".segment[data-snake='0']"),
    twin: cells(".segment[data-snake='1']"),
    pieces: Object.fromEntries(kinds.map((kind) => [kind, cells(`[data-kind=${kind}]`)])),
    foods: cells(".food"),
    bonuses: cells(".bonus"),
    walls: cells(".wall"),
    portals: cells(".portal"),
    ghost: cells(".ghost"),
  };
}

export function beside(cell, direction) {
  return String(cell.split(",").map((coordinate, axis) => Number(coordinate) + OFFSETS[direction][axis]));
}

/** The first move of a shortest way to any of the goals that crosses nothing. */
export function wayTo(board, goals) {
  const seen = new Set([
    ...board.snake,
    ...board.walls,
    ...board.portals,
    ...Object.values(board.pieces).flat(),
  ]);
  const queue = [[board.head]];
  for (const [cell, firstMove] of queue) {
    for (const direction of Object.keys(OFFSETS)) {
      const next = beside(cell, direction);
      const [x, y] = next.split(",").map(Number);
      if (goals.includes(next)) return firstMove ?? direction;
      if (x < 0 || y < 0 || x >= board.cols || y >= board.rows || seen.has(next)) continue;
      seen.add(next);
      queue.push([next, firstMove ?? direction]);
    }
  }
  throw new Error(`no way from ${board.head} to ${goals}`);
}

/** The move that keeps to a loop through every cell of a 4×4 board. */
export function aroundSmallBoard({ head }) {
  const [x, y] = head.split(",");
  const arrow = [">>>v", "^<<v", ">>^v", "^<<<"][y][x];
  return { "^": "up", ">": "right", v: "down", "<": "left" }[arrow];
}
