// A draw list as pixels, for Python to make a picture file of.
import { Painter } from "./painter.js";
import { Picture, solid } from "./picture.js";
import { cssColour } from "./text.js";

const LABEL_SIZE = 0.75; // of the label's height, as in style.css
/** @type {Record<string, number>} */
const ANCHORS = { left: 0, center: 0.5, right: 1 };

/**
 * Three bytes a pixel, or nothing if some of the art has yet to arrive.
 * @param {import("./atlas.js").Atlas} atlas @param {Int32Array} words
 * @param {number} width @param {number} height @param {Label[]} labels
 */
export function snapshot(atlas, words, width, height, labels) {
  const picture = new Picture(width, height);
  picture.pixels.fill(solid(0));
  if (!new Painter(atlas).paint(words, picture)) return undefined;
  const image = new ImageData(new Uint8ClampedArray(picture.pixels.buffer), width, height);
  // Some browsers scramble what is read back from a canvas, so one is used only for labels.
  const { data } = labels.length ? withLabels(image, labels) : image;
  const pixels = new Uint8Array(3 * width * height);
  for (let at = 0; at < pixels.length; at++) pixels[at] = data[at + Math.floor(at / 3)];
  return pixels;
}

/** @param {ImageData} image @param {Label[]} labels */
function withLabels(image, labels) {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.putImageData(image, 0, 0);
  for (const [line, [x, y, room, size], colour, textAlign] of labels) {
    const font = `${size * LABEL_SIZE}px system-ui, sans-serif`;
    Object.assign(context, { font, textAlign, textBaseline: "middle", fillStyle: cssColour(colour) });
    context.fillText(line, x + room * ANCHORS[textAlign], y + size / 2, room);
  }
  return context.getImageData(0, 0, width, height);
}
