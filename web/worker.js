// Starts Pyodide in the solver's worker, and hands over to worker.py.
const site = /*{{site}}*/ {};
const report = (message) => postMessage(JSON.stringify(message));
const fail = (error) => report({ error: String(error) });
addEventListener("unhandledrejection", (event) => fail(event.reason));

// Pyodide reports no progress, so count the bytes of what it fetches.
const plainFetch = fetch;
let received = 0;
let percent = 0;
async function count(stream) {
  for (let reader = stream.getReader(), part; !(part = await reader.read()).done; ) {
    received += part.value.length;
    const now = Math.min(100, Math.floor((100 * received) / site.bytes));
    if (now > percent) report({ percent: (percent = now) });
  }
}
self.fetch = async (...request) => {
  const response = await plainFetch(...request);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  count(response.clone().body);
  return response;
};
// When its WebAssembly cannot be had, Pyodide only warns, and then waits for ever.
console.warn = (warning) => /wasm instantiation failed/.test(warning) && fail(warning);

async function start() {
  const indexURL = new URL(site.pyodide, import.meta.url).href;
  const bundle = plainFetch(new URL(site.bundle, import.meta.url)).then((reply) => reply.json());
  const pyodide = await (await import(`${indexURL}pyodide.mjs`)).loadPyodide({ indexURL });
  for (const [path, source] of Object.entries((await bundle).files)) {
    pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${path}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(path, source);
  }
  pyodide.runPython("import worker; worker.start()");
}
start().catch(fail);
