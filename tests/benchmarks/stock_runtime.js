// Takes the place of web/js/runtime.js: Pyodide as shipped, with the game as source in a zip.
import { loadPyodide } from "../../stock/pyodide.js";

const download = async (name) => (await fetch(`stock/${name}`)).arrayBuffer();

async function startPython() {
  const [pyodide, game] = await Promise.all([loadPyodide(), download("game.zip")]);
  pyodide.unpackArchive(game, "zip", { extractDir: "/assets" });
  pyodide.runPython("import sys; sys.path.insert(0, '/assets')");
  return pyodide;
}

export const python = startPython();

export async function loadExtras() {
  (await python).unpackArchive(await download("extras.zip"), "zip", { extractDir: "/assets" });
}
