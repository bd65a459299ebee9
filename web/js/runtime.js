// Python, on whichever Pyodide the build has chosen.
import { startPython } from "./interpreter.js";

export { artIsDue, keepForNextVisit } from "./interpreter.js";

export const python = startPython();

/**
 * Gives a way to get all of Python's memory. Asking Pyodide makes and destroys two proxies, which
 * is too slow for every frame, so it is asked only when growth has emptied the last buffer.
 * @param {import("pyodide").PyodideAPI} pyodide @returns {() => ArrayBuffer}
 */
export function liveMemory(pyodide) {
  const anyBytes = pyodide.pyimport("builtins").bytearray(1);
  let memory = new ArrayBuffer(0);
  return () => {
    if (!memory.byteLength) {
      const view = anyBytes.getBuffer();
      memory = view.data.buffer;
      view.release();
    }
    return memory;
  };
}
