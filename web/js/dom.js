/** A part of the template. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Lay an element over a box of the game's pixels. @param {HTMLElement} element @param {Box} box */
export function place(element, box) {
  ["--x", "--y", "--width", "--height"].forEach((name, index) =>
    element.style.setProperty(name, String(box[index])),
  );
}
