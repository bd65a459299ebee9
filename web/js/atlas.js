// The art. A sheet arrives as a palette and a byte for each pixel of each frame in turn. It is no
// PNG, because browsers that resist fingerprinting scramble pixels that a page reads back.
import { loadArchive, persist } from "./download.js";
import { Picture } from "./picture.js";

const COLOURS = 256;

export class Atlas {
  /** Frame number to sheet, start in that sheet, width and height. @type {number[][]} */
  #frames = [];
  /**
   * Python sets this. It gives a frame that was added as the game ran, as JSON: its width, its
   * height, and its RGBA in base 64.
   * @type {(frame: number) => string}
   */
  addedFrame = (frame) => {
    throw new Error(`Unknown frame ${frame}`);
  };
  /** Holds only the sheets that have arrived. @type {Uint8Array[]} */
  #sheets = [];
  /** @type {Map<number, Picture>} */
  #pictures = new Map();
  #files;
  #askedForRest = false;

  /** @param {Release["sheets"]} files */
  constructor(files) {
    this.#files = files;
  }

  /** @param {number[][]} frames as atlas.json lists them: sheet, x, y, width and height */
  index(frames) {
    const ends = this.#files.map(() => COLOURS * Int32Array.BYTES_PER_ELEMENT);
    this.#frames = frames.map(([sheet, , , width, height]) => {
      const start = ends[sheet];
      ends[sheet] += width * height;
      return [sheet, start, width, height];
    });
  }

  async loadFirst() {
    this.#sheets[0] = await loadArchive(this.#files[0]);
  }

  loadTheRest() {
    if (this.#askedForRest) return;
    this.#askedForRest = true;
    this.#files.forEach(async (file, index) => {
      this.#sheets[index] ??= await persist(() => loadArchive(file));
    });
  }

  /** Gives nothing until the frame's sheet has arrived. @param {number} frame */
  picture(frame) {
    return this.#pictures.get(frame) ?? (frame < this.#frames.length ? this.#cutOut(frame) : this.#askPython(frame));
  }

  /** @param {number} frame */
  #askPython(frame) {
    const [width, height, pixels] = JSON.parse(this.addedFrame(frame));
    const picture = new Picture(width, height);
    new Uint8Array(picture.pixels.buffer).set(Uint8Array.from(atob(pixels), (byte) => byte.charCodeAt(0)));
    this.#pictures.set(frame, picture);
    return picture;
  }

  /** @param {number} frame */
  #cutOut(frame) {
    const [number, start, width, height] = this.#frames[frame];
    const sheet = this.#sheets[number];
    if (!sheet) return void this.loadTheRest();
    const palette = new Int32Array(sheet.buffer, 0, COLOURS);
    const picture = new Picture(width, height);
    for (let at = 0; at < width * height; at++) picture.pixels[at] = palette[sheet[start + at]];
    this.#pictures.set(frame, picture);
    return picture;
  }
}
