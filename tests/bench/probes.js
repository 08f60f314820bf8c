// Code that the benchmark runs inside the page.

/** Notes when each step lands. In the game it also steers: a `spiral`, `stairs` that turn every fifth step, or a `square`. */
export function drive(path) {
  const board = document.querySelector("#board");
  const press = (code) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
  const head = board.querySelector(".head")?.dataset;
  const isTakenBelow = head && board.querySelector(`.segment[data-y="${Number(head.y) + 1}"]`);
  const across = isTakenBelow ? "ArrowUp" : "ArrowDown";
  const side = Number(board.dataset.cols);
  window.stepTimes = [];
  window.untilStep = (step) =>
    new Promise((resolve, reject) => {
      window.awaited = { step, resolve, reject };
      if (board.dataset.state === "over") reject(new Error("the snake died"));
    });
  new MutationObserver(() => {
    const step = stepTimes.push(performance.now());
    if (head && path === "spiral" && step % side < 2) press(step % side ? "ArrowRight" : across);
    if (head && path === "stairs" && step % 5 === 0) press(step % 10 ? "ArrowRight" : across);
    if (path === "square" && step % 3 === 0) press(`Arrow${["Up", "Left", "Down", "Right"][(step / 3) % 4]}`);
    if (step >= window.awaited?.step) awaited.resolve();
  }).observe(board, { attributeFilter: ["data-step"] });
  new MutationObserver(() => {
    if (board.dataset.state === "over") window.awaited?.reject(new Error("the snake died"));
  }).observe(board, { attributeFilter: ["data-state"] });
  if (head) press(path === "square" ? "ArrowUp" : across);
}

/** Presses a key whenever the page changes, and notes when one starts the game. */
export function steerAtOnce() {
  window.steered = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (document.querySelector("#board[data-state=running]")) {
        observer.disconnect();
        resolve(performance.now());
      } else {
        dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowUp" }));
      }
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** Makes every timeout ring at once, with the clock moved on to match. */
export function skipWaiting() {
  const { port1, port2 } = new MessageChannel();
  const pending = new Map();
  let lastId = 0;
  let now = 0;
  performance.now = () => now;
  window.clearTimeout = (id) => pending.delete(id);
  window.setTimeout = (ring, ms) => {
    pending.set(++lastId, { ring, due: now + ms });
    port2.postMessage(lastId);
    return lastId;
  };
  port1.onmessage = ({ data: id }) => {
    const timeout = pending.get(id);
    if (!pending.delete(id)) return;
    now = Math.max(now, timeout.due);
    timeout.ring();
  };
}

export function exposeWasmMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const result = await instantiate(...parts);
    window.wasmMemory ??= result.instance.exports.memory;
    return result;
  };
}

/** Counts frames that came, and frames that should have, over so many seconds at 60 Hz. */
export async function countFrames(seconds) {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  let [seen, now] = [0, start];
  for (; now - start < seconds * 1000; seen++) now = await frame();
  return { seen, due: Math.round((now - start) / (1000 / 60)) };
}

/** Notes, for each press, how long it waited and whether the very next step took it. */
export function followPresses() {
  const board = document.querySelector("#board");
  let waiting;
  window.presses = [];
  addEventListener("keydown", ({ code, timeStamp }) => {
    waiting = { heading: code.slice("Arrow".length).toLowerCase(), timeStamp };
  });
  new MutationObserver(() => {
    if (!waiting) return;
    presses.push({
      isTaken: waiting.heading === board.dataset.heading,
      ms: performance.now() - waiting.timeStamp,
    });
    waiting = undefined;
  }).observe(board, { attributeFilter: ["data-step"] });
}

export async function playGames(count) {
  const board = document.querySelector("#board");
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  for (let game = 0; game < count; game++) {
    dispatchEvent(new KeyboardEvent("keydown", { code: "Space" }));
    while (!/over|won/.test(board.dataset.state)) await wait(100);
    await wait(600);
    document.querySelector("[data-action=share]").click();
    document.querySelector("[data-action=restart]").click();
    await wait(0);
  }
}

/** Sets up a 30×30 and a 40×40 board in turn, looking at every page of the menu on the way. */
export async function changeBoards(count) {
  const click = (element) => new Promise((resolve) => setTimeout(resolve, 0, element.click()));
  for (let change = 0; change < count; change++) {
    for (const action of ["menu", "records", "settings", "game", "prizes", "back", "modes", "mixer"]) {
      await click(document.querySelector(`[data-action=${action}]`));
    }
    await click(document.querySelectorAll("[type=radio][name=size]")[2 + (change % 2)]);
    await click(document.querySelector("[data-action=play]"));
  }
}

/** Milliseconds from moving the seek bar until the board has been painted there. */
export async function timeSeek(step) {
  const start = performance.now();
  const seek = Object.assign(document.querySelector("#seek"), { value: step });
  seek.dispatchEvent(new Event("input", { bubbles: true }));
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (Number(document.querySelector("#board").dataset.step) !== step);
  return performance.now() - start;
}

