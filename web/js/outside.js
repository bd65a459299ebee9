// The clipboard, the share sheet, files and fullscreen. A browser may refuse any of them.
import { part } from "./dom.js";
import { text } from "./text.js";

const SAVE_MS = 60_000; // how long the browser gets to start reading a saved file
const NOT_REFUSALS = ["AbortError", "InvalidStateError"]; // the sheet was closed, or is still open

export class Outside {
  /** The most bytes of a file that Python wants to see. */
  fileLimit = 0;
  #picker = /** @type {HTMLInputElement} */ (part("picker"));
  #emit;

  /** @param {Emit} emit */
  constructor(emit) {
    this.#emit = emit;
    this.#picker.onchange = () => this.#open(this.#picker.files?.[0]);
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      this.#open(file);
    });
  }

  /** @param {string} words */
  copy(words) {
    void this.#copy(words); // Python would make a future of a returned promise
  }

  /** @param {string} words */
  async #copy(words) {
    let done = true;
    try {
      await navigator.clipboard.writeText(words);
    } catch {
      done = copySelected(words);
    }
    if (!done) text.selectField(); // for the player to copy by hand
    this.#emit("Copied", done);
  }

  /** @param {string} title @param {string} link */
  share(title, link) {
    const data = /^https?:/.test(link) ? { title, url: link } : { title, text: link };
    openShareSheet(data, this.#emit);
  }

  pickFile() {
    this.#picker.value = ""; // or picking the same file again would be no change
    this.#picker.click();
  }

  /** @param {string} name @param {BlobPart} content */
  saveFile(name, content) {
    download(name, content);
  }

  toggleFullscreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen?.(); // iPhones have none
    change?.catch(console.info);
  }

  /** What cannot be read, such as a folder, arrives empty. @param {File} [file] */
  #open(file) {
    if (!file) return;
    const reader = new FileReader();
    reader.onloadend = () => {
      const [, base64 = ""] = String(reader.result).split(",");
      this.#emit("OpenedFile", file.name, base64, false);
    };
    reader.readAsDataURL(file.slice(0, this.fileLimit));
  }
}

/** @param {ShareData} data @param {Emit} emit */
export function openShareSheet(data, emit) {
  navigator.share(data).catch(({ name }) => NOT_REFUSALS.includes(name) || emit("ShareRefused"));
}

/** A page is never told whether this worked. @param {string} name @param {BlobPart} content */
export function download(name, content) {
  // Given a more exact type, some browsers add its suffix to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVE_MS);
}

/**
 * The older way to copy, which needs neither HTTPS nor the permission that itch.io's frame lacks.
 * @param {string} value
 */
function copySelected(value) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const area = Object.assign(document.createElement("textarea"), { value, readOnly: true });
  area.className = "unseen";
  document.body.append(area);
  area.select();
  const done = document.execCommand("copy");
  focused?.focus({ preventScroll: true });
  area.remove();
  return done;
}
