// The mouse, fingers and the wheel.

const MOUSE = -1;
const BUTTON_BITS = [1, 4, 2]; // in `buttons`: left, middle, right
const NOTCH = 100; // pixels of scrolling
const LINE = NOTCH / 3;
const ZOOM_RATE = 0.01; // for each pixel, as browsers report a pinch
const LARGEST_ZOOM_STEP = 35; // pixels; a wheel's notch is far larger than a step of a pinch

/** @param {HTMLElement} screen @param {Emit} emit */
export function listenToPointers(screen, emit) {
  /** @param {string} phase @param {PointerEvent} event */
  function send(phase, { pointerType, pointerId, clientX, clientY, button }) {
    const [x, y] = [clientX, clientY].map((length) => Math.floor(length * devicePixelRatio));
    const finger = pointerType === "mouse" ? MOUSE : pointerId;
    if (button < BUTTON_BITS.length) emit("Pointer", phase, finger, x, y, Math.max(button, 0));
  }

  screen.addEventListener("pointerdown", (event) => {
    screen.focus({ preventScroll: true });
    screen.setPointerCapture(event.pointerId);
    send("down", event);
  });
  screen.addEventListener("pointermove", (event) => {
    // A second mouse button arrives as a move.
    const bit = event.pointerType === "mouse" && BUTTON_BITS[event.button];
    if (bit) send(event.buttons & bit ? "down" : "up", event);
    else send("move", event);
  });
  screen.addEventListener("pointerup", (event) => send("up", event));
  screen.addEventListener("pointercancel", (event) => send("cancel", event));

  let scrolled = 0; // touchpads scroll in small steps, which add up to a notch
  screen.addEventListener("wheel", ({ deltaMode, deltaX, deltaY, ctrlKey }) => {
    const unit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE;
    if (ctrlKey) {
      const step = Math.max(-LARGEST_ZOOM_STEP, Math.min(deltaY * unit, LARGEST_ZOOM_STEP));
      return emit("Zoom", Math.exp(-step * ZOOM_RATE));
    }
    scrolled += deltaY * unit;
    const notches = Math.trunc(scrolled / NOTCH);
    scrolled -= notches * NOTCH;
    const [dx, dy] = [deltaX, deltaY].map((delta) => Math.round(delta * unit * devicePixelRatio));
    emit("Wheel", notches, dx, dy);
  });

  // No scrolling, zooming, selecting or menu; and no late click to take focus from the field.
  for (const type of ["wheel", "mousedown", "touchstart", "touchend", "contextmenu"]) {
    screen.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
}
