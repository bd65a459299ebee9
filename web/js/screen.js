// Fits the canvas to the window, so that each of its pixels is a whole number of the device's.
import { part } from "./dom.js";

const STAGE_WIDTH = 384;
const STAGE_HEIGHT = 216;
const FINGER = 48; // CSS pixels

export class Screen {
  /** The size of one of the game's pixels, in CSS pixels. */
  pixel = 1;
  #canvas;
  #emit;
  #stale = true;
  #ratio = 0;

  /** @param {HTMLCanvasElement} canvas @param {Emit} emit */
  constructor(canvas, emit) {
    this.#canvas = canvas;
    this.#emit = emit;
    const refit = () => (this.#stale = true);
    addEventListener("resize", refit);
    new ResizeObserver(refit).observe(part("safe-area"));
  }

  /** Resizing clears a canvas, so it happens only at the start of a frame. */
  fit() {
    const ratio = devicePixelRatio;
    if (!this.#stale && ratio === this.#ratio) return;
    this.#stale = false;
    this.#ratio = ratio;

    const whole = document.body.getBoundingClientRect();
    const safe = part("safe-area").getBoundingClientRect();
    const device = (/** @type {number} */ length) => Math.round(length * ratio);
    const room = Math.min(device(safe.width) / STAGE_WIDTH, device(safe.height) / STAGE_HEIGHT);
    const scale = Math.floor(room) || room || 1; // a hidden frame has no room at all
    const pixels = (/** @type {number} */ length) => device(length) / scale;

    const left = Math.ceil(pixels(safe.left));
    const top = Math.ceil(pixels(safe.top));
    const safeWidth = Math.max(STAGE_WIDTH, Math.floor(pixels(safe.right)) - left);
    const safeHeight = Math.max(STAGE_HEIGHT, Math.floor(pixels(safe.bottom)) - top);
    const width = Math.max(left + safeWidth, Math.ceil(pixels(whole.width)));
    const height = Math.max(top + safeHeight, Math.ceil(pixels(whole.height)));

    this.pixel = scale / ratio;
    Object.assign(this.#canvas, { width, height });
    Object.assign(this.#canvas.style, {
      width: `${width * this.pixel}px`,
      height: `${height * this.pixel}px`,
      imageRendering: scale < 1 ? "auto" : "", // shrinking must blend, or lines of text vanish
    });
    document.body.style.setProperty("--pixel", `${this.pixel}px`);
    const finger = Math.ceil(FINGER / this.pixel);
    this.#emit("Screen", width, height, [left, top, safeWidth, safeHeight], finger);
  }
}
