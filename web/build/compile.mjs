// Compiles inside Pyodide, so that the bytecode fits it whatever Python builds. Then imports the
// result on the trimmed runtime.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unpack } from "../js/tar.js";
import { job, main, runPython } from "./job.mjs";

await main(async () => {
  await runPython("compiler.py");
  Reflect.deleteProperty(globalThis, "_createPyodideModule"); // or the stock script would be reused
  await runPython("import_check.py", {
    indexURL: join(job, "runtime"),
    stdLibURL: join(job, "empty"),
    lockFileContents: readFileSync(join(job, "lock.json"), "utf8"),
    async fsInit(files) {
      unpack(readFileSync(join(job, "everything.tar")), files);
    },
  });
});
