// Where elements are on the screen.

export function boxesOf(page, selector) {
  return page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
}

export function overlap(one, other) {
  const along = (start, end) => Math.min(one[end], other[end]) - Math.max(one[start], other[start]) > 0.5;
  return along("left", "right") && along("top", "bottom");
}
