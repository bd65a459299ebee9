// Starts Pyodide as it is shipped. `ledgeling build --runtime stock` has this in place of
// interpreter.js. It uses nothing but Pyodide's public interface.
import { answer, loadScript, receive } from "./download.js";
import { unpack } from "./tar.js";

const loading = window.ledgelingLoading;
const { game, runtime } = loading.release;
const GAMES_SHARE = 0.2; // of the bar; Pyodide does not tell how its own downloads are going

export async function startPython() {
  const archive = answer(game.url, loading.first).then((response) =>
    receive(game, response, (share) => loading.progress(GAMES_SHARE * share)),
  );
  const started = loadScript(`${runtime}/pyodide.js`).then(() =>
    window.loadPyodide({ indexURL: new URL(`${runtime}/`, location.href).href }),
  );
  const [pyodide, files] = await Promise.all([started, archive]);
  loading.progress(1);
  unpack(files, pyodide.FS);
  pyodide.runPython("import sys; sys.path.insert(0, '/assets')");
  return pyodide;
}

export const artIsDue = Promise.resolve();

export function keepForNextVisit() {}
