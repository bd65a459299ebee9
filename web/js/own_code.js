// The code of a maker's game. interpreter.js loads its first archive, and game/user_game/page.py runs it.
import { loadArchive, persist } from "./download.js";
import { python } from "./runtime.js";
import { unpack } from "./tar.js";
import { GameWatch } from "./watch.js";

export class OwnCode {
  #files;
  #watch;

  /** @param {NonNullable<Release["ownCode"]>} files */
  constructor(files) {
    this.#files = files;
    // Only the page of `ledgeling play GAME` names one. No address can make a page take code.
    this.#watch = files.watch ? new GameWatch(files.watch) : undefined;
    this.isLive = Boolean(this.#watch);
    this.firstSave = this.#watch?.firstSave;
  }

  async loadTheRest() {
    const { later } = this.#files;
    if (later) unpack(await persist(() => loadArchive(later)), (await python).FS);
  }

  /** The newest save that Python has not had, as JSON, or "". */
  takeSave = () => this.#watch?.takeSave() ?? "";

  /** @param {string} message */
  report = (message) => (this.#watch ? this.#watch.report(message) : console.error(message));
}
