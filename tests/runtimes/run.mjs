// Runs a Python script on one of the page's runtimes, with src/yukon_core importable:
//   node tests/runtimes/run.mjs micropython|pyodide SCRIPT.py [ARG...]
import { readdirSync, readFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);
const load = (path) => import(new URL(`web/node_modules/${path}`, root));
const runtimes = {
  micropython: async () =>
    (await load("@micropython/micropython-webassembly-pyscript/micropython.mjs")).loadMicroPython(),
  pyodide: async () => (await load("pyodide/pyodide.mjs")).loadPyodide(),
};

function copy(from, to) {
  python.FS.mkdir(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) copy(new URL(`${entry.name}/`, from), `${to}/${entry.name}`);
    else if (entry.name.endsWith(".py"))
      python.FS.writeFile(`${to}/${entry.name}`, readFileSync(new URL(entry.name, from)));
  }
}

const [runtime, ...argv] = process.argv.slice(2);
const python = await runtimes[runtime]();
copy(new URL("src/yukon_core/", root), "yukon_core");
copy(new URL("web/app/", root), "app");
// The build drops the imports that serve only annotations, but here `app` runs from its source.
const NO_TYPES = `
import sys
class NoTypes:
    def __getattr__(self, name):
        return None
sys.modules.update(dict.fromkeys(("typing", "collections.abc", "app.types"), NoTypes()))`;
if (runtime === "micropython") python.FS.writeFile("app/__init__.py", NO_TYPES);
try {
  python.runPython(`import sys; sys.argv[:] = ${JSON.stringify(argv)}`);
  python.runPython(readFileSync(argv[0], "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
