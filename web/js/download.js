// Fetching, with progress and with errors that name the file.

const GZIP_MAGIC = 0x1f;
const RETRY_MS = 3000;

export class DownloadError extends Error {}

/** @param {string} url @param {unknown} cause */
const failure = (url, cause) => new DownloadError(`${url}: ${cause}`);

/** @param {string} url */
export async function request(url) {
  const response = await fetch(url).catch((cause) => Promise.reject(failure(url, cause)));
  if (!response.ok) throw failure(url, `HTTP ${response.status}`);
  return response;
}

/**
 * Read a file whole, unzipped. Some hosts unzip a .gz file on the way and some do not.
 * @param {Download} file
 * @param {Response} response
 * @param {(share: number) => void} [onProgress]
 */
export async function receive(file, response, onProgress) {
  try {
    const reader = /** @type {NonNullable<Response["body"]>} */ (response.body).getReader();
    let next = await reader.read();
    const zipped = next.value?.[0] === GZIP_MAGIC;
    const chunks = [];
    for (let received = 0; !next.done; next = await reader.read()) {
      chunks.push(next.value);
      received += next.value.length;
      onProgress?.(received / (zipped ? file.sent : file.size));
    }
    const whole = new Response(
      zipped
        ? new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"))
        : new Blob(chunks),
    );
    const bytes = new Uint8Array(await whole.arrayBuffer());
    if (bytes.length !== file.size) throw new Error(`${bytes.length} of ${file.size} bytes`);
    return bytes;
  } catch (cause) {
    throw failure(file.url, cause);
  }
}

/** @param {string} url */
export async function loadPicture(url) {
  const response = await request(url);
  return response
    .blob()
    .then((blob) => createImageBitmap(blob))
    .catch((cause) => Promise.reject(failure(url, cause)));
}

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
 */
export async function persist(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      console.info(error);
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
