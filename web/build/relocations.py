"""Writes the pointers in Pyodide's data at build time. Runs inside the stock Pyodide, in /job.

Pyodide could be loaded at any address, so it starts by running a function of half a megabyte that
stores each pointer. Its script always gives it the same address, so the results can be in the file.
"""

import ctypes
import re
from pathlib import Path
from statistics import mode

from wasm_file import NUMBER, read_module, read_number

FILE = Path("/job/ours.wasm")
# data[slot] = global + offset
STORE = re.compile(rb"\x23\x00\x41%b\x6a\x23([\x00-\x7f])\x41%b\x6a\x36\x02\x00" % (NUMBER, NUMBER))
NOP, POINTER_BYTES = b"\x01", 4
MANY = 1000  # only the starts of the data and of the function table are used so often


def main() -> None:
    original = FILE.read_bytes()
    wasm, module = bytearray(original), read_module(original)
    function = max(module.functions, key=lambda it: len(STORE.findall(it)))
    start, data_address = original.index(function), module.data_address()
    by_global: dict[bytes, list[tuple[int, int, re.Match[bytes]]]] = {}
    for store in STORE.finditer(original, start, start + len(function)):
        slot, offset = read_number(store[1])[0], read_number(store[3])[0]
        by_global.setdefault(store[2], []).append((slot, offset, store))

    for stores in (it for it in by_global.values() if len(it) >= MANY):
        # A few pointers have changed since this interpreter started, so most of them decide.
        base = mode(
            ctypes.c_uint32.from_address(data_address + slot).value - offset
            for slot, offset, _ in stores
        )
        for slot, offset, store in stores:
            at = module.data_start + slot
            wasm[at : at + POINTER_BYTES] = (base + offset).to_bytes(POINTER_BYTES, "little")
            wasm[store.start() : store.end()] = NOP * len(store[0])
    FILE.write_bytes(wasm)


if __name__ == "__main__":
    main()
