// Turns a draw list into pixels. game/view/draw.py defines the format.
import { Brush, NO_INK, OPAQUE, Picture, solid } from "./picture.js";

const RECT = -1;
const ORIGIN = -2;
const CLIP = -3;
const ALPHA = -4;
const INK = -5;
const STRETCH = -6;
const STAMP = -7;
const STAMP_HEAD = 6;
const STAMP_LIFE = 120; // pictures painted without a stamp before it may be dropped

export class Painter {
  /** @type {Map<number, {picture: Picture, used: number}>} */
  #stamps = new Map();
  #painted = 0;
  #missed = 0; // frames left out because their sheet has not arrived
  #atlas;

  /** @param {import("./atlas.js").Atlas} atlas */
  constructor(atlas) {
    this.#atlas = atlas;
  }

  /**
   * Gives false if some of the art has yet to arrive.
   * @param {Int32Array} words
   * @param {Picture} target
   */
  paint(words, target) {
    const missed = this.#missed;
    this.#run(new Brush(target), words, 0, words.length);
    if (++this.#painted % STAMP_LIFE === 0) {
      for (const [key, { used }] of this.#stamps) {
        if (this.#painted - used > STAMP_LIFE) this.#stamps.delete(key);
      }
    }
    return this.#missed === missed;
  }

  /**
   * @param {Brush} brush
   * @param {Int32Array} words
   * @param {number} at
   * @param {number} end
   */
  #run(brush, words, at, end) {
    let left = 0;
    let top = 0;
    let ink = NO_INK;
    while (at < end) {
      const word = words[at++];
      if (word >= 0) {
        brush.draw(this.#frame(word), ink, left + words[at++], top + words[at++]);
        continue;
      }
      switch (word) {
        case RECT: {
          const pixel = solid(words[at + 4]);
          brush.fill(pixel, left + words[at], top + words[at + 1], words[at + 2], words[at + 3]);
          at += 5;
          break;
        }
        case ORIGIN:
          left = words[at++];
          top = words[at++];
          break;
        case CLIP:
          brush.clip(words[at++], words[at++], words[at++], words[at++]);
          break;
        case ALPHA:
          brush.opacity = Math.min(Math.max(words[at++], 0), OPAQUE);
          break;
        case INK:
          ink = words[at] < 0 ? NO_INK : solid(words[at]);
          at++;
          break;
        case STRETCH: {
          const picture = this.#frame(words[at++]);
          brush.stretch(picture, ink, left + words[at++], top + words[at++], words[at++], words[at++]);
          break;
        }
        case STAMP:
          brush.draw(this.#stamp(words, at), NO_INK, left + words[at + 1], top + words[at + 2]);
          at += STAMP_HEAD + words[at + STAMP_HEAD - 1];
          break;
        default:
          throw new Error(`Unknown drawing operation ${word}`);
      }
    }
  }

  /** @param {number} frame */
  #frame(frame) {
    const picture = this.#atlas.picture(frame);
    if (!picture) this.#missed++;
    return picture ?? new Picture(1, 1);
  }

  /** @param {Int32Array} words @param {number} at */
  #stamp(words, at) {
    let stamp = this.#stamps.get(words[at]);
    if (!stamp) {
      const [key, , , width, height, length] = words.subarray(at, at + STAMP_HEAD);
      const missed = this.#missed;
      stamp = { picture: new Picture(width, height), used: 0 };
      this.#run(new Brush(stamp.picture), words, at + STAMP_HEAD, at + STAMP_HEAD + length);
      if (this.#missed === missed) this.#stamps.set(key, stamp);
    }
    stamp.used = this.#painted;
    return stamp.picture;
  }
}
