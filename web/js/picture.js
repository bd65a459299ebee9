// Pixels, and a brush that paints them. At the game's size, copying pixels in JavaScript costs
// much less than a canvas call for each sprite.
//
// A pixel is 0xAABBGGRR as ImageData has it, with its colour already multiplied by its alpha.

export const OPAQUE = 255;
export const NO_INK = 0;
const EVEN_BYTES = 0x00ff00ff;
const HALVES = 0x00800080;
const FIXED_ONE = 0x10000;
const [CLEAR, SEE_THROUGH, SOLID, ONE_COLOUR] = [0, 1, 2, 3]; // kinds of run; the last is solid too
const RUN_WORDS = 3;
const LONG_RUN = 48; // from this length, one block copy is quicker than a loop

/** An opaque pixel. @param {number} colour 0xRRGGBB */
export const solid = (colour) =>
  (OPAQUE << 24) | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);

/** Multiply by opacity / 255, rounding, two bytes at a time. @param {number} pixel @param {number} opacity */
function faded(pixel, opacity) {
  const even = (Math.imul(pixel & EVEN_BYTES, opacity) + HALVES) | 0;
  const odd = (Math.imul((pixel >> 8) & EVEN_BYTES, opacity) + HALVES) | 0;
  return (
    (((even + ((even >> 8) & EVEN_BYTES)) >> 8) & EVEN_BYTES) |
    ((odd + ((odd >> 8) & EVEN_BYTES)) & ~EVEN_BYTES)
  );
}

/** @param {number} pixel */
const kindOf = (pixel) => (pixel >>> 24 === OPAQUE ? SOLID : pixel ? SEE_THROUGH : CLEAR);

/** @param {number} pixel @param {number} under */
const over = (pixel, under) => (pixel + faded(under, OPAQUE - (pixel >>> 24))) | 0;

/** A see-through pixel as a canvas takes it. @param {number} pixel */
export function unmultiplied(pixel) {
  const factor = OPAQUE / (pixel >>> 24);
  const red = Math.round((pixel & 0xff) * factor);
  const green = Math.round(((pixel >> 8) & 0xff) * factor);
  const blue = Math.round(((pixel >> 16) & 0xff) * factor);
  return (pixel & 0xff000000) | (blue << 16) | (green << 8) | red;
}

/** Rounded down as in SDL, so that both hosts pick the same pixels. @param {number} from @param {number} to */
const stepSize = (from, to) => Math.floor((from * FIXED_ONE) / to) / FIXED_ONE;

/**
 * Lay one colour over a run. What is under it seldom changes from one pixel to the next.
 * @param {Int32Array} pixels @param {number} start @param {number} end @param {number} colour
 */
function tint(pixels, start, end, colour) {
  for (let at = start, under = 0, mixed = colour; at < end; at++) {
    if (pixels[at] !== under) mixed = over(colour, (under = pixels[at]));
    pixels[at] = mixed;
  }
}

/**
 * Lay a run of `source` over `pixels`, where it lies `shift` places further on.
 * @param {Int32Array} source @param {number} start @param {number} end
 * @param {Int32Array} pixels @param {number} shift @param {number} opacity
 */
function blend(source, start, end, pixels, shift, opacity) {
  for (let at = start, pixel = 0, under = 0, mixed = 0; at < end; at++) {
    if (source[at] !== pixel || pixels[at + shift] !== under) {
      mixed = over(faded((pixel = source[at]), opacity), (under = pixels[at + shift]));
    }
    pixels[at + shift] = mixed;
  }
}

/**
 * Cut a picture into runs of pixels that are all opaque or all see-through.
 * `runs` has the start, end and kind of each, and `firstRuns` where each row's begin in it.
 * @param {Picture} picture
 */
function findRuns({ pixels, width, height }) {
  const runs = [];
  const firstRuns = new Int32Array(height + 1);
  for (let row = 0, at = 0; row < height; at += width) {
    for (let start = 0, end = 0; start < width; start = end) {
      const first = pixels[at + start];
      while (end < width && pixels[at + end] === first) end++;
      if (!first) continue;
      const kind = kindOf(first);
      const endOfColour = end;
      while (end < width && kindOf(pixels[at + end]) === kind) end++;
      runs.push(start, end, kind === SOLID && end === endOfColour ? ONE_COLOUR : kind);
    }
    firstRuns[++row] = runs.length;
  }
  return { runs: new Int32Array(runs), firstRuns };
}

