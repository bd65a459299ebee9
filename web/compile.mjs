// Runs the build's two steps inside Pyodide, so that the bytecode fits it whatever Python builds.
// Usage: node compile.mjs PYODIDE_FOLDER JOB_FOLDER. game/tools/bundle/runtime.py sets up the job.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { unpack } from "./js/tar.js";

const [runtime, job] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);

/** @param {string} script @param {Parameters<typeof loadPyodide>[0]} options */
async function run(script, options) {
  // Unless told, Pyodide reads its folder from a stack trace, which brackets in a path defeat.
  const pyodide = await loadPyodide({ indexURL: runtime, ...options });
  pyodide.FS.mkdir("/job");
  pyodide.mountNodeFS("/job", job);
  pyodide.runPython(readFileSync(join(job, script), "utf8"), { filename: script });
}

try {
  // Column numbers in tracebacks cost a fifth of the bytecode's size.
  await run("compiler.py", { env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  await run("import_check.py", {
    env: { PYTHONHASHSEED: "0" },
    stdLibURL: join(job, "empty"),
    async fsInit(files) {
      unpack(readFileSync(join(job, "everything.tar")), files);
    },
  });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
