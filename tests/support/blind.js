// Two players who cannot see the board. All of this runs in the page.

/** Returns a function that is given what the live region says, and answers with a direction. */
export function listenerToWords(choose) {
  const OPPOSITES = { up: "down", down: "up", left: "right", right: "left" };
  const sides = {};
  let [heading, goal] = [];
  return (words) => {
    const sentences = words.trim().toLowerCase().split(". ");
    const way = sentences.find((sentence) => /^(food )?\d+ (left|right|up|down)/.test(sentence));
    if (way)
      goal = Object.fromEntries([...way.matchAll(/(\d+) (\w+)/g)].map(([, cells, to]) => [to, +cells]));
    for (const sentence of sentences) {
      const [, side, what] = sentence.match(/^(up|down|left|right): (.*)/) ?? [];
      if (side) sides[side] = /^(\d|clear|food)/.test(what) ? undefined : what;
      heading = sentence.match(/^heading (\w+)/)?.[1] ?? heading;
    }
    heading = choose(heading, goal, sides);
    sides[OPPOSITES[heading]] = undefined;
    return heading;
  };
}

/** The same, but given the tones of one step. It knows only that a snake starts by heading right. */
export function listenerToSounds(choose) {
  let heading = "right";
  return (tones) => {
    const of = (type) => tones.filter((tone) => tone.type === type);
    const [{ pan, hertz }] = of("sine");
    const goal = { left: -pan, right: pan, up: hertz / 440 - 1, down: 440 / hertz - 1 };
    const sides = { [heading]: of("square").length === 4 };
    for (const buzz of of("sawtooth")) {
      sides[buzz.pan < 0 ? "left" : buzz.pan > 0 ? "right" : buzz.hertz > 220 ? "up" : "down"] = true;
    }
    heading = choose(heading, goal, sides);
    return heading;
  };
}

/** Towards the food where that is clear, and straight on where it can. It remembers nothing. */
export function choose(heading, goal, sides) {
  const ways = ["up", "right", "down", "left"];
  const options = [0, 1, 3].map((quarters) => ways[(ways.indexOf(heading) + quarters) % 4]);
  const clear = options.filter((way) => !sides[way]);
  return clear.find((way) => goal[way] > 0) ?? clear[0] ?? heading;
}

/** Notes each guiding tone that is sent to the speakers, in `window.tones`. Only those are in stereo. */
export function tapAudio() {
  window.tones = [];
  const { connect } = AudioNode.prototype;
  const { start } = OscillatorNode.prototype;
  AudioNode.prototype.connect = function (next) {
    this.next = next;
    return connect.call(this, next);
  };
  OscillatorNode.prototype.start = function (when) {
    const pan = this.next.next.pan?.value;
    if (pan !== undefined) tones.push({ type: this.type, hertz: this.frequency.value, pan });
    start.call(this, when);
  };
  const { createOscillator } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.createOscillator = function () {
    window.audio = this;
    return createOscillator.call(this);
  };
}

/** Presses the pad for a player, as a screen reader does, and gives the score at the end. */
export function referee(answer, mostFoods) {
  const board = document.querySelector("#board");
  const press = (action) => document.querySelector(`.pad [data-action=${action}]`).click();
  return new Promise((resolve) => {
    const move = () => {
      const [score, { state, step }] = [Number(document.querySelector("#score").textContent), board.dataset];
      if (score >= mostFoods || state === "over" || step > 2000) resolve(score);
      else press(answer());
    };
    // Words come a moment after their step. Tones come with it, and the clock does not wait.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = move;
    new MutationObserver(() => (window.tones ? move() : port2.postMessage(0))).observe(board, {
      attributeFilter: ["data-step"],
    });
    if (window.tones) press("pause");
    move();
  });
}
