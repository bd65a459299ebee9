"""Lists the parts of Pyodide's WebAssembly that only a closed-off module could read.

Runs inside the stock Pyodide, in /job. trim.mjs fills them with zeros, which zip to nothing, and
web/python/sitecustomize.py closes off their readers.
"""

import ctypes
import hashlib
import importlib
import json
import re
import struct
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

# These offsets hold for one file only. docs/bundle.md says how to find them again.
SHA256 = "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718"
DATA_START = 5_174_466  # of the one data segment, in the file
MEMORY_BASE = 1024  # of that segment, in memory
# Within the segment: the insides of three arrays of CPython's unicodename_db.h.
CHARACTER_NAMES = ((1_378_784, 1_469_312), (1_477_456, 1_624_912), (1_640_864, 1_783_896))
# The C library's East Asian tables. Only its `iconv` reads them, which trim.mjs removes.
ICONV_TABLES = 2_468_720, 2_603_182
# Past the string literals, which share their endings, and before the frozen modules.
DOCSTRINGS = 330_000, 1_980_000
AFTER_SIGNATURE = re.compile(rb"\)\n--\n\n([\n -~]+)\0")
CJK_MODULES = ("cn", "hk", "jp", "kr", "tw")
ROWS, ROW_BYTES, CHARACTER_BYTES = 256, 8, 2

Span = tuple[int, int]


def cjk_tables() -> Iterator[Span]:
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
                            start = row - MEMORY_BASE
                            yield start, start + (last - first + 1) * CHARACTER_BYTES


def main() -> None:
    wasm = Path("/job/stock.wasm").read_bytes()
    if hashlib.sha256(wasm).hexdigest() != SHA256:
        raise ValueError("This is another Pyodide. Follow the checklist in docs/bundle.md.")
    docstrings = [it.span(1) for it in AFTER_SIGNATURE.finditer(wasm[DATA_START:], *DOCSTRINGS)]
    spans = sorted([*cjk_tables(), *CHARACTER_NAMES, ICONV_TABLES, *docstrings])
    if any(end > start for (_, end), (start, _) in pairwise(spans)):
        raise ValueError("Two tables overlap, so one was misread.")
    in_file = [(DATA_START + start, DATA_START + end) for start, end in spans]
    Path("/job/unused.json").write_text(json.dumps(in_file))


if __name__ == "__main__":
    main()
