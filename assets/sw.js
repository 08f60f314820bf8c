// Keeps one whole release for playing offline.
//
// The build lists a release's files in release.json. Its page enters the cache only after all of them
// have, so a player never gets half of one release and half of another. A running page is never
// reloaded: a new release arrives on the next visit.

/**
 * What release.json holds. The page ends with the same `id`, and `files` gives each one's size.
 * @typedef {{ id: string, files: Record<string, number>, development?: true }} Release
 */

/** On a slower network than this, the cached release starts and the new one waits for next time. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** A host may serve the page at only one of these. It is cached under the first. */
const PAGES = [HOME, `${HOME}index.html`];
const LIST = `${HOME}release.json`;
// Caches are shared by the whole origin, which may host the game in several folders.
const CACHE = `snake:${HOME}`;
const HTML = { "Content-Type": "text/html; charset=utf-8" };

/**
 * @param {string} address
 * @returns {Promise<Response | undefined>}
 */
function cached(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/**
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function deployed(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}

/** @returns {Promise<Release>} */
async function deployedRelease() {
  return (await deployed(LIST)).json();
}

/**
 * Only the id tells a release's page from any other, since a host may add to the page or rewrite it.
 * @param {Promise<Release>} release
 * @param {string} firstChoice
 * @returns {Promise<Response>}
 */
async function deployedPage(release, firstChoice) {
  for (const address of new Set([firstChoice, ...PAGES])) {
    const text = deployed(address).then((response) => response.text());
    const [{ id }, html] = await Promise.all([release, text.catch(() => "")]);
    // A fresh response, since a redirected one cannot answer a navigation.
    if (id && html.includes(id)) return new Response(html, { headers: HTML });
  }
  throw new Error("the release's page is not deployed");
}

/**
 * @param {Cache} cache
 * @param {string} name
 * @param {number} size
 * @param {boolean} isNewRelease
 */
async function keep(cache, name, size, isNewRelease) {
  const isHashed = /-[0-9a-f]{8,}[._]/.test(name);
  if ((isHashed || !isNewRelease) && (await cached(HOME + name))) return;
  const response = await deployed(HOME + name);
  // Some hosts answer for a missing file with a page.
  if (response.headers.get("Content-Type")?.includes("html")) throw new Error(`${name} is not deployed`);
  // Code is never fetched twice, so it must be whole. An image may be smaller, as hosts shrink those.
  const isCode = isHashed && !name.endsWith(".svg");
  if (isCode && (await response.clone().blob()).size < size) throw new Error(`${name} is cut short`);
  await cache.put(HOME + name, response);
}

/**
 * Caches the deployed release and returns its page, or fails if the host has no whole release.
 * @param {Promise<Release>} listed
 * @param {string} address Where to look for the page first.
 * @returns {Promise<Response>}
 */
async function refresh(listed, address) {
  const page = await deployedPage(listed, address);
  const release = await listed;
  /** @type {Release | undefined} */
  const previous = await (await cached(LIST))?.json();
  const isNew = release.id !== previous?.id;
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(release.files).map(([name, size]) => keep(cache, name, size, isNew)));
  await cache.put(HOME, page.clone());
  if (isNew) await cache.put(LIST, new Response(JSON.stringify(release)));
  // The release before stays, since a page of it may be loading right now.
  if (isNew && previous) await keepOnly(cache, Object.keys({ ...release.files, ...previous.files }));
  return page;
}

/**
 * @param {Cache} cache
 * @param {string[]} names
 */
async function keepOnly(cache, names) {
  const wanted = [HOME, LIST, ...names.map((name) => new URL(name, HOME).href)];
  const stale = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/**
 * The host's page. Under `trunk serve` the worker removes itself, as it would only be in the way.
 * @param {Request} request
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function freshPage(request, address) {
  const listed = deployedRelease();
  try {
    return await refresh(listed, address);
  } catch (error) {
    if (!(await listed).development) throw error;
    await caches.delete(CACHE);
    await worker.registration.unregister();
    return fetch(request);
  }
}

/**
 * @param {FetchEvent} event
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function openPage(event, address) {
  const fresh = freshPage(event.request, address);
  event.waitUntil(fresh.catch(() => {}));
  const kept = await cached(HOME);
  if (!kept) return fresh.catch(() => fetch(event.request));
  /** @type {Promise<Response>} */
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), impatience]);
}

worker.addEventListener("install", (event) => {
  // Any worker can serve any release from the cache, so this one need not wait for tabs to close.
  worker.skipWaiting();
  event.waitUntil(refresh(deployedRelease(), HOME));
});

// So that even a first visit finds the later parts here, if the network or their release has gone.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  if (request.mode !== "navigate") {
    event.respondWith(cached(request.url).then((file) => file ?? fetch(request)));
  } else if (PAGES.includes(address)) {
    event.respondWith(openPage(event, address));
  }
});
