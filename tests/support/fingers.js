// Real touches, one or several at a time, through Chromium's input pipeline.

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    /** Name every finger that is down, in the same order each time. */
    down: (...points) => touch("touchStart", points),
    moveTo: (...points) => touch("touchMove", points),
    lift: () => touch("touchEnd", []),
  };
}
