// What is wrong with the layout of the game's screen, as it stands.

/** The widest of the common system fonts, which the machine may not choose by itself. */
export const WIDE_FONT = '"DejaVu Sans", Verdana';

/** Runs in the page, and returns a line for each fault. */
export function layoutFaults() {
  const app = document.querySelector(".app");
  const boxOf = (one) => one.getBoundingClientRect();
  const nameOf = (one) =>
    one.dataset.action ?? one.dataset.kind ?? (one.id || one.className || one.textContent);
  // What only a screen reader gets is clipped to nothing.
  const isClipped = (one) =>
    one !== app && (getComputedStyle(one).clipPath === "inset(50%)" || isClipped(one.parentElement));
  const isShown = (one) => one.checkVisibility({ visibilityProperty: true }) && !isClipped(one);
  const shown = (selector) => [...app.querySelectorAll(selector)].filter(isShown);
  const holds = (outer, inner) =>
    Math.min(
      inner.left - outer.left,
      inner.top - outer.top,
      outer.right - inner.right,
      outer.bottom - inner.bottom,
    ) > -1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = [];

  const card = app.querySelector(".card");
  const parts = shown(
    "button, input, #board, .small-map, #ranking, .card, .figure, .brief, .standing p, .badge",
  );
  const boxes = parts.map(boxOf);
  parts.forEach((part, index) => {
    const frame = part.parentElement.closest(".card") ?? app;
    if (!holds(boxOf(frame), boxes[index])) faults.push(`${nameOf(part)} is cut off`);
    parts.slice(0, index).forEach((other, otherIndex) => {
      const mayCover = other.contains(part) || (other.id === "board" && card?.contains(part));
      if (!mayCover && overlap(boxes[index], boxes[otherIndex]))
        faults.push(`${nameOf(part)} lies on ${nameOf(other)}`);
    });
  });
  if (card && card.scrollHeight > card.clientHeight + 1) faults.push("the card scrolls");

  const area = (one) => boxOf(one).width * boxOf(one).height;
  const main = card?.dataset.tone === "ended" && card.querySelector(".primary");
  const larger = main ? shown(".card .button").filter((one) => area(one) > area(main)) : [];
  faults.push(...larger.map((one) => `${nameOf(one)} is larger than the main action`));

  const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: owner } = texts.currentNode;
    // The names in the arena are a part of its picture, and slide out of view with it.
    if (!data.trim() || !isShown(owner) || owner.closest(".lens")) continue;
    const { fontSize, textOverflow } = getComputedStyle(owner);
    const field = owner.closest(".playfield");
    const scale = field ? boxOf(field).width / field.offsetWidth : 1;
    if (Number.parseFloat(fontSize) * scale < 11.95) faults.push(`"${data}" is under 12 px`);
    const range = new Range();
    range.selectNodeContents(owner);
    const [line, frame] = [range, owner.closest("button, .figure, .card, .brief, .side-panel, .app")].map(
      boxOf,
    );
    // A line's box may be taller than its letters.
    const middle = { left: line.left, right: line.right, top: line.top + 4, bottom: line.bottom - 4 };
    const isLabel = owner.closest(".figure, .skills") !== null;
    const mayBeShortened = textOverflow === "ellipsis" && !isLabel;
    const list = owner.closest("#friends");
    const isScrolledAway = list && !holds(boxOf(list), boxOf(owner.closest("li")));
    if (!mayBeShortened && !isScrolledAway && !holds(frame, middle)) faults.push(`"${data}" is cut off`);
  }

  const { state, snakes } = app.querySelector("#board").dataset;
  if (card && ["ready", "paused"].includes(state)) {
    const pieces = state === "ready" ? "[data-kind]" : "[data-kind]:not(.wall)";
    // The arena goes on beyond any card.
    const matters = snakes ? ".head[data-snake='0'], #cast" : `.head, .food, ${pieces}`;
    const hidden = [...app.querySelectorAll(matters)].filter((one) => overlap(boxOf(one), boxOf(card)));
    faults.push(...hidden.map((one) => `the card hides ${nameOf(one)}`));
    if (state === "ready" && shown(".card .hint").length !== 1)
      faults.push("the card does not say how to start");
  }
  return faults;
}
