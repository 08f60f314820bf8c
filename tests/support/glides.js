/** Runs in the page: holds each step's animations a quarter of the way, and notes what is drawn. */
export function freezeGlides() {
  const board = document.querySelector("#board");
  const drawn = (tip) => {
    const [face, link] = [".face", ".link"].map(
      (part) => new DOMMatrix(getComputedStyle(board.querySelector(`${tip} ${part}`)).transform),
    );
    const cell = board.querySelector(tip).getBoundingClientRect().width;
    const degrees = (Math.atan2(face.b, face.a) * 180) / Math.PI;
    const [behind, swing, bar] = [-face.e / cell, degrees, link.a].map((value) => +value.toFixed(2) + 0);
    return { behind, swing, bar };
  };
  new MutationObserver(() => {
    const animations = board
      .getAnimations({ subtree: true })
      .filter(({ effect }) => effect.target.closest(".tip"));
    const lengths = animations.map(({ effect, playbackRate }) => effect.getTiming().duration / playbackRate);
    for (const animation of animations) {
      animation.pause();
      animation.currentTime = animation.effect.getTiming().duration / 4;
    }
    const ms = [...new Set(lengths.map(Math.round))];
    window.glide = { head: drawn(".head"), tail: drawn(".segment.tail"), ms };
  }).observe(board, { attributeFilter: ["data-step"] });
}
