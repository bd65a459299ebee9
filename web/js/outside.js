// The clipboard, the share sheet, files and fullscreen. A browser may refuse any of them.

const SAVE_MS = 60_000; // how long the browser gets to start reading a saved file

export class Outside {
  /** The most bytes of a level file that Python wants to see. */
  fileLimit = 0;
  #picker = Object.assign(document.createElement("input"), { type: "file" });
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

  /** @param {string} text */
  copy(text) {
    void this.#copy(text); // Python would make a future of a returned promise
  }

  /** @param {string} text */
  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#emit("Copied", true);
    } catch {
      this.#emit("Copied", false);
    }
  }

  /** @param {string} title @param {string} link */
  share(title, link) {
    const data = /^https?:/.test(link) ? { title, url: link } : { title, text: link };
    navigator.share(data).catch(console.info);
  }

  pickFile() {
    this.#picker.value = ""; // or picking the same file again would be no change
    this.#picker.click();
  }

  /** @param {string} name @param {string} text */
  saveFile(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVE_MS);
  }

  toggleFullscreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen?.(); // iPhones have none
    change?.catch(console.info);
  }

  /** @param {File} [file] */
  async #open(file) {
    const content = await file?.slice(0, this.fileLimit).arrayBuffer().catch(console.info);
    if (file && content) this.#emit("LevelFile", file.name, asText(content), false);
  }
}

/** Bytes as one character each, which JSON can carry. @param {ArrayBuffer} content */
const asText = (content) =>
  Array.from(new Uint8Array(content), (byte) => String.fromCharCode(byte)).join("");
