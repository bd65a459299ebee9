// Turns a draw list into a picture. game/view/draw.py defines the format.
import { blankCanvas, cssColour } from "./dom.js";

const RECT = -1;
const ORIGIN = -2;
const CLIP = -3;
const ALPHA = -4;
const INK = -5;
const STRETCH = -6;
const STAMP = -7;
const NO_INK = -1;
const OPAQUE = 255;
const STAMP_HEAD = 6;
const STAMP_LIFE = 120; // pictures painted without a stamp before it may be dropped

export class Painter {
  /** @type {Map<number, {canvas: HTMLCanvasElement, used: number}>} */
  #stamps = new Map();
  #painted = 0;
  #missed = 0; // frames left out because their sheet has not arrived
  #atlas;
  #context;

  /** @param {HTMLCanvasElement} canvas @param {import("./atlas.js").Atlas} atlas */
  constructor(canvas, atlas) {
    this.#atlas = atlas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { alpha: false })
    );
    // A phone that is short of memory wipes every canvas of a page in the background.
    canvas.addEventListener("contextrestored", () => {
      this.#stamps.clear();
      atlas.forget();
    });
  }

  /** @param {Int32Array} words */
  paint(words) {
    const context = this.#context;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    this.#run(context, words, 0, words.length);
    if (++this.#painted % STAMP_LIFE) return;
    for (const [key, { used }] of this.#stamps) {
      if (this.#painted - used > STAMP_LIFE) this.#stamps.delete(key);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Int32Array} words
   * @param {number} at
   * @param {number} end
   */
  #run(context, words, at, end) {
    let left = 0;
    let top = 0;
    let ink = NO_INK;
    let fill = NO_INK;
    context.imageSmoothingEnabled = false;
    context.save();
    while (at < end) {
      const word = words[at++];
      if (word >= 0) {
        this.#frame(context, word, ink, left + words[at++], top + words[at++]);
        continue;
      }
      switch (word) {
        case RECT:
          if (words[at + 4] !== fill) context.fillStyle = cssColour((fill = words[at + 4]));
          context.fillRect(left + words[at], top + words[at + 1], words[at + 2], words[at + 3]);
          at += 5;
          break;
        case ORIGIN:
          left = words[at++];
          top = words[at++];
          break;
        case CLIP: {
          const { globalAlpha } = context;
          context.restore(); // the only way to widen a clip, and it resets the rest too
          context.save();
          context.globalAlpha = globalAlpha;
          fill = NO_INK;
          context.beginPath();
          context.rect(words[at++], words[at++], words[at++], words[at++]);
          context.clip();
          break;
        }
        case ALPHA:
          context.globalAlpha = Math.min(Math.max(words[at++], 0), OPAQUE) / OPAQUE;
          break;
        case INK:
          ink = words[at++];
          break;
        case STRETCH: {
          const [frame, x, y, width, height] = words.subarray(at, (at += 5));
          if (width > 0 && height > 0) {
            this.#frame(context, frame, ink, left + x, top + y, width, height);
          }
          break;
        }
        case STAMP:
          context.drawImage(this.#stamp(words, at), left + words[at + 1], top + words[at + 2]);
          at += STAMP_HEAD + words[at + STAMP_HEAD - 1];
          break;
        default:
          throw new Error(`Unknown drawing operation ${word}`);
      }
    }
    context.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} frame
   * @param {number} ink
   * @param {number} x
   * @param {number} y
   * @param {number} [width]
   * @param {number} [height]
   */
  #frame(context, frame, ink, x, y, width, height) {
    const source = this.#atlas.frames[frame];
    const sheet = this.#atlas.sheets[source[0]];
    width ??= source[3];
    height ??= source[4];
    if (!sheet) {
      this.#missed++;
      this.#atlas.loadTheRest();
    } else if (ink === NO_INK) {
      context.drawImage(sheet, source[1], source[2], source[3], source[4], x, y, width, height);
    } else {
      context.drawImage(this.#atlas.silhouette(frame, ink), x, y, width, height);
    }
  }

  /** @param {Int32Array} words @param {number} at */
  #stamp(words, at) {
    let stamp = this.#stamps.get(words[at]);
    if (!stamp) {
      const [key, , , width, height, length] = words.subarray(at, at + STAMP_HEAD);
      const context = blankCanvas(width || 1, height || 1); // an empty canvas cannot be drawn
      const missed = this.#missed;
      this.#run(context, words, at + STAMP_HEAD, at + STAMP_HEAD + length);
      stamp = { canvas: context.canvas, used: 0 };
      if (this.#missed === missed) this.#stamps.set(key, stamp);
    }
    stamp.used = this.#painted;
    return stamp.canvas;
  }
}
