/** A file that the page needs, with its size as the page reads it and as it is sent. */
interface Download {
  url: string;
  size: number;
  sent: number;
}

/** What the build tells the page. */
interface Release {
  folder: string;
  runtime: string;
  wasm: Download; // a build on the stock Pyodide has no `wasm`, `library` or `lock`
  library: Download;
  game: Download;
  extras: Download;
  sheets: Download[];
  audio: {
    sounds: Record<string, number>; // semitones by which each varies
    music: Record<string, { loop_start: number; loop_length: number }>;
  };
  lock: string;
  shareUrl: string;
  saves: string; // what the keys in storage start with
  list: string; // of the site's files
  ownPack: string; // JSON, or "" in any game but an exported one
  ownPackDigest: string;
  ownCode?: { first: Download; later?: Download; watch: string }; // in a game with a maker's code
  words: Record<string, Record<string, string>>;
}

type Failure = "download" | "browser" | "webassembly" | "file" | "crash";

interface Loading {
  release: Release;
  first: Promise<Response>; // the download that the page itself has begun
  progress(share: number): void;
  fail(reason: Failure, detail?: string): void;
  finish(): void;
}

/** The name of an event in game/hosts/host.py, then its fields. */
type HostEvent = [string, ...unknown[]];
type Emit = (...event: HostEvent) => void;
type Box = [x: number, y: number, width: number, height: number];
type Label = [text: string, box: Box, colour: number, align: string, clip: Box];

interface Window {
  ledgelingLoading: Loading;
  ledgeling: { state(): Readonly<object> };
  loadPyodide: typeof import("pyodide").loadPyodide;
  _createPyodideModule: (settings: object) => Promise<object>;
}

/** The build puts the text of xz_worker.js here. */
declare const XZ_WORKER: string;

/** What the build tells the service worker. */
declare const RELEASE: { folder: string; digest: string; files: string[] };
