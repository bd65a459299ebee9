// Starts the trimmed runtime on Ledgeling's first download, as a page does, for code_compiler.py.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unpack } from "../js/tar.js";
import { job, main, runPython } from "./job.mjs";

await main(async () => {
  /** @param {string} name */
  const archive = (name) => readFileSync(join(job, `${name}.tar`));
  const pyodide = await runPython("code_compiler.py", {
    indexURL: join(job, "runtime"),
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
    stdLibURL: join(job, "empty"),
    lockFileContents: readFileSync(join(job, "lock.json"), "utf8"),
    async fsInit(files) {
      for (const name of ["library", "game", "sources"]) unpack(archive(name), files);
    },
  });
  pyodide.globals.get("main")(() => unpack(archive("extras"), pyodide.FS));
});
