// Keys, and the loss of them.

const FROM_FIELD = new Set(["Enter", "NumpadEnter", "Escape", "Tab"]);
const SHORTCUTS = new Set(["KeyA", "KeyD", "KeyO", "KeyS", "KeyY", "KeyZ", "Enter"]);
const MODIFIER = /^(Shift|Control|Alt|Meta)/;
const FUNCTION_KEY = /^F\d/;
const COMPOSING = 229; // Safari gives only this sign of the Enter that ends a composition

/** Whether the browser should keep its own meaning for a key. @param {KeyboardEvent} event */
function belongsToBrowser({ code, shiftKey, ctrlKey, metaKey, altKey }) {
  if (code === "Tab") return shiftKey || ctrlKey; // the way out for keyboard users
  if (ctrlKey || metaKey) return !SHORTCUTS.has(code);
  return altKey || FUNCTION_KEY.test(code);
}

/** @param {Emit} emit */
export function listenToKeyboard(emit) {
  /** @type {Set<string>} */
  const held = new Set();
  const release = (/** @type {string} */ code) => held.delete(code) && emit("Key", code, false);

  addEventListener("keydown", (event) => {
    const { code, target } = event;
    if (target instanceof HTMLButtonElement) return; // the retry button
    if (target instanceof HTMLInputElement) {
      if (event.repeat && held.has(code)) event.preventDefault(); // the key that opened the field
      if (!FROM_FIELD.has(code) || event.isComposing || event.keyCode === COMPOSING) return;
    }
    if (!belongsToBrowser(event)) event.preventDefault();
    if (event.repeat || !code) return;
    release(code); // its last release may have been lost
    held.add(code);
    emit("Key", code, true);
    // macOS sends no release for a key that is let go while Meta is held.
    if (event.metaKey) [...held].filter((key) => !MODIFIER.test(key)).forEach(release);
  });
  addEventListener("keyup", ({ code }) => release(code));

  const blur = () => {
    held.clear();
    emit("Blur");
  };
  addEventListener("blur", blur);
  document.addEventListener("visibilitychange", () => document.hidden && blur());
}
