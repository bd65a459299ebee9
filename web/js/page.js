// All that Python sees of the browser. game/hosts/canvas.py is the other half.
import { listenToAddress, moveInHistory, setAddress } from "./address.js";
import { Atlas } from "./atlas.js";
import { FRAMED, focus, part } from "./dom.js";
import { Extras } from "./extras.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { Layers } from "./layers.js";
import { Outside } from "./outside.js";
import { listenToPointers } from "./pointer.js";
import { Recorder } from "./recorder.js";
import { Screen } from "./screen.js";
import { SiteFiles } from "./site.js";
import { snapshot } from "./snapshot.js";
import { Sound } from "./sound.js";
import { storage } from "./storage.js";
import { text } from "./text.js";

const STILL_FRAMES = 60; // before the game rests

export class Page {
  /** @type {HostEvent[]} */
  #events = [];
  /** @type {Emit} */
  emit = (...event) => {
    this.#events.push(event);
    this.onEvent();
  };
  onEvent = () => {};

  #screen = new Screen(this.emit);
  #gamepads = new Gamepads(this.emit, () => this.sound.unlock());
  #layers;
  #stillFrames = 0;
  /** False during a frame that the display will never show. */
  painting = true;
  drawn = false;

  locale = navigator.language;
  reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  byTouch = matchMedia("(pointer: coarse)").matches;
  hasShareSheet = navigator.canShare?.({ text: document.title }) ?? false;
  hasFullscreen = Boolean(document.fullscreenEnabled);
  extras = new Extras();
  outside = new Outside(this.emit);
  openSite = () => new SiteFiles();
  setAddress = setAddress;
  moveInHistory = moveInHistory;
  storage = storage;
  text = text;
  /** Python replaces this with a function that gives its state as JSON. */
  state = () => "{}";
  /** Python's memory, once it has started. It is a new buffer whenever it has grown. */
  memory = () => new ArrayBuffer(0);

  /** @param {Release} release */
  constructor(release) {
    this.atlas = new Atlas(release.sheets);
    this.sound = new Sound(release);
    this.#layers = new Layers(this.atlas);
    this.ownPack = release.ownPack;
    this.canExport = !release.ownCode?.watch; // a live page's code is not among its site's files
    this.recorder = new Recorder(this.atlas, this.emit);
    // A framed game's own address is no use to anyone else: itch.io changes it with each upload.
    this.shareUrl = release.shareUrl || (FRAMED ? "" : location.origin + location.pathname);

    window.ledgeling = Object.freeze({ state: () => Object.freeze(JSON.parse(this.state())) });
    listenToKeyboard(this.emit);
    listenToPointers(part("screen"), this.emit);
  }

  /** Call just before the first frame. */
  start() {
    this.#events.length = 0; // what was pressed while loading is stale
    this.#screen.poll();
    listenToAddress(this.emit);
    focus(part("screen"));
  }

  /** A press of a gamepad's button may be over in a frame, and sends no event. */
  get needsPolling() {
    return this.#gamepads.connected;
  }

  /** Look at what has no events of its own. */
  poll() {
    this.#screen.poll();
    this.#gamepads.poll();
  }

  /** The events since the last call as JSON, or "" for none. */
  takeEvents() {
    if (!this.#events.length) return "";
    this.#stillFrames = 0;
    return JSON.stringify(this.#events.splice(0));
  }

  /** Whether nothing has happened or moved for a while, and the game is in no hurry. */
  get resting() {
    return this.#stillFrames >= STILL_FRAMES && !this.#events.length;
  }

  /**
   * Paint straight from Python's memory.
   * @param {number} address @param {number} length @param {boolean} mayRest
   */
  draw(address, length, mayRest) {
    if (!this.painting) return;
    const changed = this.#layers.show(new Int32Array(this.memory(), address, length));
    this.#stillFrames = mayRest && !changed ? this.#stillFrames + 1 : 0;
    this.drawn = true;
  }

  /** @param {number} address @param {number} length @param {string} details as JSON */
  record(address, length, details) {
    this.recorder.add(new Int32Array(this.memory(), address, length), JSON.parse(details));
  }

  /**
   * @param {number} address @param {number} length
   * @param {number} width @param {number} height @param {string} labels
   */
  snapshot(address, length, width, height, labels) {
    const words = new Int32Array(this.memory(), address, length);
    return snapshot(this.atlas, words, width, height, JSON.parse(labels));
  }
}
