// Fetching, with progress and with errors that name the file.
import { unpackXz } from "./xz.js";

const GZIP_MAGIC = 0x1f;
const FIRST_RETRY_MS = 1000; // it doubles with each failure
const LONGEST_RETRY_MS = 60_000;

/** @typedef {NonNullable<Response["body"]>} Bytes */
/** @typedef {(share: number) => void} OnProgress how much has arrived, from 0 to 1 */

export class DownloadError extends Error {}

/** @param {string} url @param {unknown} cause */
const failure = (url, cause) => new DownloadError(`${url}: ${cause}`, { cause });

/** @param {string} url @param {AbortSignal} [signal] */
export const request = (url, signal) => answer(url, fetch(url, { signal }));

/** @param {string} url @param {Promise<Response>} fetching */
export async function answer(url, fetching) {
  const response = await fetching.catch((cause) => {
    throw failure(url, cause);
  });
  if (!response.ok) throw failure(url, `HTTP ${response.status}`);
  return response;
}

/** Some hosts unzip a .gz file on the way, and some do not. @param {Bytes} sent */
async function unzipped(sent) {
  const [peek, body] = sent.tee();
  const peeker = peek.getReader();
  const zipped = (await peeker.read()).value?.[0] === GZIP_MAGIC;
  peeker.cancel().catch(() => {}); // the other branch reports any failure
  return zipped ? body.pipeThrough(new DecompressionStream("gzip")) : body;
}

/** @param {Bytes} stream @param {(chunk: Uint8Array, at: number) => void} take */
async function readChunks(stream, take) {
  const reader = stream.getReader();
  let at = 0;
  for (let next; !(next = await reader.read()).done; at += next.value.length) take(next.value, at);
  return at;
}

/** @param {Download} file @param {Bytes} sent @param {OnProgress} onProgress */
async function readGzip(file, sent, onProgress) {
  const content = new Uint8Array(file.size);
  const size = await readChunks(await unzipped(sent), (chunk, at) => {
    content.set(chunk, at);
    onProgress((at + chunk.length) / file.size);
  });
  return content.subarray(0, size);
}

/** @param {Download} file @param {Bytes} sent @param {OnProgress} onProgress */
const readXz = (file, sent, onProgress) =>
  unpackXz((take) =>
    readChunks(sent, (chunk, at) => {
      onProgress((at + chunk.length) / file.sent);
      take(chunk);
    }),
  );

/**
 * Read a file to its end, unpacked.
 * @param {Download} file @param {Response} response @param {OnProgress} [onProgress]
 */
export async function receive(file, response, onProgress = () => {}) {
  try {
    const read = file.url.endsWith(".xz") ? readXz : readGzip;
    const content = await read(file, /** @type {Bytes} */ (response.body), onProgress);
    if (content.length !== file.size) throw new Error(`${content.length} of ${file.size} bytes arrived`);
    return content;
  } catch (cause) {
    throw failure(file.url, cause);
  }
}

/** @param {Download} file @param {OnProgress} [onProgress] @param {AbortSignal} [signal] */
export const loadArchive = async (file, onProgress, signal) =>
  receive(file, await request(file.url, signal), onProgress);

/** @param {string} url */
export function loadScript(url) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.onload = resolve;
    script.onerror = () => reject(failure(url, "not loaded"));
    script.src = url;
    document.head.append(script);
  });
}

/**
 * Keep trying a download that the game can go on without.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {(error: unknown, stopWaiting: () => void) => void} [onFailure]
 */
export async function persist(attempt, onFailure) {
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    try {
      return await attempt();
    } catch (error) {
      console.info(error);
      await new Promise((resume) => {
        setTimeout(resume, wait);
        onFailure?.(error, () => resume(undefined));
      });
    }
  }
}
