// The game's own files, for exporting it. Python asks for each in every frame until it has come.
import { request } from "./download.js";

const PATIENCE_MS = 20_000; // for an answer to begin

export class SiteFiles {
  /** @type {Map<string, Uint8Array | string | undefined>} */
  #asked = new Map();

  /** The file, or why it cannot be had, or nothing yet. "" names the list. @param {string} name */
  read(name) {
    if (!this.#asked.has(name)) void this.#download(name);
    const answer = this.#asked.get(name);
    if (answer !== undefined) this.#asked.delete(name);
    return answer;
  }

  /** @param {string} name */
  async #download(name) {
    this.#asked.set(name, undefined);
    const download = new AbortController();
    const watchdog = setTimeout(() => download.abort(new Error("Timed out")), PATIENCE_MS);
    try {
      const response = await request(name || window.ledgelingLoading.release.list, download.signal);
      clearTimeout(watchdog);
      this.#asked.set(name, new Uint8Array(await response.arrayBuffer()));
    } catch (error) {
      this.#asked.set(name, error instanceof Error ? error.message : String(error));
    }
  }
}
