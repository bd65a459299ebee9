// Shows each layer on a canvas of its own, at the size of its picture. The browser enlarges it.
import { part, place } from "./dom.js";
import { Painter } from "./painter.js";
import { OPAQUE, Picture, solid, unmultiplied } from "./picture.js";

const HEAD = 6; // before a layer's words: x, y, width, height, scale and their number
const BLACK = solid(0);

/** @param {Int32Array} one @param {Int32Array} other */
function same(one, other) {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

export class Layers {
  /** @type {Layer[]} */
  #layers = [];
  #painter;

  /** @param {import("./atlas.js").Atlas} atlas */
  constructor(atlas) {
    this.#painter = new Painter(atlas);
  }

  /**
   * Gives whether anything changed.
   * @param {Int32Array} frame one layer after another, the lowest first
   */
  show(frame) {
    let depth = 0;
    let changed = false;
    for (let at = 0; at < frame.length; depth++) {
      const end = at + HEAD + frame[at + HEAD - 1];
      const layer = (this.#layers[depth] ??= new Layer(this.#painter, depth === 0));
      changed = layer.show(frame.subarray(at, end)) || changed;
      at = end;
    }
    while (this.#layers.length > depth) this.#layers.pop()?.element.remove();
    return changed;
  }
}

class Layer {
  /** Cuts the canvas off at the layer's box. */
  element = document.createElement("div");
  #canvas = this.element.appendChild(document.createElement("canvas"));
  #context;
  #painter;
  #opaque;
  #placing = new Int32Array();
  #shown = new Int32Array();
  #picture = new Picture(0, 0);
  #image = new ImageData(1, 1);
  #uploaded = new Int32Array(); // the picture's pixels when the canvas last got them

  /** @param {Painter} painter @param {boolean} opaque */
  constructor(painter, opaque) {
    this.#painter = painter;
    this.#opaque = opaque;
    this.#context = /** @type {CanvasRenderingContext2D} */ (
      this.#canvas.getContext("2d", { alpha: !opaque })
    );
    part("layers").append(this.element);
  }

  /** @param {Int32Array} record */
  show(record) {
    if (same(record, this.#shown)) return false;
    const placing = record.subarray(0, HEAD - 1);
    if (!same(placing, this.#placing)) this.#place((this.#placing = placing.slice()));

    const usedBefore = this.#clear();
    const complete = this.#painter.paint(record.subarray(HEAD), this.#picture);
    this.#shown = complete ? record.slice() : new Int32Array();
    if (this.#opaque) this.#context.putImageData(this.#image, 0, 0);
    else this.#uploadChanges(usedBefore);
    return true;
  }

  /** @param {Int32Array} placing */
  #place([x, y, boxWidth, boxHeight, scale]) {
    const [width, height] = [boxWidth, boxHeight].map((side) => Math.ceil(side / scale) || 1);
    place(this.element, [x, y, boxWidth, boxHeight]);
    place(this.#canvas, [0, 0, width * scale, height * scale]);
    Object.assign(this.#canvas, { width, height });
    this.#picture = new Picture(width, height);
    this.#uploaded = new Int32Array(this.#opaque ? 0 : width * height);
    this.#image = this.#opaque
      ? new ImageData(new Uint8ClampedArray(this.#picture.pixels.buffer), width, height)
      : new ImageData(width, height);
  }

  /** Gives the rows that were in use. An interface leaves most of them empty. */
  #clear() {
    const { pixels, width, usedRows } = this.#picture;
    const used = usedRows.slice();
    usedRows.fill(0);
    if (this.#opaque) pixels.fill(BLACK);
    else used.forEach((isUsed, row) => isUsed && pixels.fill(0, row * width, (row + 1) * width));
    return used;
  }

  /** Few rows change at a time, such as those of the clock. @param {Uint8Array} usedBefore */
  #uploadChanges(usedBefore) {
    const { pixels, width, height, usedRows } = this.#picture;
    const uploaded = this.#uploaded;
    const image = new Int32Array(this.#image.data.buffer);
    let top = -1;
    let bottom = -1;
    for (let row = 0; row < height; row++) {
      if (!usedRows[row] && !usedBefore[row]) continue;
      for (let at = row * width, end = at + width; at < end; at++) {
        const pixel = pixels[at];
        if (pixel === uploaded[at]) continue;
        uploaded[at] = pixel;
        image[at] = pixel === 0 || pixel >>> 24 === OPAQUE ? pixel : unmultiplied(pixel);
        if (top < 0) top = row;
        bottom = row;
      }
    }
    if (top >= 0) this.#context.putImageData(this.#image, 0, 0, 0, top, width, bottom - top + 1);
  }
}