/** Milliseconds from a press on Menu, and then on Records, until that page has been painted. */
export async function timeRecords() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await painted();
  const start = performance.now();
  for (const action of ["menu", "records"]) {
    document.querySelector(`[data-action=${action}]`).click();
    await painted();
  }
  while (!document.querySelector("[type=file]")) await painted();
  return performance.now() - start;
}

/** Milliseconds from picking an export until its confirmation has been painted. */
export async function timeImport(text) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  for (const action of ["menu", "records"]) {
    document.querySelector(`[data-action=${action}]`).click();
    await painted();
  }
  while (!document.querySelector("[type=file]")) await painted();
  const picked = new DataTransfer();
  picked.items.add(new File([text], "export.json"));
  const start = performance.now();
  const picker = Object.assign(document.querySelector("[type=file]"), { files: picked.files });
  picker.dispatchEvent(new Event("change", { bubbles: true }));
  do await painted();
  while (!document.querySelector("dialog [role=status]")?.textContent.startsWith("Imported"));
  return performance.now() - start;
}

/** Tells `afterTimeout` how long each timeout took, with the changes to the page and their layout. */
export function timeTimeouts() {
  const schedule = window.setTimeout;
  window.setTimeout = (ring, ms) =>
    schedule(async () => {
      const start = performance.now();
      ring();
      // Leptos changes the page in a short chain of microtasks.
      for (let turn = 0; turn < 50; turn++) await undefined;
      document.body.getBoundingClientRect();
      window.afterTimeout?.(performance.now() - start);
    }, ms);
}

/** Heads for the nearest food until it has eaten so many, and gives the mean ms of each kind of step. */
export function timeMeals(count) {
  const { dataset: board } = document.querySelector("#board");
  const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const [meals, plain] = [[], []];
  let [step, idle] = [undefined, 0];
  const steer = () => {
    const head = document.querySelector("#board .head").dataset;
    const ways = [...document.querySelectorAll("#board .food")].map(({ dataset }) => [
      dataset.x - head.x,
      dataset.y - head.y,
    ]);
    const [[dx, dy]] = ways.sort(([ax, ay], [bx, by]) => Math.hypot(ax, ay) - Math.hypot(bx, by));
    const isAcross = /left|right/.test(board.heading);
    const [along, aside] = isAcross ? [dx, dy] : [dy, dx];
    // A turn by chance now and then breaks any loop.
    const isLost = step === board.step || Math.random() < 0.05;
    const isOnCourse = along * (/right|down/.test(board.heading) ? 1 : -1) > 0 && !isLost;
    const turns = isAcross ? ["ArrowUp", "ArrowDown"] : ["ArrowLeft", "ArrowRight"];
    if (!isOnCourse) press(turns[Number(isLost ? Math.random() < 0.5 : aside > 0)]);
  };
  return new Promise((resolve) => {
    window.afterTimeout = (ms) => {
      const hasEaten = Number(document.querySelector("#score").textContent) > meals.length;
      if (step !== board.step) (hasEaten ? meals : plain).push(ms);
      if (meals.length === count) resolve({ meal: mean(meals), plain: mean(plain.slice(1)) });
      // A timeout may ring early. Pressing then would queue a second turn, and put all later ones behind.
      idle = step === board.step ? idle + 1 : 0;
      if (idle % 4 === 0) steer();
      step = board.step;
    };
    press("Space");
  });
}

/** Milliseconds from a press on a button, or of a key, until the page has been painted. */
export async function timePress({ action, code }) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await painted();
  const start = performance.now();
  if (action) document.querySelector(`[data-action=${action}]`).click();
  else dispatchEvent(new KeyboardEvent("keydown", { code, key: code }));
  const handled = performance.now() - start;
  await painted();
  return { handled, painted: performance.now() - start };
}

export function noteLongTasks() {
  window.longTasks = [];
  const note = (list) => longTasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
}

/** Plays a round for up to so many steps. Returns when each came, and how long each other timeout ran. */
export function circleInMatch(steps) {
  const [board, stepTimes, taskTimes] = [document.querySelector("#board"), [], []];
  const press = (code) => window.dispatchEvent(new KeyboardEvent("keydown", { code }));
  const schedule = window.setTimeout;
  const timed = (ring) => () => {
    const [step, started] = [stepTimes.length, performance.now()];
    ring();
    const ms = performance.now() - started;
    schedule(() => step > 0 && step === stepTimes.length && taskTimes.push(ms));
  };
  window.setTimeout = (ring, ms) => schedule(timed(ring), ms);
  press("Space");
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (Number(board.dataset.step) > stepTimes.length) {
        press(["KeyS", "KeyA", "KeyW", "KeyD"][stepTimes.length % 4]);
        stepTimes.push(performance.now());
      }
      if (stepTimes.length === steps || board.dataset.state !== "running") resolve({ stepTimes, taskTimes });
    }).observe(board, { attributeFilter: ["data-step", "data-state"] });
  });
}

/** `replayShown` is when the board and a replay's controls are both on the page. */
export function awaitReplay() {
  window.replayShown = new Promise((resolve) => {
    new MutationObserver((_, watcher) => {
      if (!document.querySelector("#board") || !document.querySelector("[data-action=rate]")) return;
      watcher.disconnect();
      resolve(performance.now());
    }).observe(document, { childList: true, subtree: true });
  });
}