export class Picture {
  /** @type {ReturnType<typeof findRuns> | undefined} */
  #outline;

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
    /** 1 for each row that a brush may have painted on. */
    this.usedRows = new Uint8Array(height);
  }

  /** Its runs. They are found when it is first drawn, so it must not change after that. */
  get outline() {
    return (this.#outline ??= findRuns(this));
  }
}

/** Paints on one picture, inside a clip. */
export class Brush {
  opacity = OPAQUE;
  #left = 0;
  #top = 0;
  #right;
  #bottom;
  #target;

  /** @param {Picture} target */
  constructor(target) {
    this.#target = target;
    this.#right = target.width;
    this.#bottom = target.height;
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  clip(x, y, width, height) {
    this.#left = Math.max(x, 0);
    this.#top = Math.max(y, 0);
    this.#right = Math.min(x + width, this.#target.width);
    this.#bottom = Math.min(y + height, this.#target.height);
  }

  /**
   * @param {number} pixel
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  fill(pixel, x, y, width, height) {
    const { pixels, width: stride } = this.#target;
    const left = Math.max(x, this.#left);
    const count = Math.min(x + width, this.#right) - left;
    const bottom = Math.min(y + height, this.#bottom);
    const colour = faded(pixel, this.opacity);
    this.#use(y, height);
    const top = Math.max(y, this.#top);
    if (colour === pixel && count === stride) return void pixels.fill(pixel, top * stride, Math.max(0, bottom) * stride);
    for (let row = top; row < bottom && count > 0; row++) {
      const start = row * stride + left;
      if (colour === pixel && count >= LONG_RUN) pixels.fill(pixel, start, start + count);
      else tint(pixels, start, start + count, colour);
    }
  }

  /** @param {number} y @param {number} height */
  #use(y, height) {
    const { usedRows } = this.#target;
    const bottom = Math.min(y + height, this.#bottom);
    for (let row = Math.max(y, this.#top); row < bottom; row++) usedRows[row] = 1;
  }

  /**
   * A picture at its own size, or its silhouette in `ink`. Nearly all pixels take this path.
   * @param {Picture} picture
   * @param {number} ink
   * @param {number} x
   * @param {number} y
   */
  draw(picture, ink, x, y) {
    const { pixels: source, width, height } = picture;
    const { runs, firstRuns } = picture.outline;
    const { pixels, width: stride, usedRows } = this.#target;
    const { opacity } = this;
    // The part that is inside the clip, from the picture's corner.
    const left = this.#left - x;
    const right = this.#right - x;
    const bottom = Math.min(this.#bottom - y, height);
    if (left >= width || right <= 0) return;
    const isPlain = opacity === OPAQUE && ink === NO_INK;
    for (let row = Math.max(this.#top - y, 0); row < bottom; row++) {
      const sourceRow = row * width;
      const shift = (y + row) * stride + x - sourceRow;
      usedRows[y + row] = 1;
      for (let at = firstRuns[row], last = firstRuns[row + 1]; at < last; at += RUN_WORDS) {
        const from = sourceRow + Math.max(runs[at], left);
        const end = sourceRow + Math.min(runs[at + 1], right);
        const kind = runs[at + 2];
        if (ink !== NO_INK) tint(pixels, from + shift, end + shift, faded(ink, opacity));
        else if (!isPlain || kind === SEE_THROUGH) blend(source, from, end, pixels, shift, opacity);
        else if (end - from < LONG_RUN) for (let one = from; one < end; one++) pixels[one + shift] = source[one];
        else if (kind === ONE_COLOUR) pixels.fill(source[from], from + shift, end + shift);
        else pixels.set(source.subarray(from, end), from + shift);
      }
    }
  }

  /**
   * As `draw`, at any size.
   * @param {Picture} picture
   * @param {number} ink
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  stretch(picture, ink, x, y, width, height) {
    const { opacity } = this;
    this.#use(y, height);
    const { pixels, width: stride } = this.#target;
    const left = Math.max(x, this.#left);
    const right = Math.min(x + width, this.#right);
    const bottom = Math.min(y + height, this.#bottom);
    const across = stepSize(picture.width, width);
    const down = stepSize(picture.height, height);
    for (let row = Math.max(y, this.#top); row < bottom; row++) {
      const from = Math.floor((row - y + 0.5) * down) * picture.width;
      for (let column = left, to = row * stride + left; column < right; column++, to++) {
        let pixel = picture.pixels[from + Math.floor((column - x + 0.5) * across)];
        if (!pixel) continue;
        if (ink !== NO_INK) pixel = ink;
        if (opacity !== OPAQUE) pixel = faded(pixel, opacity);
        pixels[to] = pixel >>> 24 === OPAQUE ? pixel : over(pixel, pixels[to]);
      }
    }
  }
}
