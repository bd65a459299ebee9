// Saves. Every game on itch.io shares one origin, so keys carry the game's name.
// Each call throws where storage is blocked or full.

const PREFIX = "ledgeling:";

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
};
