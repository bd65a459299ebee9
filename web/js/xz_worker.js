// Unpacks xz files. It is sent a file's number with each chunk, and then alone. It answers with the
// number, and the bytes or why not.
import { XzReadableStream } from "xz-decompress";

/** @type {Map<number, WritableStreamDefaultWriter>} */
const writers = new Map();

/** @param {number} file */
function begin(file) {
  const { readable, writable } = new TransformStream();
  new Response(new XzReadableStream(readable)).arrayBuffer().then(
    (content) => postMessage([file, content], { transfer: [content] }),
    () => postMessage([file, "It is not a whole xz file"]),
  );
  const writer = writable.getWriter();
  writers.set(file, writer);
  return writer;
}

onmessage = ({ data: [file, chunk] }) => {
  const writer = writers.get(file) ?? begin(file);
  void (chunk ? writer.write(chunk) : writer.close());
};
