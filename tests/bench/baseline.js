// The plain way to draw Snake, to measure against: one positioned <div> a cell in one container, moved
// by chained timeouts. It has the hooks that the benchmark needs, and no rules.

function play() {
  const link = new URLSearchParams(location.search);
  const [side, length, delay] = ["size", "length", "speed"].map((name) => Number(link.get(name)));
  const board = document.querySelector("#board");
  const cell = Math.floor(innerHeight / side);
  let laid = 0;
  const lay = () => {
    const [x, y] = [laid % side, Math.floor(laid / side) % side];
    const segment = document.createElement("div");
    segment.style.cssText = `left:${x * cell}px;top:${y * cell}px;width:${cell}px;height:${cell}px`;
    board.append(segment);
    laid++;
  };
  const step = () => {
    lay();
    board.firstChild.remove();
    board.dataset.step = laid - length;
    setTimeout(step, delay);
  };
  while (laid < length) lay();
  setTimeout(step, delay);
}

export const BASELINE = `<!doctype html>
<style>#board { height: 90vh } #board div { position: absolute; background: green; border-radius: 30% }</style>
<div id="board" data-step="0"></div>
<script>(${play})()</script>`;
