// Every use that the page makes of Pyodide's private interfaces. docs/bundle.md has the checklist
// for an upgrade.

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/**
 * Pyodide's loader cannot be given a compiled module, and hangs if its own attempt fails. So
 * while it runs, its two downloads come back empty and our module stands in for its own.
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Parameters<Window["loadPyodide"]>[0] & {indexURL: string}} options
 * @param {ArrayBuffer | undefined} memory from `copyMemory`, to go on from there
 * @returns {Promise<Pyodide>}
 */
export async function loadPyodideWith(compiled, options, memory) {
  const { fetch, _createPyodideModule: create } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url, init) =>
        String(url).startsWith(options.indexURL) ? new Response() : fetch(url, init);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const module = await compiled;
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      // A pause halfway lets the page hand what has arrived to the worker that unpacks it.
      window._createPyodideModule = async (settings) => {
        const module = await create(settings);
        await new Promise((resume) => setTimeout(resume));
        return module;
      };
      const snapshots = { _loadSnapshot: memory, _makeSnapshot: !memory };
      window.loadPyodide({ ...options, ...snapshots }).then(resolve, reject);
    });
  } finally {
    Object.assign(window, { fetch, _createPyodideModule: create });
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * Python must not yet hold any object of the page.
 * @param {Pyodide} pyodide @returns {Uint8Array<ArrayBuffer> | undefined}
 */
export function copyMemory(pyodide) {
  try {
    return /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  } catch (error) {
    console.info(error); // a phone may have no room for a second copy
  }
}
