// Python's memory after its imports, kept so that the next visit need not repeat them. It is
// only ever a short cut: whatever goes wrong here, the game starts the long way.
import { FRAMED } from "./dom.js";

const { release } = window.ledgelingLoading;
const CACHE = `ledgeling-memory ${new URL(".", location.href)}`;
// Both folders are named after their contents, so no other release can find this memory.
const NAME = `${release.folder}/${release.runtime}`;
const SLICE_BYTES = 1 << 19; // copying all of it at once would hold up a frame
const PATIENCE_MS = 2000; // storage that is slower than this saves no time

const pause = () => new Promise((resume) => setTimeout(resume));

/** Damaged memory could do anything, even hang. @param {Uint8Array} bytes */
function checksum({ buffer, byteOffset, length }, sum = 0) {
  const words = new Int32Array(buffer, byteOffset, length / 4);
  for (let at = 0; at < words.length; at++) sum = (((sum << 5) | (sum >>> 27)) + words[at]) | 0;
  return sum;
}

async function read() {
  const kept = await caches.match(NAME, { cacheName: CACHE });
  if (!kept) return undefined;
  const memory = await kept.arrayBuffer();
  const found = `${memory.byteLength} ${checksum(new Uint8Array(memory))}`;
  return found === kept.headers.get("ETag") ? memory : undefined;
}

/** @returns {Promise<ArrayBuffer | void>} */
export function keptMemory() {
  const timeUp = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  return Promise.race([read().catch(console.info), timeUp]);
}

/** Framed games share their host's storage with every other game, so they keep none. */
export const MAY_KEEP = !FRAMED && "caches" in window;

/** It replaces that of any other release. @param {Uint8Array<ArrayBuffer>} memory */
export async function keepMemory(memory) {
  await forgetMemory();
  let sum = 0;
  for (let from = 0; from < memory.length; from += SLICE_BYTES) {
    await pause();
    sum = checksum(memory.subarray(from, from + SLICE_BYTES), sum);
  }
  const ETag = `${memory.length} ${sum}`;
  let at = 0;
  const slices = new ReadableStream({
    async pull(stream) {
      await pause();
      stream.enqueue(memory.slice(at, (at += SLICE_BYTES)));
      if (at >= memory.length) stream.close();
    },
  });
  await (await caches.open(CACHE)).put(NAME, new Response(slices, { headers: { ETag } }));
}

export async function forgetMemory() {
  if (MAY_KEEP) await caches.delete(CACHE).catch(console.info);
}
