// Unpacks the bundle's archives, which the build writes as plain ustar with files only.

const BLOCK = 512;
const NAME = [0, 100];
const SIZE = [124, 136];

/**
 * @param {Uint8Array} archive
 * @param {import("pyodide").PyodideAPI["FS"]} files
 */
export function unpack(archive, files) {
  const decoder = new TextDecoder();
  let at = 0;
  const field = (/** @type {number[]} */ [start, end]) =>
    decoder.decode(archive.subarray(at + start, at + end)).split("\0")[0];
  while (archive[at]) {
    const path = `/${field(NAME)}`;
    const size = parseInt(field(SIZE), 8);
    at += BLOCK;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, archive.slice(at, at + size));
    at += Math.ceil(size / BLOCK) * BLOCK;
  }
}
