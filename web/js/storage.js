// Saves. Every game on itch.io shares one origin, so keys carry the game's name.
// `load`, `store` and `keys` throw where storage is blocked or full.
import { FRAMED } from "./dom.js";

const PREFIX = window.ledgelingLoading.release.saves;
// WebKit clears a frame's storage when it quits, and a site's after a week of use without a visit,
// unless that site is on the home screen. No feature test reveals this.
const CLEARS_STORAGE = navigator.vendor.startsWith("Apple");

let persistent = Reflect.get(navigator, "standalone") === true;
let asked = false;

/** @param {Promise<boolean>} [answer] nothing on an insecure address */
const note = (answer) => answer?.then((granted) => (persistent ||= granted), console.info);
note(navigator.storage?.persisted());

export const storage = {
  /** @param {string} key */
  load: (key) => localStorage.getItem(PREFIX + key) ?? undefined,

  /** @param {string} key @param {string} [text] */
  store(key, text) {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  },

  keys: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),

  lasts: () => !CLEARS_STORAGE || (persistent && !FRAMED),

  /** Once a visit, as Firefox puts the question to the player. */
  persist() {
    if (!asked && !persistent) note(navigator.storage?.persist());
    asked = true;
  },
};
