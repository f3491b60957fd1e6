// All that must happen before Python runs. The build puts this first in the page's head.
const site = /*{{site}}*/ {};
const root = document.documentElement;
const byId = (id) => document.getElementById(id);

// In a sandboxed frame WebKit matches nothing to 'self', so the policy also names the origin.
const policy = document.createElement("meta");
policy.httpEquiv = "Content-Security-Policy";
policy.content = site.policy.replaceAll("'self'", `'self' ${new URL(location.href).origin}`);
// Safari 15, the only browser here that lacks this, allows WebAssembly only together with eval.
if (!AbortSignal.timeout) policy.content = policy.content.replace("wasm-unsafe-eval", "unsafe-eval");
document.head.append(policy);

const parameters = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
const folder = new URL(".", location.href);
const LONGEST_ID = 1000;
const embedId = parameters.get("id") ?? "";

// What Python finds in `window.yukon`.
const boot = (window.yukon = {
  site,
  parameters,
  // What links are made from. Some hosts serve the page only by its full name.
  page: location.href.split(/[?#]/)[0],
  // Sites under one origin share storage, so keys carry the path, and an embed's id.
  prefix: `yukon:${folder.pathname}?${encodeURIComponent([...embedId].length > LONGEST_ID ? "" : embedId)}:`,
  isFramed: window !== parent,
  storage: false,
  firstVisit: true,
  early: [],
  onEarly: (gesture) => boot.early.push(gesture),
});

// The embed builder's preview is only to be looked at. It stores nothing, and reads no saves.
const isPreview = boot.isFramed && parameters.get("preview") === "1";
const noStorage = Object.create({ getItem: () => null, setItem() {}, removeItem() {} });

let chosenLanguage;
try {
  boot.storage = isPreview ? noStorage : (localStorage ?? false);
  boot.firstVisit = !isPreview && !Object.keys(localStorage).some((key) => key.startsWith(boot.prefix));
  // Python checks the settings in full. This only spares a flash of the wrong table.
  const { table, language, overruled = "" } = JSON.parse(boot.storage.getItem(`${boot.prefix}preferences`));
  // An embed's language holds until its visitor changes it there.
  const asked = parameters.get("embed") === "1" && parameters.get("lang");
  const holds = asked && /^\S{1,35}$/.test(asked) && !overruled.split(" ").includes(`language=${asked}`);
  if (!holds) chosenLanguage = language;
  if (/^#[0-9a-f]{6}$/.test(table)) root.style.setProperty("--table", table);
} catch {}
root.toggleAttribute("data-embed", parameters.get("embed") === "1");

// PyScript opens IndexedDB and will not start if that is denied. The game never uses it.
const store = { getAllKeys: () => succeed([]), clear: () => succeed() };
const database = { objectStoreNames: [0], transaction: () => ({ objectStore: () => store }), close() {} };
function succeed(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}
Object.defineProperty(window, "indexedDB", { value: { open: () => succeed(database) } });

// The host page may be talking to other scripts, at any length. Python hears only what is ours.
const LONGEST_MESSAGE = 1000;
function isForTheGame(data) {
  try {
    return "yukon" in data && JSON.stringify(data).length <= LONGEST_MESSAGE;
  } catch {
    return false;
  }
}
addEventListener("message", (event) => {
  if (boot.isFramed && event.source === parent && !isForTheGame(event.data)) event.stopImmediatePropagation();
});

async function fetchBundle(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.json();
}

function install(files) {
  for (const [path, source] of Object.entries(files)) {
    boot.files.mkdirTree(`${boot.files.cwd()}/${path}`.replace(/\/[^/]*$/, ""));
    boot.files.writeFile(path, source);
  }
}

function fetchInTime(address) {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), site.patience * 1000);
  return fetchBundle(address, { signal: waiting.signal });
}

boot.fetchLate = async (address) => {
  const bundle = await fetchInTime(address);
  install(bundle.files);
  return bundle;
};

function showTrouble(kind, cause = "") {
  if (root.hasAttribute("data-ready") && kind !== "crashed") return;
  byId("trouble").hidden = false;
  byId("loading").hidden = true;
  for (const title of byId("trouble").querySelectorAll("b")) title.hidden = title.id !== `trouble-${kind}`;
  byId("trouble-cause").textContent = String(cause).slice(0, 200);
  byId("retry").onclick = () => location.reload();
}
boot.fail = (error) => showTrouble("failed", error?.message ?? error);

// MicroPython cannot catch what JavaScript throws, and is unsound once that has passed through it.
// So a call that may throw is made from here, and any other throw ends in a message and a Retry.
boot.attempt = (object, method, ...values) => {
  try {
    return { error: "", value: object[method](...values) };
  } catch (error) {
    return { error: `${error?.name}: ${error?.message}` };
  }
};

// Python refuses what is left of so long a value, and never has to take in the rest.
const LONGEST_PARAMETER = 60_000;
const overLong = [...parameters].filter(([, value]) => value.length > LONGEST_PARAMETER);
for (const [name] of overLong) parameters.delete(name);
if (overLong.length) boot.attempt(history, "replaceState", null, "", `?${parameters}`);
for (const [name, value] of overLong) parameters.set(name, value.slice(0, LONGEST_PARAMETER));

boot.startWorker = (name) => new Worker(site.worker, { type: "module", name });
boot.guard = (callback) => (argument) => {
  try {
    callback(argument);
  } catch (error) {
    console.error(error);
    showTrouble("crashed", error?.message);
  }
};

// Only a visitor with nothing stored and no game in the address is sure to get the first deal.
function drawFirstDeal() {
  const asked = ["deal", "day", "board", "puzzle", "moves"].some((name) => parameters.has(name));
  const stored = Object.keys(boot.storage || {}).some((key) => key.startsWith(boot.prefix));
  if (asked || stored || (parameters.get("variant") ?? "yukon") !== "yukon") return;
  byId("cards").replaceWith(byId("first-deal").content);
  root.dataset.drawn = "";
}

// A tap or a drag made before Python is up waits for it, as the ids of where it began and ended.
function keepEarlyInput() {
  const at = (event) => document.elementFromPoint(event.clientX, event.clientY)?.closest("[id]");
  let pressed;
  addEventListener("pointerdown", (event) => {
    pressed = !root.hasAttribute("data-ready") && at(event)?.closest(".card, .base");
    if (pressed?.dataset?.card) pressed.dataset.pressed = "";
  });
  addEventListener("pointerup", (event) => {
    if (pressed) boot.onEarly(`${pressed.id} ${at(event)?.id}`);
    pressed = false;
  });
  addEventListener("click", (event) => {
    const command = event.target.closest?.("[data-command]:not([aria-disabled=true])")?.dataset.command;
    if (command && !root.hasAttribute("data-ready")) boot.onEarly(`command ${command}`);
  });
}

// Tabs of an older version save and make way before this one reads the saves.
boot.serviceWorkers = !isPreview && (boot.attempt(Reflect, "get", navigator, "serviceWorker").value ?? false);
const wayIsMade = new Promise((resolve) => {
  if (!boot.serviceWorkers.controller) return resolve();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = resolve;
  setTimeout(resolve, 2000);
  boot.serviceWorkers.controller.postMessage({ opened: site.version }, [port2]);
});

const bundle = fetchBundle(site.start);
addEventListener("unhandledrejection", (event) => boot.fail(event.reason));
addEventListener("DOMContentLoaded", async () => {
  await translatePage();
  if (root.hasAttribute("data-unfit")) return;
  drawFirstDeal();
  keepEarlyInput();
  if (window === top && !root.hasAttribute("data-embed")) byId("board").focus({ preventScroll: true });
  setTimeout(() => byId("trouble").hidden && showTrouble("slow"), site.patience * 1000);
  const { hooks } = await import(site.pyscript);
  // This hook is built with eval, and is only for PyScript's own workers.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(async ({ interpreter, io }) => {
    io.stderr = boot.fail;
    boot.files = interpreter.FS;
    install({ ...(await bundle).files, ...boot.words.files });
    await wayIsMade;
  });
});
