// Playing the arena from inside the page, through its hooks and its keys.

/** Runs in the page: from now on, it heads for the nearest food by a free cell, and notes each step's time. */
export function steerInArena() {
  const board = document.querySelector("#board");
  const ways = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
  const placeOf = ({ dataset }) => [Number(dataset.x), Number(dataset.y)];
  const isFree = ([x, y]) =>
    Math.min(x, y) >= 0 &&
    Math.max(x, y) < Number(board.dataset.cols) &&
    !board.querySelector(`.segment[data-x="${x}"][data-y="${y}"]`);
  const steer = () => {
    const head = board.querySelector(".head[data-snake='0']");
    if (!head || board.dataset.state !== "running") return;
    const [[x, y], foods] = [placeOf(head), [...board.querySelectorAll(".food")].map(placeOf)];
    const toFood = ([x, y]) => Math.min(99, ...foods.map(([fx, fy]) => Math.abs(fx - x) + Math.abs(fy - y)));
    const options = Object.entries(ways).map(([way, [dx, dy]]) => ({ way, cell: [x + dx, y + dy] }));
    const [best] = options.filter(({ cell }) => isFree(cell)).sort((a, b) => toFood(a.cell) - toFood(b.cell));
    if (best) dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${best.way}` }));
  };
  // The cells are drawn a little after the step is counted.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = steer;
  window.stepTimes = [];
  window.untilStep = (step) =>
    new Promise((resolve) => {
      window.awaited = { step, resolve };
    });
  new MutationObserver(() => {
    if (stepTimes.push(performance.now()) >= window.awaited?.step) awaited.resolve();
    port2.postMessage(0);
  }).observe(board, { attributeFilter: ["data-step"] });
}
