// Text that the browser sets: labels, the text field and announcements. None of it is markup.
import { focus, part, place } from "./dom.js";

// Milliseconds. A held key steps faster than this, so only where it stops is laid out and spoken.
const ANNOUNCE_AFTER = 120;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let announcing;
const field = /** @type {HTMLInputElement} */ (part("field"));

/** @param {number} colour 0xRRGGBB */
export const cssColour = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @param {Label} label */
function makeLabel([line, box, colour, align, clip]) {
  const label = Object.assign(document.createElement("div"), { textContent: line, dir: "auto" });
  Object.assign(label.style, { color: cssColour(colour), textAlign: align });
  place(label, [box[0] - clip[0], box[1] - clip[1], box[2], box[3]]);
  const frame = document.createElement("div");
  place(frame, clip);
  frame.append(label);
  return frame;
}

export const text = {
  /** @param {string} json */
  showLabels(json) {
    part("labels").replaceChildren(...JSON.parse(json).map(makeLabel));
  },

  /** @param {string} value @param {string} name @param {boolean} editable @param {Box} box */
  showField(value, name, editable, ...box) {
    place(field, box);
    const same = field.ariaLabel === name && field.defaultValue === value;
    if (same && !field.hidden) return; // it only moved, so what has been typed stays
    Object.assign(field, { defaultValue: value, value, ariaLabel: name, readOnly: !editable });
    field.hidden = false;
    text.selectField();
  },

  selectField() {
    if (field.hidden) return;
    focus(field);
    field.setSelectionRange(0, field.value.length, "backward"); // a long link shows its start
  },

  fieldText: () => field.value.toWellFormed?.() ?? field.value,

  hideField() {
    if (document.activeElement === field) focus(part("screen"));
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
