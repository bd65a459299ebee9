"""Compiles a module to as little bytecode as will run it. Runs inside Pyodide."""

import ast
import marshal
from itertools import groupby
from types import CodeType

# As CPython's InternalDocs/locations.md lays out a table of lines.
LINE_ONLY, LONGEST_ENTRY, INSTRUCTION_BYTES = 0x80 | 13 << 3, 8, 2
DIGIT_BITS, MORE_DIGITS = 6, 0x40


def compiled(source: bytes | ast.Module, path: str, with_lines: bool) -> bytes:
    """Without lines, a traceback gives the first line of each function."""

    def smaller(code: CodeType) -> CodeType:
        constants = tuple(smaller(it) if isinstance(it, CodeType) else it for it in code.co_consts)
        return code.replace(co_consts=constants, co_linetable=_line_table(code, with_lines))

    return marshal.dumps(smaller(compile(source, path, "exec", dont_inherit=True, optimize=2)))


def _line_table(code: CodeType, with_lines: bool) -> bytes:
    """Python's own has an entry for each expression. This has one for each line."""
    table, before = bytearray(), code.co_firstlineno
    for line, group in groupby(code.co_lines(), lambda span: span[2] if with_lines else None):
        length = sum(end - start for start, end, _ in group) // INSTRUCTION_BYTES
        step, before = (line or before) - before, line or before
        for left in range(length, 0, -LONGEST_ENTRY):
            table.append(LINE_ONLY | min(left, LONGEST_ENTRY) - 1)
            number, step = abs(step) << 1 | (step < 0), 0
            while number >= MORE_DIGITS:
                table.append(MORE_DIGITS | number % MORE_DIGITS)
                number >>= DIGIT_BITS
            table.append(number)
    return bytes(table)
