// Text that the browser sets: labels, the text field and announcements. None of it is markup.
import { part, place } from "./dom.js";

// Milliseconds. A held key steps faster than this, so only where it stops is laid out and spoken.
const ANNOUNCE_AFTER = 120;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let announcing;
const field = /** @type {HTMLInputElement} */ (part("field"));

/** @param {number} colour 0xRRGGBB */
const cssColour = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

export const text = {
  /** @param {string} json */
  showLabels(json) {
    const labels = /** @type {Label[]} */ (JSON.parse(json)).map(([line, box, colour, align]) => {
      const label = Object.assign(document.createElement("div"), { textContent: line, dir: "auto" });
      Object.assign(label.style, { color: cssColour(colour), textAlign: align });
      place(label, box);
      return label;
    });
    part("labels").replaceChildren(...labels);
  },

  /** @param {string} value @param {string} name @param {boolean} editable @param {Box} box */
  showField(value, name, editable, ...box) {
    place(field, box);
    const same = field.ariaLabel === name && field.defaultValue === value;
    if (same && !field.hidden) return; // it only moved, so what has been typed stays
    Object.assign(field, { defaultValue: value, value, ariaLabel: name, readOnly: !editable });
    field.hidden = false;
    field.focus({ preventScroll: true });
    field.select();
  },

  fieldText: () => field.value.toWellFormed?.() ?? field.value,

  hideField() {
    if (document.activeElement === field) part("screen").focus({ preventScroll: true });
    field.hidden = true;
  },

  /** @param {string} words @param {string} language */
  announce(words, language) {
    clearTimeout(announcing);
    announcing = setTimeout(() => {
      // A new element, so that the same words twice are spoken twice.
      const line = document.createElement("p");
      part("announcer").replaceChildren(Object.assign(line, { textContent: words, lang: language }));
    }, ANNOUNCE_AFTER);
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
  },
};
