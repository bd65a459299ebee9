/** A part of the template. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Whether the game is inside somebody else's page. */
export const FRAMED = window.top !== window;

/** Lay an element over a box of device pixels. @param {HTMLElement} element @param {Box} box */
export function place(element, box) {
  ["--x", "--y", "--width", "--height"].forEach((name, index) =>
    element.style.setProperty(name, String(box[index])),
  );
}

/** Give an element the keyboard, but never take it from the outer page. @param {HTMLElement} element */
export function focus(element) {
  if (!FRAMED || document.hasFocus()) element.focus({ preventScroll: true });
}
