// The mouse, fingers and the wheel.

const MOUSE = -1;
const BUTTON_BITS = [1, 4, 2]; // in `buttons`: left, middle, right
const NOTCH = 100; // pixels of scrolling
const LINE = NOTCH / 3;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./screen.js").Screen} screen
 * @param {Emit} emit
 */
export function listenToPointers(canvas, screen, emit) {
  /** @param {string} phase @param {PointerEvent} event */
  function send(phase, { pointerType, pointerId, clientX, clientY, button }) {
    const [x, y] = [clientX, clientY].map((length) => Math.floor(length / screen.pixel));
    const finger = pointerType === "mouse" ? MOUSE : pointerId;
    if (button < BUTTON_BITS.length) emit("Pointer", phase, finger, x, y, Math.max(button, 0));
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    send("down", event);
  });
  canvas.addEventListener("pointermove", (event) => {
    // A second mouse button arrives as a move.
    const bit = event.pointerType === "mouse" && BUTTON_BITS[event.button];
    if (bit) send(event.buttons & bit ? "down" : "up", event);
    else send("move", event);
  });
  canvas.addEventListener("pointerup", (event) => send("up", event));
  canvas.addEventListener("pointercancel", (event) => send("cancel", event));

  let scrolled = 0; // touchpads scroll in small steps, which add up to a notch
  canvas.addEventListener("wheel", ({ deltaMode, deltaY }) => {
    scrolled += deltaY * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE);
    const notches = Math.trunc(scrolled / NOTCH);
    scrolled -= notches * NOTCH;
    if (notches) emit("Wheel", notches);
  });

  // No scrolling, zooming, selecting or menu; and no late click to take focus from the field.
  for (const type of ["wheel", "mousedown", "touchstart", "touchend", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
}
