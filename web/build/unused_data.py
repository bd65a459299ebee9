"""Overwrites the data in Pyodide's WebAssembly that the game cannot read. Zeros pack to nothing.

Runs inside the stock Pyodide, in /job. It finds each part by asking that interpreter, or from the
code that refers to it, so it knows no offset. Nothing moves, so every address stays right.
"""

import _imp
import ctypes
import importlib
import re
import struct
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from zipfile import ZipFile

from bytecode import compiled
from wasm_file import Module, read_module, read_number

JOB = Path("/job")
# `i32.const`, or bytes that look like it, unless it is a factor. Small ones are no addresses.
CONSTANT = re.compile(rb"\x41(?=([\x80-\xff]{1,3}[\x00-\x3f])[^\x6c])")
SMALLEST_TABLE = 8192  # bytes
MARGIN = 64  # bytes; a compiler may address an array from just inside or outside it
# Only the functions that convert between characters and their names refer to this string.
NAME_PREFIX = b"HANGUL SYLLABLE \0"
SHORTEST_DOCSTRING = 40  # a shorter one might also serve as a message
CJK_MODULES = ("cn", "hk", "jp", "kr", "tw")
ROWS, ROW_BYTES, CHARACTER_BYTES = 256, 8, 2

Span = tuple[int, int]  # within the data


def addresses_in(*code: bytes) -> set[int]:
    """Every constant counts, so this errs towards keeping data."""
    return {read_number(found)[0] for found in set(CONSTANT.findall(b"\0".join(code)))}


def abandoned_tables(stock: Module, ours: Module) -> Iterator[Span]:
    """Tables that only removed functions refer to, or those that read the names of characters."""
    prefix = ours.data.index(NAME_PREFIX)
    reachable = [function for function in ours.functions if prefix not in addresses_in(function)]
    in_use = addresses_in(ours.head, *reachable)
    known = in_use | addresses_in(stock.head, *stock.functions)
    for start, end in pairwise(sorted(it for it in known if it <= len(ours.data))):
        if start not in in_use and end - start >= SMALLEST_TABLE:
            yield start + MARGIN, end - MARGIN


def cjk_tables(loaded_at: int) -> Iterator[Span]:
    """Follows the pointers of each `dbcs_map` in CPython's cjkcodecs.h."""
    address_in = ctypes.pythonapi.PyCapsule_GetPointer
    address_in.argtypes, address_in.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.c_void_p
    for region in CJK_MODULES:
        for name, capsule in vars(importlib.import_module(f"_codecs_{region}")).items():
            if name.startswith("__map_") and not name.endswith("_pair"):  # which has no rows
                charset = ctypes.string_at(address_in(capsule, b"multibytecodec.map"), 12)
                for index in filter(None, struct.unpack("<4xII", charset)):
                    rows = ctypes.string_at(index, ROWS * ROW_BYTES)
                    for row, first, last in struct.iter_unpack("<IBB2x", rows):
                        if row:
                            start = row - loaded_at
                            yield start, start + (last - first + 1) * CHARACTER_BYTES


def docstrings(data: bytes, in_use: set[int]) -> Iterator[Span]:
    """Those of the built-in modules and classes. A signature that comes first stays."""
    owners: list[object] = [importlib.import_module(name) for name in sys.builtin_module_names]
    classes: list[type] = [object]
    for parent in classes:
        classes += type.__subclasses__(parent)
    owners += classes
    documented = [*owners, *(member for owner in owners for member in vars(owner).values())]
    texts = {text.encode() for it in documented if type(text := getattr(it, "__doc__", 0)) is str}
    for string in re.finditer(rb"[^\0]{%d,}" % SHORTEST_DOCSTRING, data):
        text = string[0].rpartition(b")\n--\n\n")[2]
        start, end = string.end() - len(text), string.end()
        # The linker lets a short string share the ending of a longer one.
        if text in texts and in_use.isdisjoint(range(start + 1, end)):
            yield start, end


def smaller_frozen_modules(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The modules that are built in as bytecode, compiled again as the bundle's own are."""
    with ZipFile("/lib/python{}{}.zip".format(*sys.version_info)) as library:
        for name in _imp._frozen_module_names():  # type: ignore[attr-defined]
            frozen, _, origin = _imp.find_frozen(name, withdata=True) or (None, None, None)
            path = f"{str(origin).replace('.', '/')}.py"
            if frozen and path in library.namelist():
                code = compiled(library.read(path), f"<frozen {origin}>", with_lines=False)
                if len(code) < len(frozen):
                    yield data.index(frozen), code.ljust(len(frozen), b"\0")


def main() -> None:
    wasm = bytearray((JOB / "ours.wasm").read_bytes())
    stock, ours = read_module((JOB / "stock.wasm").read_bytes()), read_module(bytes(wasm))
    in_use = addresses_in(ours.head, *ours.functions)
    spans = [*abandoned_tables(stock, ours), *docstrings(ours.data, in_use)]
    spans += cjk_tables(ours.data_address())
    changes = [(start, bytes(end - start)) for start, end in spans]
    for start, content in (*changes, *smaller_frozen_modules(ours.data)):
        at = ours.data_start + start
        wasm[at : at + len(content)] = content
    (JOB / "ours.wasm").write_bytes(wasm)


if __name__ == "__main__":
    main()
