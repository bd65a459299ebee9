// Makes a file of frames that Python draws: a PNG of one, or a video of many.
import { download, openShareSheet } from "./outside.js";
import { Painter } from "./painter.js";
import { Picture, solid } from "./picture.js";
import { cssColour } from "./text.js";

// Chats play the first. Each browser can write one of them.
const VIDEO_TYPES = ["video/mp4;codecs=avc1", "video/webm"];
const VIDEO_BITS = 3_000_000; // a second
const LETTER_SIZE = 0.8; // of a label's box

/** @param {number} width @param {number} height */
function newCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Recorder {
  #videoType = VIDEO_TYPES.find((type) => window.MediaRecorder?.isTypeSupported(type));
  recordsClips = Boolean(this.#videoType);
  /** @type {{small: CanvasRenderingContext2D, large: CanvasRenderingContext2D, video?: MediaRecorder} | undefined} */
  #take;
  #takes = 0;
  #content = new Blob();
  #painter;
  #emit;

  /** @param {import("./atlas.js").Atlas} atlas @param {Emit} emit */
  constructor(atlas, emit) {
    this.#painter = new Painter(atlas);
    this.#emit = emit;
  }

  /**
   * @param {Int32Array} words
   * @param {[number, number, number, boolean, Label[]]} frame
   */
  add(words, [width, height, scale, moving, labels]) {
    if (!this.#take) this.#takes++;
    const take = (this.#take ??= {
      small: newCanvas(width, height),
      large: newCanvas(width * scale, height * scale),
    });
    const { small, large } = take;
    const picture = new Picture(width, height);
    picture.pixels.fill(solid(0));
    this.#painter.paint(words, picture);
    small.putImageData(new ImageData(new Uint8ClampedArray(picture.pixels.buffer), width), 0, 0);
    large.imageSmoothingEnabled = false;
    large.drawImage(small.canvas, 0, 0, width * scale, height * scale);
    for (const [line, [x, y, room, size], colour] of labels) {
      const font = `${size * LETTER_SIZE}px system-ui, sans-serif`;
      Object.assign(large, { font, fillStyle: cssColour(colour), textBaseline: "middle" });
      large.fillText(line, x, y + size / 2, room);
    }
    if (moving && !take.video) {
      const options = { mimeType: this.#videoType, videoBitsPerSecond: VIDEO_BITS };
      take.video = new MediaRecorder(large.canvas.captureStream(), options);
      take.video.start();
    }
  }

  end() {
    if (!this.#take) return;
    const { large, video } = this.#take;
    const number = this.#takes;
    this.#take = undefined;
    /** @param {Blob | null} content */
    const keep = (content) => {
      if (number !== this.#takes) return; // another has been begun
      this.#content = content ?? new Blob();
      const done = this.#content.size > 0;
      this.#emit("Recorded", done, done && !!navigator.canShare?.({ files: [this.#file("a")] }));
    };
    if (!video) return large.canvas.toBlob(keep);
    if (video.state === "inactive") return keep(null); // it failed
    video.ondataavailable = ({ data }) => keep(data);
    video.stop();
    for (const track of video.stream.getTracks()) track.stop();
  }

  /** Gives the file's name. @param {string} stem */
  save(stem) {
    const file = this.#file(stem);
    download(file.name, file);
    return file.name;
  }

  /** @param {string} stem @param {string} text */
  send(stem, text) {
    openShareSheet({ files: [this.#file(stem)], text }, this.#emit);
  }

  /** A share sheet refuses a type that names its codecs. @param {string} stem */
  #file(stem) {
    const [type] = this.#content.type.split(";");
    return new File([this.#content], `${stem}.${type.split("/")[1]}`, { type });
  }
}
