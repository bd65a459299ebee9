// Python's memory after its imports, kept so that the next visit can go on from there.
// Whatever goes wrong here, the game starts the long way.
import { FRAMED } from "./dom.js";

const { release } = window.ledgelingLoading;
const CACHE = `ledgeling-memory ${new URL(".", location.href)}`;
// Each part is named after its contents, so no other release or edition can find what is kept.
const PARTS = [release.folder, release.runtime, release.ownCode?.first.url, release.ownPackDigest];
const FILE = `${PARTS.filter(Boolean).join("/")}/memory`;
const SLICE_BYTES = 1 << 19; // copying all of it at once would hold up a frame
const PATIENCE_MS = 2000; // storage that is slower than this saves no time

const pause = () => new Promise((resume) => setTimeout(resume));

/** Damaged memory could do anything, even hang. @param {Uint8Array} bytes */
function checksum(bytes, sum = 0) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  for (let at = 0; at < words.length; at++) sum = (((sum << 5) | (sum >>> 27)) + words[at]) | 0;
  return bytes.subarray(words.byteLength).reduce((total, byte) => (total + byte) | 0, sum);
}

async function read() {
  const response = await caches.match(FILE, { cacheName: CACHE });
  if (!response) return undefined;
  const bytes = await response.arrayBuffer();
  const found = `${bytes.byteLength} ${checksum(new Uint8Array(bytes))}`;
  return found === response.headers.get("ETag") ? bytes : undefined;
}

/** @returns {Promise<ArrayBuffer | void>} */
export function kept() {
  const timeUp = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  return Promise.race([read().catch(console.info), timeUp]);
}

/** Framed games share their host's storage with every other game, so they keep nothing. */
export const MAY_KEEP = !FRAMED && "caches" in window;

/** What any other release kept is dropped. @param {Uint8Array<ArrayBuffer>} bytes */
export async function keep(bytes) {
  const cache = await caches.open(CACHE);
  for (const old of await cache.keys()) if (!old.url.endsWith(FILE)) await cache.delete(old);
  let sum = 0;
  for (let from = 0; from < bytes.length; from += SLICE_BYTES) {
    await pause();
    sum = checksum(bytes.subarray(from, from + SLICE_BYTES), sum);
  }
  const ETag = `${bytes.length} ${sum}`;
  let at = 0;
  const slices = new ReadableStream({
    async pull(stream) {
      await pause();
      stream.enqueue(bytes.slice(at, (at += SLICE_BYTES)));
      if (at >= bytes.length) stream.close();
    },
  });
  await cache.put(FILE, new Response(slices, { headers: { ETag } }));
}

export async function forgetKept() {
  if (MAY_KEEP) await caches.delete(CACHE).catch(console.info);
}
