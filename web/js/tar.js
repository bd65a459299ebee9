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
  const folders = new Set();
  let at = 0;
  const field = (/** @type {number[]} */ [start, end]) =>
    decoder.decode(archive.subarray(at + start, Math.min(archive.indexOf(0, at + start), at + end)));
  while (archive[at]) {
    const path = `/${field(NAME)}`;
    const size = parseInt(field(SIZE), 8);
    at += BLOCK;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += Math.ceil(size / BLOCK) * BLOCK;
  }
}
