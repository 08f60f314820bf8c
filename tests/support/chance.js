// All of a page's chance, from a fixed seed, so that a test plays the same games on every run.

/** Runs in the page. Each load of a tab draws other numbers than the one before. */
function fixChance(seed) {
  if (location.protocol !== "http:") return;
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  let state = seed * 1000 + Number(sessionStorage.loads);
  Math.random = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => Math.random() * 256));
    return array;
  };
}

/** Another seed stands for another device. */
export const seedChance = (context, seed = 1) => context.addInitScript(fixChance, seed);
