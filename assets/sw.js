// Keeps one whole release for playing offline.
//
// A page names its scripts and styles by their hashes. It enters the cache only after all of them
// have, so a player never gets half of one release and half of another. A running page is never
// reloaded: a new release arrives on the next visit.

/** On a slower network than this, the cached release starts and the new one waits for next time. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Caches are shared by the whole origin, which may host the game in several folders.
const CACHE = `snake:${HOME}`;

/**
 * @param {string} html
 * @returns {string[]}
 */
function filesNamedBy(html) {
  const links = html.matchAll(/\b(?:href|src)=["']?([^\s"'>#]+)/g);
  return [...new Set(Array.from(links, ([, link]) => new URL(link, HOME).href))];
}

/**
 * @param {string} address
 * @returns {boolean}
 */
function isHashed(address) {
  return /-[0-9a-f]{8,}[._]/.test(address.slice(HOME.length));
}

/**
 * Fetches the deployed page, and caches it with all of its files.
 * @returns {Promise<Response>}
 */
async function refresh() {
  const fetched = await fetch(HOME, { cache: "no-cache" });
  if (!fetched.ok) throw new Error(`${HOME} answered ${fetched.status}`);
  const html = await fetched.text();
  // A fresh response, since a redirected one cannot answer a navigation.
  const page = new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  const cache = await caches.open(CACHE);
  const previous = await (await cache.match(HOME))?.text();
  if (previous === html) return page;
  // Only a release has a policy. Anything else is `trunk serve`, whose files must never be cached.
  if (!/http-equiv=["']?Content-Security-Policy/.test(html)) {
    await standDown();
    return page;
  }

  const files = filesNamedBy(html);
  await Promise.all(files.map((file) => keep(cache, file)));
  await cache.put(HOME, page.clone());
  // The release before stays, since a page of it may be loading right now.
  const wanted = [HOME, ...files, ...filesNamedBy(previous ?? "")];
  const stale = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  return page;
}

/**
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  if (isHashed(file) && (await cache.match(file))) return;
  const response = await fetch(file);
  // Some hosts answer for a missing file with the home page.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) {
    throw new Error(`${file} is not deployed`);
  }
  await cache.put(file, response);
}

async function standDown() {
  await caches.delete(CACHE);
  await worker.registration.unregister();
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function openPage(event) {
  const fresh = refresh();
  event.waitUntil(fresh.catch(() => {}));
  const cached = await caches.match(HOME, { cacheName: CACHE });
  if (!cached) return fresh.catch(() => fetch(event.request));
  /** @type {Promise<Response>} */
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, cached));
  return Promise.race([fresh.catch(() => cached), impatience]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function openFile(request) {
  return (await caches.match(request.url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(refresh()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.mode !== "navigate") {
    event.respondWith(openFile(event.request));
  } else if ([HOME, `${HOME}index.html`].includes(origin + pathname)) {
    event.respondWith(openPage(event));
  }
});
