// Unpacks one xz file. It is sent each chunk, then null. It answers with the bytes, or with why not.
import { XzReadableStream } from "xz-decompress";

const { readable, writable } = new TransformStream();
const writer = writable.getWriter();
onmessage = ({ data }) => (data ? writer.write(data) : writer.close());

new Response(new XzReadableStream(readable)).arrayBuffer().then(
  (content) => postMessage(content, { transfer: [content] }),
  () => postMessage("It is not a whole xz file"),
);
