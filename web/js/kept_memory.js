// Python's memory after its imports, kept so that the next visit need not repeat them. It is
// only ever a short cut: whatever goes wrong here, the game starts the long way.
import { FRAMED } from "./dom.js";

const { release } = window.ledgelingLoading;
const CACHE = `ledgeling-memory ${new URL(".", location.href)}`;
// Both folders are named after their contents, so no other release can find this memory.
const NAME = `${release.folder}/${release.runtime}`;
const PATIENCE_MS = 2000; // storage that is slower than this saves no time

async function read() {
  const kept = await caches.match(NAME, { cacheName: CACHE });
  return kept?.arrayBuffer();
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
  await (await caches.open(CACHE)).put(NAME, new Response(memory));
}

export async function forgetMemory() {
  if (MAY_KEEP) await caches.delete(CACHE).catch(console.info);
}
