// MicroPython for the page and the worker, with settings that PyScript cannot pass.
const site = /*{{site}}*/ {};
const MEBIBYTE = 2 ** 20;

export async function loadMicroPython({ garbageMebibytes = 1, ...options } = {}) {
  const runtime = await import(site.module);
  const python = await runtime.loadMicroPython({
    ...options,
    url: new URL(site.wasm, import.meta.url).href,
    // The heap grows, but no one string can be larger than it already is. A backup is one string.
    heapsize: 32 * MEBIBYTE,
  });
  // A collection sweeps the whole heap, and by default one follows every 16 KiB.
  python.runPython(`import gc; gc.threshold(${garbageMebibytes * MEBIBYTE})`);
  return python;
}
