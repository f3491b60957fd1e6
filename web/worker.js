// Runs worker.py on the runtime that this worker is named after.
const site = /*{{site}}*/ {};
const SLICE_SECONDS = 0.02;
const address = (path) => new URL(path, import.meta.url).href;
const report = (message) => postMessage(JSON.stringify(message));
const fail = (error) => report({ error: String(error) });
addEventListener("unhandledrejection", (event) => fail(event.reason));

// The page gives up on a silent worker, so a slow download must show that it goes on.
const plainFetch = fetch;
async function watch(stream) {
  for (let reader = stream.getReader(), told = 0; !(await reader.read()).done; ) {
    if (Date.now() < told + 1000) continue;
    told = Date.now();
    report({});
  }
}
self.fetch = async (...request) => {
  const response = await plainFetch(...request);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  watch(response.clone().body);
  return response;
};
// When its WebAssembly cannot be had, Pyodide only warns, and then waits for ever.
console.warn = (warning) => /wasm instantiation failed/.test(warning) && fail(warning);

const runtimes = {
  async micropython() {
    // No frame waits for a worker, so it can collect its garbage seldom and at length.
    return (await import(address(site.micropython))).loadMicroPython({ garbageMebibytes: 8 });
  },
  async pyodide() {
    const indexURL = address(site.pyodide);
    return (await import(`${indexURL}pyodide.js`)).loadPyodide({ indexURL });
  },
};

// Each slice is a call of its own: only between calls can a newer question be heard, and only then
// does MicroPython collect its garbage.
function serve({ hear, think, is_busy: isBusy }) {
  // Unlike a timer, a message to oneself is not slowed down in a background tab.
  const { port1, port2 } = new MessageChannel();
  let queued = false;
  function goOn() {
    if (queued || !isBusy()) return;
    queued = true;
    port2.postMessage(0);
  }
  port1.onmessage = () => {
    queued = false;
    const text = think(SLICE_SECONDS);
    if (text) postMessage(text);
    goOn();
  };
  onmessage = ({ data }) => {
    hear(data);
    goOn();
  };
}

async function start() {
  const bundle = fetch(address(site.bundle)).then((reply) => reply.json());
  const [python, { files }] = await Promise.all([runtimes[self.name](), bundle]);
  for (const [path, source] of Object.entries(files)) {
    python.FS.mkdirTree(`${python.FS.cwd()}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(path, source);
  }
  serve(python.pyimport("worker"));
  report({ ready: true });
}
start().catch(fail);
