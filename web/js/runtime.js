// Loads Pyodide. Every download starts at once, and the WebAssembly compiles as it arrives.
import { loadArchive, loadScript, receive, request } from "./download.js";
import { unpack } from "./tar.js";

const { release, progress } = window.ledgelingLoading;
const WASM_TYPE = "application/wasm";

/** How much of each file has arrived, from 0 to 1. */
const arrived = new Map([release.wasm, ...release.archives].map((file) => [file, 0]));

/** @param {Download} file @param {number} received */
function showProgress(file, received) {
  arrived.set(file, received / file.size);
  let done = 0;
  let all = 0;
  for (const [{ sent }, share] of arrived) {
    done += sent * share;
    all += sent;
  }
  progress(done / all);
}

async function compileWasm() {
  const response = await request(release.wasm.url);
  const whole = receive(release.wasm, response.clone(), (chunk, at) =>
    showProgress(release.wasm, at + chunk.length),
  );
  // Browsers keep compiled code only for an untouched response, and insist on its type.
  const typed =
    response.headers.get("Content-Type") === WASM_TYPE
      ? response
      : new Response(response.body, { headers: { "Content-Type": WASM_TYPE } });
  const compiled = WebAssembly.compileStreaming(typed);
  await Promise.allSettled([whole, compiled]);
  await whole; // a download cut short also fails to compile, and is the better explanation
  return compiled;
}

/**
 * Pyodide's loader cannot be given a compiled module, and hangs if its own attempt fails. So
 * while it runs, its two downloads come back empty and our module stands in for its own.
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Parameters<Window["loadPyodide"]>[0]} options
 * @returns {ReturnType<Window["loadPyodide"]>}
 */
async function loadPyodideWith(compiled, options) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const indexURL = new URL(`${release.runtime}/`, location.href).href;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url, init) =>
        String(url).startsWith(indexURL) ? new Response() : fetch(url, init);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const module = await compiled;
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      window.loadPyodide({ ...options, indexURL }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function startPython() {
  const compiled = compileWasm();
  const archives = Promise.all(
    release.archives.map((file) => loadArchive(file, (received) => showProgress(file, received))),
  );
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => `${release.runtime}/${name}`);
  const started = Promise.all(scripts.map(loadScript)).then(() =>
    loadPyodideWith(compiled, {
      lockFileContents: release.lock,
      async fsInit(files) {
        for (const archive of await archives) unpack(archive, files);
      },
    }),
  );
  const [pyodide] = await Promise.all([started, compiled, archives]);
  return pyodide;
}

export const python = startPython();
