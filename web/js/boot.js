// Starts Python, then gives it one turn in every animation frame.
import { DownloadError } from "./download.js";
import { Page } from "./page.js";
import { loadExtras, python } from "./runtime.js";
import { AUDIO_FORMAT } from "./sound.js";
import { watchLevel } from "./watch.js";

const loading = window.ledgelingLoading;

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  const detail = error instanceof Error ? error.message : String(error);
  if (error instanceof DownloadError) loading.fail("download", detail);
  else loading.fail(error instanceof WebAssembly.CompileError ? "browser" : "crash", detail);
}

/** Everything that can wait until the player has something to play. @param {Page} page */
function loadTheRest(page) {
  page.loadTheRest();
  watchLevel(page.emit);
  loadExtras().then(() => page.emit("Extras"));
  install().catch(console.info); // where that is refused, the game just needs the network
}

/** Framed games share their host's storage with every other game, so they do not install. */
async function install() {
  if (window.top !== window) return;
  await navigator.serviceWorker.register(`service-worker.js?${AUDIO_FORMAT}`);
}

async function play() {
  const page = new Page(loading.release);
  const [pyodide] = await Promise.all([python, page.ready]);
  const atlas = pyodide.FS.readFile("/assets/assets/built/atlas.json", { encoding: "utf8" });
  page.atlas.frames = JSON.parse(atlas).frames;
  // The public way to read an array makes and destroys a proxy, which is slow for every frame.
  page.memory = () => Reflect.get(pyodide, "_module").HEAP8.buffer;
  pyodide.registerJsModule("ledgeling_page", { page });
  const step = pyodide.pyimport("game.hosts.frame_loop").start();

  let shown = false;
  /** @param {number} milliseconds */
  function frame(milliseconds) {
    try {
      step(milliseconds / 1000, page.takeEvents());
    } catch (error) {
      page.sound.playMusic();
      return fail(error);
    }
    requestAnimationFrame(frame);
    if (!shown && page.drawn) {
      shown = true;
      loading.finish();
      performance.mark("ledgeling:first-frame");
      setTimeout(loadTheRest, 0, page);
    }
  }
  requestAnimationFrame(frame);
}

play().catch(fail);
