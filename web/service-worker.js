// Keeps the site for offline play. A version is stored whole or not at all. It never skips
// waiting, so it takes over only when no game is open on the old one.
const site = /*{{site}}*/ {};
const scope = registration.scope;
// Sites under one origin share caches, so names carry the scope.
const family = `yukon ${scope} `;
const pageCache = family + site.version;
const solverCache = family + site.pyodide.folder;

// The digests refuse a file that a stale cache or a half-done upload puts in its place.
async function store(cacheName, files) {
  const cache = await caches.open(cacheName);
  const fetchAll = (mode) =>
    cache.addAll(Object.entries(files).map(([path, integrity]) =>
      new Request(path, { integrity, cache: /^(app|runtime)\//.test(path) ? mode : "reload" })));
  // Files with their version in their name can come from the browser's cache, unless that is bad.
  if (!(await cache.keys()).length) await fetchAll("force-cache").catch(() => fetchAll("reload"));
}

async function dropOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== pageCache && name !== solverCache) await caches.delete(name);
  }
  await clients.claim();
}

async function respond(request) {
  const path = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  for (const cacheName of [pageCache, solverCache]) {
    const stored = await caches.match(path, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(store(pageCache, site.files)));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
addEventListener("message", (event) => {
  if (event.data !== "store solver") return;
  const stored = store(solverCache, site.pyodide.files);
  event.waitUntil(stored.then(() => event.source.postMessage("solver stored")));
});
