/** A part of the template. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} colour 0xRRGGBB */
export const cssColour = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** Lay an element over a box of the game's pixels. @param {HTMLElement} element @param {Box} box */
export function place(element, box) {
  ["--x", "--y", "--width", "--height"].forEach((name, index) =>
    element.style.setProperty(name, String(box[index])),
  );
}

/** @param {number} width @param {number} height */
export function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
