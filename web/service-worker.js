// Keeps the site for offline play. A version is stored whole or not at all, and then answers every
// new visit. An open game stays on its own version, whose files are kept until the new one opens.
const site = /*{{site}}*/ {};
const scope = registration.scope;
// Sites under one origin share caches, so names carry the scope.
const family = `yukon ${scope} `;
const page = { cacheName: family + site.version, files: site.files };
const pyodide = { cacheName: family + site.pyodide.folder, files: site.pyodide.files };
const wordsOf = (language) => ({ cacheName: page.cacheName, files: site.languages[language] ?? {} });

const isVersioned = (path) => /^(app|runtime)\//.test(path);
const pathOf = (url) => (url.startsWith(scope) ? url.slice(scope.length).split(/[?#]/)[0] || "index.html" : "");

async function missing({ cacheName, files }) {
  const held = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
  const paths = held.map((request) => pathOf(request.url));
  return Object.keys(files).filter((path) => !paths.includes(path));
}

// The digests refuse a file that a stale cache or a half-done upload puts in its place.
async function store(part) {
  const paths = await missing(part);
  const cache = await caches.open(part.cacheName);
  const fetchAll = (mode) =>
    cache.addAll(paths.map((path) =>
      new Request(path, { integrity: part.files[path], cache: isVersioned(path) ? mode : "reload" })));
  // Files with their version in their name can come from the browser's cache, unless that is bad.
  await fetchAll("force-cache").catch(() => fetchAll("reload"));
}

// A language is stored once a page asks for it. Its manifest shows that an older version held it.
async function storeThisVersion() {
  await store(page);
  for (const language in site.languages) {
    if (await caches.match(`manifest.${language}.webmanifest`, { ignoreVary: true })) await store(wordsOf(language));
  }
}

async function respond(request) {
  const path = pathOf(request.url);
  // A language comes whole, so that a page which has its first words never lacks the rest.
  const language = Object.keys(site.languages).find((tag) => path in site.languages[tag]);
  if (language) await store(wordsOf(language)).catch(() => {});
  const where = isVersioned(path) ? {} : { cacheName: page.cacheName };
  const stored = await caches.match(path, { ...where, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a browser refuses to open such a reply.
  return stored?.redirected ? new Response(stored.body, stored) : (stored ?? fetch(request));
}

// Another app on the origin may have cleared the caches, so look before saying anything.
async function report(tab, language) {
  await Promise.allSettled([page, wordsOf(language)].map(store));
  const has = async (part) => !(await missing(part)).length;
  const whole = (await has(page)) && (await has(wordsOf(language)));
  tab.postMessage({ type: "stored", version: site.version, page: whole, pyodide: await has(pyodide) });
}

// Two versions must not write to the same saves, so tabs of an older one make way for this one.
async function makeWayFor(tab) {
  const tabs = await clients.matchAll({ type: "window" });
  const others = tabs.filter((other) => other.id !== tab.id && pathOf(other.url) === "index.html");
  for (const other of others) other.postMessage({ type: "opened", version: site.version });
  if (registration.installing || registration.waiting) return; // One of the caches is not old, but newer.
  for (const cacheName of await caches.keys()) {
    if (!cacheName.startsWith(family) || [page.cacheName, pyodide.cacheName].includes(cacheName)) continue;
    // Version 0.1, known by how it stored its page, does not listen. It saves as it is reloaded.
    const isDeaf = await caches.match("./", { cacheName, ignoreVary: true });
    if ((await caches.delete(cacheName)) && isDeaf) await Promise.allSettled(others.map(reload));
  }
}

// With its fragment, the same address would only scroll.
const reload = async (tab) => tab.navigate(tab.url.split("#")[0]);

async function hear({ data, source, ports }) {
  const [request, language] = String(data).split(" in ");
  if (request === "check") await report(source, language);
  if (request === "store solver") await store(pyodide).then(() => report(source, language));
  if (request === "store languages") await Promise.allSettled(Object.keys(site.languages).map(wordsOf).map(store));
  if (data.opened === site.version) await makeWayFor(source);
  ports[0]?.postMessage("done");
}

addEventListener("install", (event) => event.waitUntil(storeThisVersion().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(hear(event)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && pathOf(event.request.url)) event.respondWith(respond(event.request));
});
