// Unpacks xz in a worker as it arrives, which leaves this thread free to start Python.
// The files share one worker, since a new one takes as long to start as a file does to unpack.

const IDLE_MS = 5000; // before the worker's memory is given back

/** @type {Worker | undefined} */
let worker;
/** What waits for each file, by its number. @type {Map<number, (answer: ArrayBuffer | string) => void>} */
const waiting = new Map();
let files = 0;

function startWorker() {
  const started = new Worker(URL.createObjectURL(new Blob([XZ_WORKER], { type: "text/javascript" })));
  started.onmessage = ({ data: [file, answer] }) => waiting.get(file)?.(answer);
  started.onerror = () => waiting.forEach((tell) => tell("The browser would not run the script that unpacks it"));
  return started;
}

function stopIfIdle() {
  if (!waiting.size) worker = void worker?.terminate();
}

/** @param {(take: (chunk: Uint8Array) => void) => Promise<unknown>} read gives each chunk of one file */
export async function unpackXz(read) {
  const [file, ours] = [files++, (worker ??= startWorker())];
  const answered = new Promise((resolve) => waiting.set(file, resolve));
  try {
    await read((chunk) => ours.postMessage([file, chunk])).finally(() => ours.postMessage([file]));
    const content = await answered;
    if (typeof content === "string") throw new Error(content);
    return new Uint8Array(/** @type {ArrayBuffer} */ (content));
  } finally {
    waiting.delete(file);
    setTimeout(stopIfIdle, IDLE_MS);
  }
}
