// The sheets of art, and their one-colour silhouettes.
import { blankCanvas, cssColour } from "./dom.js";
import { loadPicture, persist } from "./download.js";

const MOST_SILHOUETTES = 4096;

export class Atlas {
  /** Frame number to sheet, x, y, width and height. @type {number[][]} */
  frames = [];
  /** Holds only the sheets that have arrived. @type {ImageBitmap[]} */
  sheets = [];
  /** @type {Map<number, HTMLCanvasElement>} */
  #silhouettes = new Map();
  #urls;
  #askedForRest = false;

  /** @param {string[]} urls */
  constructor(urls) {
    this.#urls = urls;
    this.ready = loadPicture(urls[0]).then((sheet) => (this.sheets[0] = sheet));
  }

  loadTheRest() {
    if (this.#askedForRest) return;
    this.#askedForRest = true;
    this.#urls.forEach(async (url, index) => {
      this.sheets[index] ??= await persist(() => loadPicture(url));
    });
  }

  /**
   * Tinting a frame at a time keeps memory small: a whole sheet in one colour is megabytes.
   * @param {number} frame
   * @param {number} colour
   */
  silhouette(frame, colour) {
    const key = colour * this.frames.length + frame;
    const kept = this.#silhouettes.get(key);
    if (kept) return kept;
    const [sheet, x, y, width, height] = this.frames[frame];
    const context = blankCanvas(width, height);
    context.drawImage(this.sheets[sheet], -x, -y);
    context.globalCompositeOperation = "source-in";
    context.fillStyle = cssColour(colour);
    context.fillRect(0, 0, width, height);
    if (this.#silhouettes.size >= MOST_SILHOUETTES) this.forget();
    this.#silhouettes.set(key, context.canvas);
    return context.canvas;
  }

  forget() {
    this.#silhouettes.clear();
  }
}
