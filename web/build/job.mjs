// What the build's scripts share. Usage: node SCRIPT NODE_MODULES JOB_FOLDER.
// game/tools/bundle/runtime.py sets up the job, and reads the results from it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import process from "node:process";

export const [packages, job] = process.argv.slice(2);
export const stock = join(packages, "pyodide");
/** The packages are in the user's cache, not beside this file. */
export const require = createRequire(join(packages, "index.js"));

/** @param {string} script @param {Parameters<Window["loadPyodide"]>[0]} [options] */
export async function runPython(script, options) {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = require("pyodide");
  const env = { PYTHONHASHSEED: "0" }; // so that a build can be repeated exactly
  // Unless told, Pyodide reads its folder from a stack trace, which brackets in a path defeat.
  const pyodide = await loadPyodide({ indexURL: stock, env, ...options });
  pyodide.FS.mkdir("/job");
  pyodide.mountNodeFS("/job", job);
  pyodide.pyimport("sys").path.append("/job");
  pyodide.runPython(readFileSync(join(job, script), "utf8"), { filename: script });
  return pyodide;
}

/** Node itself would print a line of Pyodide a megabyte long. @param {() => Promise<void>} work */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
