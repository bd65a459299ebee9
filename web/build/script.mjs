// Joins the page's modules into one script.
import { join } from "node:path";
import { job, main, packages, require } from "./job.mjs";

await main(async () => {
  const { build } = require("esbuild");
  const options = { absWorkingDir: job, bundle: true, nodePaths: [packages] };
  // The worker's script goes inside, so that it costs no request.
  const worker = await build({
    ...options,
    entryPoints: [join(job, "js", "xz_worker.js")],
    write: false,
    minify: true,
  });
  await build({
    ...options,
    entryPoints: [join(job, "js", "boot.js")],
    outfile: "boot.js",
    format: "esm",
    define: { XZ_WORKER: JSON.stringify(worker.outputFiles[0].text) },
    minifyWhitespace: true, // names stay, for stack traces
  });
});
