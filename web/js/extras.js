// The modules that the first frame does not need, and how their download is going.
import { loadArchive, persist } from "./download.js";
import { python } from "./runtime.js";
import { unpack } from "./tar.js";

const STALL_MS = 20_000;

/** A download that hangs would never fail by itself. @param {Download} file */
function loadUnlessStalled(file) {
  const download = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;
  function onProgress() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => download.abort(new Error("Timed out")), STALL_MS);
  }
  onProgress();
  return loadArchive(file, onProgress, download.signal).finally(() => clearTimeout(watchdog));
}

export class Extras {
  ready = false;
  error = "";
  #stopWaiting = () => {};

  /** @param {Download} file */
  async load(file) {
    const archive = await persist(
      () => loadUnlessStalled(file),
      (error, stopWaiting) => {
        const { cause } = /** @type {Error} */ (error);
        this.error = cause instanceof Error ? cause.message : String(cause);
        this.#stopWaiting = stopWaiting;
      },
    );
    unpack(archive, (await python).FS);
    this.ready = true;
    this.error = "";
  }

  retry() {
    this.error = "";
    this.#stopWaiting();
  }
}
