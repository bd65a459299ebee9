// Takes out of Pyodide what only a compiled package, which the game never loads, could reach.
// Binaryen and Terser decide what is unreachable. No profile or test run has a say.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { job, main, packages, require, runPython, stock } from "./job.mjs";

// Emscripten gives every symbol a variable, a signature and a property, for packages to link to.
const WASM_BINDING = /var ([\w$]+)=(?:Module\["\1"\]=\d+|(?:Module\["\1"\]=)?wasmExports\["[^"]+"\]);/g;
const PROPERTY = /(?<=[;}])Module\["([\w$]+)"\]=\1;/g;
const SIGNATURE = /(?<=[;}])([\w$]+)\.sig="\w+";/g;
const ALIAS = /var _([\w$]+)=([\w$]+);/g; // which has the signature of the function that it names
const IMPORTS = /(?<=var wasmImports=\{)[^}]+/;
// Those that Pyodide is built with. Binaryen must not use a newer one.
const FEATURES = [
  ...["bulk-memory", "bulk-memory-opt", "exception-handling", "multivalue", "mutable-globals"],
  ...["nontrapping-float-to-int", "reference-types", "sign-ext"],
];

const inJob = (/** @type {string} */ name) => join(job, name);
const wordsOf = (/** @type {string} */ text) => new Set(text.match(/[\w$]+/g));
const moduleIn = (/** @type {string} */ name) => new WebAssembly.Module(readFileSync(inJob(name)));
const importsOf = (/** @type {WebAssembly.Module} */ module) =>
  new Set(WebAssembly.Module.imports(module).map(({ name }) => name));

/** An export stays if its name is anywhere in the scripts. @param {Set<string>} words */
function removeUnusedCode(words) {
  const module = moduleIn("stock.wasm");
  const imported = importsOf(module);
  const used = WebAssembly.Module.exports(module)
    .map(({ name }) => name)
    .filter((name) => words.has(name) || words.has(`_${name}`) || imported.has(name));
  const roots = used.map((name) => ({ name, export: name, root: true }));
  writeFileSync(inJob("roots.json"), JSON.stringify(roots));
  const command = [
    ...[join(packages, "binaryen", "bin", "wasm-metadce"), "stock.wasm"],
    ...["--graph-file", "roots.json", "--output", "ours.wasm"],
    ...FEATURES.map((feature) => `--enable-${feature}`),
  ];
  execFileSync(process.execPath, command, { cwd: job, stdio: ["ignore", "ignore", "inherit"] });
}

/** @param {string} script @param {string} loader @param {Set<string>} words */
async function trimScript(script, loader, words) {
  const imported = importsOf(moduleIn("ours.wasm"));
  // A property that is read at all is read by its name, after a dot or in quotes.
  const read = new Set((script.replace(PROPERTY, "") + loader).match(/(?<=[."'`])[\w$]+/g));
  const aliased = new Set([...script.matchAll(ALIAS)].filter(([, name]) => imported.has(name)).map((it) => it[2]));
  const isImported = (/** @type {string} */ name) =>
    imported.has(name) || imported.has(name.slice(1)) || aliased.has(name);
  const unlinked = script
    .replace(WASM_BINDING, (all, name) => (words.has(name) ? all : ""))
    .replace(PROPERTY, (all, name) => (read.has(name) ? all : ""))
    .replace(SIGNATURE, (all, name) => (isImported(name) ? all : ""))
    .replace(IMPORTS, (all) =>
      all.split(",").filter((entry) => imported.has(entry.split(":")[0])).join(),
    );
  // Pyodide's only uses of `eval` are for packages, but would make Terser keep every name.
  const closed = unlinked.replaceAll(/(?<![\w$.])eval\(/g, "globalThis.eval(");
  const options = { compress: { defaults: false, unused: true, side_effects: true, passes: 2 } };
  const { code } = await require("terser").minify(closed, { ...options, keep_classnames: true });
  writeFileSync(inJob("runtime/pyodide.asm.js"), code);
}

await main(async () => {
  mkdirSync(inJob("runtime"));
  const [script, loader] = ["pyodide.asm.js", "pyodide.js"].map((name) => {
    copyFileSync(join(stock, name), inJob(`runtime/${name}`));
    return readFileSync(join(stock, name), "utf8");
  });
  for (const name of ["stock.wasm", "ours.wasm"]) copyFileSync(join(stock, "pyodide.asm.wasm"), inJob(name));
  const words = wordsOf(script.replace(WASM_BINDING, "") + loader);
  const steps = JSON.parse(readFileSync(inJob("steps.json"), "utf8"));
  if (steps.includes("code")) removeUnusedCode(words);
  if (steps.includes("data")) await runPython("unused_data.py");
  if (steps.includes("relocations")) await runPython("relocations.py");
  if (steps.includes("script")) await trimScript(script, loader, words);
  copyFileSync(inJob("ours.wasm"), inJob("runtime/pyodide.asm.wasm"));
});
