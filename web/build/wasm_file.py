"""Reads as much of Pyodide's WebAssembly as the build's patches need. Runs inside that Pyodide."""

import ctypes
from typing import NamedTuple

HEADER_BYTES, CODE_SECTION, DATA_SECTION = 8, 10, 11
ONE_SEGMENT = b"\x01\x00\x23\x00\x0b"  # which is loaded at the address in the first global
NUMBER = rb"([\x80-\xff]{0,4}[\x00-\x3f])"  # a pattern for the operand of `i32.const`, if positive
SAMPLE_BYTES = 64


class Module(NamedTuple):
    head: bytes  # all that comes before the code, such as the addresses that it exports
    functions: list[bytes]
    data: bytes
    data_start: int  # in the file

    def data_address(self) -> int:
        """Where the running interpreter has the data."""
        return 1 + ctypes.string_at(1, len(self.data)).index(self.data[:SAMPLE_BYTES])


def read_number(content: bytes, at: int = 0) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    number = shift = 0
    while True:
        number |= (content[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if content[at - 1] < 0x80:
            return number, at


def read_module(wasm: bytes) -> Module:
    starts, at = {}, HEADER_BYTES
    while at < len(wasm):
        size, start = read_number(wasm, at + 1)
        starts[wasm[at]], at = start, start + size
    functions = []
    count, at = read_number(wasm, starts[CODE_SECTION])
    for _ in range(count):
        size, at = read_number(wasm, at)
        functions.append(wasm[at : at + size])
        at += size
    if not wasm.startswith(ONE_SEGMENT, starts[DATA_SECTION]):
        raise ValueError("This Pyodide lays out its data differently. See docs/bundle.md.")
    size, at = read_number(wasm, starts[DATA_SECTION] + len(ONE_SEGMENT))
    return Module(wasm[: starts[CODE_SECTION]], functions, wasm[at : at + size], at)
