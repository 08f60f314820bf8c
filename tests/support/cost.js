// What the browser tests and the benchmark both count.

import { compressed } from "./site.js";

/** Brotli bytes of each file that a first visit needs in order to play. */
export function download(files) {
  const isLater = (name) => /^sw\.js|(^|\/)(rest-|split_|chunk_|later\.css)/.test(name);
  const isNeeded = (name) => /\.(html|css|js|wasm)$|\/en\.json|meadow|clouds/.test(name) && !isLater(name);
  const needed = new Map([...files].filter(([name]) => isNeeded(name)));
  return new Map([...compressed(needed)].map(([name, bytes]) => [name, bytes.length]));
}

/** Runs in the page: counts DOM changes from now on, in `window.changes`. */
export function countChanges() {
  window.changes = 0;
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver((records) => {
    window.changes += records.length;
  }).observe(document, everything);
}
