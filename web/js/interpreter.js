// Starts the trimmed Pyodide, while the game is still arriving.
import { answer, loadArchive, loadScript, receive } from "./download.js";
import { MAY_KEEP, keep, kept } from "./kept.js";
import { copyMemory, loadPyodideWith } from "./pyodide_internals.js";
import { unpack } from "./tar.js";

const loading = window.ledgelingLoading;
const { release } = loading;
const LAST_BYTES = 70_000; // take about as long to arrive as a request does to be answered
const PRELOADED = ["game.hosts.frame_loop", release.ownPack ? "game.preload_export" : "game.preload"];

/** @type {Map<Download, (value?: unknown) => void>} */
const queued = new Map();
/**
 * Files are asked for in the order in which they are needed, so that each arrives while the
 * processor works on the one before.
 * @param {Download} file
 */
const nearlyArrived = (file) => new Promise((resolve) => queued.set(file, resolve));
const [libraryIsDue, gameIsDue] = [release.wasm, release.library].map(nearlyArrived);
export const artIsDue = nearlyArrived(release.game);

/** How much of each file has arrived, from 0 to 1. */
const arrived = new Map([release.wasm, release.library, release.game].map((file) => [file, 0]));

/** @param {Download} file @param {number} part */
function showProgress(file, part) {
  arrived.set(file, part);
  if (file.sent * (1 - part) < LAST_BYTES) queued.get(file)?.();
  let done = 0;
  let all = 0;
  for (const [{ sent }, share] of arrived) {
    done += sent * share;
    all += sent;
  }
  loading.progress(done / all);
}

/** @type {Uint8Array<ArrayBuffer> | undefined} */
let toKeep;

async function compileWasm() {
  const { wasm } = release;
  const response = await answer(wasm.url, loading.first);
  return WebAssembly.compile(await receive(wasm, response, (share) => showProgress(wasm, share)));
}

/** @param {Download} file */
const download = (file) => loadArchive(file, (share) => showProgress(file, share));

/**
 * Reads an exported game's pack and runs its maker's code, so that the kept memory has both.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
function prepareOwnGame(pyodide) {
  const module = pyodide.pyimport(release.ownCode ? "own_main" : "game.preload_export");
  if (!release.ownCode?.watch) module.prepare(release.ownPack);
  module.destroy();
}

export async function startPython() {
  const compiled = compileWasm();
  const library = libraryIsDue.then(() => download(release.library));
  const game = gameIsDue.then(() => download(release.game));
  const { ownCode } = release;
  const code = ownCode && gameIsDue.then(() => loadArchive(ownCode.first));
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => `${release.runtime}/${name}`);

  /** @param {ArrayBuffer} [memory] */
  async function startFrom(memory) {
    const options = {
      indexURL: new URL(`${release.runtime}/`, location.href).href,
      lockFileContents: release.lock,
      /** @param {import("pyodide").PyodideAPI["FS"]} files */
      fsInit: async (files) => unpack(await library, files),
    };
    const pyodide = await loadPyodideWith(compiled, options, memory);
    unpack(await game, pyodide.FS);
    for (const name of PRELOADED) pyodide.pyimport(name).destroy();
    if (code) unpack(await code, pyodide.FS);
    if (!memory && (ownCode || release.ownPack)) prepareOwnGame(pyodide);
    if (!memory && MAY_KEEP) toKeep = copyMemory(pyodide);
    return pyodide;
  }

  const started = Promise.all([kept(), ...scripts.map(loadScript)]).then(([memory]) =>
    memory ? startFrom(memory).catch(() => startFrom()) : startFrom(),
  );
  const [pyodide] = await Promise.all([started, compiled, library, game, code]);
  return pyodide;
}

/** Call once the game has shown that this start was a good one. */
export function keepForNextVisit() {
  if (toKeep) keep(toKeep).catch(console.info);
  toKeep = undefined;
}
