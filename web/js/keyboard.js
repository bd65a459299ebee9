// Keys, and the loss of them.

const FROM_FIELD = new Set(["Enter", "NumpadEnter", "Escape", "Tab"]);
const OUR_COMMANDS = new Set("adosyz"); // with Ctrl, these would select, bookmark, open or save
const MODIFIER = /^(Shift|Control|Alt|Meta)/;
const FUNCTION_KEY = /^F\d/;
const COMPOSING = 229; // Safari gives only this sign of the Enter that ends a composition

/** The key's place. The Go key of Android's soft keyboard has none. @param {KeyboardEvent} event */
const codeOf = ({ code, key }) => code || (key === "Enter" ? key : "");

/** The character that a key types, in lower case, or "". @param {KeyboardEvent} event */
const letterOf = ({ key = "" }) => (/^\S$/u.test(key) ? key.toLowerCase() : "");

/** See `Shortcut` in game/hosts/host.py. @param {KeyboardEvent} event */
function shortcutOf(event) {
  const letter = letterOf(event);
  const [, kind, place] = /^(Key|Digit)(.)$/.exec(event.code) ?? [];
  const byPlace = kind === "Digit" || (kind === "Key" && !/[!-~]/.test(letter));
  return byPlace ? place.toLowerCase() : letter;
}

/** AltGr arrives as Ctrl with Alt. @param {KeyboardEvent} event */
const isCommand = ({ ctrlKey, altKey, metaKey }) => (ctrlKey && !altKey) || metaKey;

/** Whether the browser should keep its own meaning for a key. @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  const { code, shiftKey, ctrlKey, altKey } = event;
  if (code === "Tab") return shiftKey || ctrlKey; // the way out for keyboard users
  // The game switches fullscreen itself. If the browser did too, one would undo the other.
  if (code === "F11") return !document.fullscreenEnabled;
  if (isCommand(event)) return code !== "Enter" && !OUR_COMMANDS.has(shortcutOf(event));
  return altKey || FUNCTION_KEY.test(code);
}

/** @param {Emit} emit */
export function listenToKeyboard(emit) {
  /** @type {Set<string>} */
  const held = new Set();
  const release = (/** @type {string} */ code) => held.delete(code) && emit("Key", code, false);

  addEventListener("keydown", (event) => {
    const { target, repeat } = event;
    const code = codeOf(event);
    if (target instanceof HTMLButtonElement) return; // the retry button
    if (target instanceof HTMLInputElement) {
      if (repeat && held.has(code)) event.preventDefault(); // the key that opened the field
      if (!FROM_FIELD.has(code) || event.isComposing || event.keyCode === COMPOSING) return;
    }
    if (!belongsToBrowser(event)) event.preventDefault();
    if (!code) return;
    if (!repeat) {
      release(code); // its last release may have been lost
      held.add(code);
      emit("Key", code, true, letterOf(event));
    }
    const shortcut = shortcutOf(event);
    if (shortcut) emit("Shortcut", shortcut, isCommand(event), event.shiftKey, repeat);
    // macOS sends no release for a key that is let go while Meta is held.
    if (event.metaKey) [...held].filter((key) => !MODIFIER.test(key)).forEach(release);
  });
  addEventListener("keyup", (event) => release(codeOf(event)));

  const blur = () => {
    held.clear();
    emit("Blur");
  };
  addEventListener("blur", blur);
  document.addEventListener("visibilitychange", () => document.hidden && blur());
  // The browser keeps the Esc that leaves fullscreen, though the player meant it as a pause.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || blur());
  // When an outer page has made the game's frame fullscreen, as itch.io does, only this changes.
  matchMedia("(display-mode: fullscreen)").onchange = ({ matches }) => matches || blur();
}
