// Starts Python, then gives it one turn in each animation frame, and one in each gesture.
import { DownloadError } from "./download.js";
import { runFrames } from "./frames.js";
import { forgetKept } from "./kept.js";
import { installForOffline } from "./offline.js";
import { OwnCode } from "./own_code.js";
import { Page } from "./page.js";
import { artIsDue, keepForNextVisit, liveMemory, python } from "./runtime.js";
import { watchLevel } from "./watch.js";

export { python }; // for tests, and for a look inside from the console

const loading = window.ledgelingLoading;
const ownCode = loading.release.ownCode && new OwnCode(loading.release.ownCode);

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  const detail = error instanceof Error ? error.message : String(error);
  if (error instanceof DownloadError) return loading.fail("download", detail);
  void forgetKept(); // in case it was the cause
  loading.fail(error instanceof WebAssembly.CompileError ? "browser" : "crash", detail);
}

/** Everything that can wait until the player has something to play. @param {Page} page */
function loadTheRest(page) {
  page.atlas.loadTheRest();
  page.sound.load();
  keepForNextVisit();
  if (ownCode?.isLive) return; // it has its extras, and an offline copy would hold old code
  page.extras.load(loading.release.extras);
  ownCode?.loadTheRest();
  watchLevel(page.emit);
  installForOffline().catch(console.info); // where workers are refused, it just needs the network
}

/**
 * WebKit allows the clipboard, the share sheet, the file picker, fullscreen and the soft keyboard
 * only until these events have been handled. The game's own listeners were added first.
 * @param {() => void} listener
 */
function onGesture(listener) {
  addEventListener("keydown", ({ repeat }) => repeat || listener());
  addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" || listener());
  addEventListener("touchend", listener);
}

async function play() {
  const page = new Page(loading.release);
  const art = artIsDue.then(() => page.atlas.loadFirst());
  // Any save may need any module, and only a build can tell which it does.
  const extras = ownCode?.isLive && page.extras.load(loading.release.extras);
  const [pyodide] = await Promise.all([python, art, extras, ownCode?.firstSave]);
  const atlas = pyodide.FS.readFile("/assets/assets/built/atlas.json", { encoding: "utf8" });
  page.atlas.index(JSON.parse(atlas).frames);
  page.memory = liveMemory(pyodide);
  pyodide.registerJsModule("ledgeling_page", { page, own_code: ownCode });
  const step = pyodide.pyimport("game.hosts.frame_loop").start(ownCode ? "own_main" : "main");

  let seconds = 0;
  let stopped = false;
  /** @param {string} events @param {boolean} painting */
  function turn(events, painting) {
    page.painting = painting;
    try {
      step(seconds, events);
    } catch (error) {
      stopped = true;
      page.sound.playMusic();
      fail(error);
    }
  }

  function begin() {
    loading.finish();
    performance.mark("ledgeling:first-frame");
    onGesture(() => {
      const events = page.takeEvents();
      if (events && !stopped) turn(events, false);
    });
    setTimeout(loadTheRest, 0, page);
  }

  page.start();
  runFrames(page, (passed) => {
    if (stopped) return;
    const { drawn } = page;
    seconds += passed;
    turn(page.takeEvents(), true);
    if (page.drawn && !drawn) begin();
  });
}

play().catch(fail);
