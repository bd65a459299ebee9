// All that Python sees of the browser. game/hosts/canvas.py is the other half.
import { Atlas } from "./atlas.js";
import { part } from "./dom.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { Outside } from "./outside.js";
import { Painter } from "./painter.js";
import { listenToPointers } from "./pointer.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { storage } from "./storage.js";
import { text } from "./text.js";

export class Page {
  /** @type {HostEvent[]} */
  #events = [];
  /** @type {Emit} */
  emit = (...event) => void this.#events.push(event);

  #canvas = /** @type {HTMLCanvasElement} */ (part("screen"));
  #screen = new Screen(this.#canvas, this.emit);
  #gamepads = new Gamepads();
  #painter;
  #started = false;
  drawn = false;

  locale = navigator.language;
  reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  byTouch = matchMedia("(pointer: coarse)").matches;
  hasShareSheet = navigator.canShare?.({ text: document.title }) ?? false;
  outside = new Outside(this.emit);
  storage = storage;
  text = text;
  /** Python replaces this with a function that gives its state as JSON. */
  state = () => "{}";
  /** Python's memory, once it has started. It is a new buffer whenever it has grown. */
  memory = () => new ArrayBuffer(0);

  /** @param {Release} release */
  constructor(release) {
    this.atlas = new Atlas(release.sheets);
    this.ready = this.atlas.ready;
    this.sound = new Sound(release);
    this.#painter = new Painter(this.#canvas, this.atlas);
    // A framed game's own address is no use to anyone else: itch.io changes it with each upload.
    const ownAddress = window.top === window ? location.origin + location.pathname : "";
    this.shareUrl = release.shareUrl || ownAddress;

    window.ledgeling = Object.freeze({ state: () => Object.freeze(JSON.parse(this.state())) });
    listenToKeyboard(this.emit);
    listenToPointers(this.#canvas, this.#screen, this.emit);
    addEventListener("hashchange", () => this.#sendAddress());
  }

  /** The events since the last frame as JSON, or "" for none. */
  takeEvents() {
    if (!this.#started) this.#events.length = 0; // what was pressed while loading is stale
    this.#screen.fit();
    if (!this.#started) {
      this.#started = true;
      this.#canvas.focus({ preventScroll: true });
      if (location.hash) this.#sendAddress();
    }
    this.#gamepads.poll(this.emit);
    return this.#events.length ? JSON.stringify(this.#events.splice(0)) : "";
  }

  /** Paint straight from Python's memory. @param {number} address @param {number} length */
  draw(address, length) {
    this.#painter.paint(new Int32Array(this.memory(), address, length));
    this.drawn = true;
  }

  loadTheRest() {
    this.atlas.loadTheRest();
    this.sound.load();
  }

  #sendAddress() {
    this.emit("Address", location.hash.slice(1));
  }
}
