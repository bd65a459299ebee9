// Gamepads have no events for buttons, so they are polled. All pads act as one.

const BUTTONS = 17;

export class Gamepads {
  #held = 0; // a bit for each button
  #x = 0;
  #y = 0;
  #forbidden = false;

  /** @param {Emit} emit */
  poll(emit) {
    let held = 0;
    let x = 0;
    let y = 0;
    for (const pad of this.#pads()) {
      if (!pad?.connected) continue;
      pad.buttons.forEach(({ pressed }, index) => {
        if (pressed && index < BUTTONS) held |= 1 << index;
      });
      const [across = 0, down = 0] = pad.axes;
      if (Math.hypot(across, down) > Math.hypot(x, y)) [x, y] = [across, down];
    }
    for (let index = 0, changed = held ^ this.#held; changed; index++, changed >>= 1) {
      if (changed & 1) emit("Key", `Pad${index}`, Boolean(held & (1 << index)));
    }
    if (x !== this.#x || y !== this.#y) emit("Stick", x, y);
    this.#held = held;
    this.#x = x;
    this.#y = y;
  }

  #pads() {
    try {
      return this.#forbidden ? [] : navigator.getGamepads();
    } catch {
      this.#forbidden = true; // by the embedding page's policy, or on an insecure address
      return [];
    }
  }
}
