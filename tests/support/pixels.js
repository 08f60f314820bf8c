// The board as it is painted.

import { PNG } from "pngjs";

/** Returns a way to read `[r, g, b]` at any point, in cells from the corner of the board's box in a PNG. */
export function boardColours(picture, cols, box) {
  const { data, width } = PNG.sync.read(picture);
  const board = box ?? { x: 0, y: 0, width };
  const pixels = (edge, cells) => Math.floor(edge + (cells * board.width) / cols);
  return (x, y) => {
    const start = 4 * (pixels(board.y, y) * width + pixels(board.x, x));
    return [...data.subarray(start, start + 3)];
  };
}

/** Animations run on the real clock, so they are sent to their end unless a test holds them itself. */
export async function photographBoard(game, { animations = "disabled" } = {}) {
  const [clip, cols] = [await game.board.boundingBox(), await game.board.getAttribute("data-cols")];
  return boardColours(await game.page.screenshot({ clip, animations }), cols);
}

/** As WCAG defines it. */
export function luminance(colour) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => sum + weight * linear(colour[at] / 255), 0);
}

export const contrast = (one, other) => (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);

const SAMPLES = Array.from({ length: 20 }, (_, index) => (index + 0.5) / 20);

export function greysOf(colourAt, cell) {
  const [x, y] = cell.split(",").map(Number);
  return SAMPLES.flatMap((down) => SAMPLES.map((across) => luminance(colourAt(x + across, y + down))));
}

/** The share of two cells' pixels that differ by this ratio or more. */
export function shareApart(one, other, ratio) {
  return one.filter((grey, at) => contrast(grey, other[at]) >= ratio).length / one.length;
}
