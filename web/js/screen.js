// Measures the window in device pixels.
import { part } from "./dom.js";

export class Screen {
  #emit;
  #stale = true;
  #ratio = 0;

  /** @param {Emit} emit */
  constructor(emit) {
    this.#emit = emit;
    const remeasure = () => (this.#stale = true);
    addEventListener("resize", remeasure);
    new ResizeObserver(remeasure).observe(part("safe-area"));
  }

  /** Report any change. Moving to another display changes the ratio with no event. */
  poll() {
    const ratio = devicePixelRatio;
    if (!this.#stale && ratio === this.#ratio) return;
    this.#stale = false;
    this.#ratio = ratio;

    /** @param {string} id @returns {Box} */
    const measure = (id) => {
      const { left, top, right, bottom } = part(id).getBoundingClientRect();
      const [x, y, toX, toY] = [left, top, right, bottom].map((css) => Math.round(css * ratio));
      return [x, y, Math.max(1, toX - x), Math.max(1, toY - y)]; // a hidden frame has no room
    };
    const [, , width, height] = measure("screen");
    document.body.style.setProperty("--ratio", String(ratio));
    this.#emit("Screen", width, height, measure("safe-area"), ratio);
  }
}
