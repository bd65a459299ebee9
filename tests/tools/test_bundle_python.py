"""What the build puts in place of Python's own parts behaves as they do."""

import copy
import marshal
import runpy
import typing
from types import CodeType

import pytest

from game.assets import PROJECT
from game.tools.bundle.contents import WEB

compiled = runpy.run_path(str(WEB / "build" / "bytecode.py"))["compiled"]
RECORDS = """
from typing import Generic, TypeVar

class Empty(NamedTuple):
    pass

class Box(NamedTuple):
    x: int
    count: int = 2
    SIDES = 4

    @property
    def area(self):
        return self.x * self.count

class Wide(Box):
    pass

class Pair(NamedTuple, Generic[TypeVar("T")]):
    first: object
    second: object

def matched(it):
    match it:
        case Box(x, count):
            return x, count
"""


@pytest.mark.parametrize(
    "expression",
    [
        *("Empty()", "Box(1)", "Box(count=3, x=1)", "Box()", "Box(1, 2, 3)", "Box(1, y=2)"),
        *("Box(3).area", "Box(1).count", "Box.SIDES", "Box._fields", "Box._field_defaults"),
        *("Wide(1)._replace(x=5)", "Box._make([1])"),
        *("Box._make([1, 2])._asdict()", "matched(Box(7))", "Pair[int](1, 2).second"),
        *("copy.deepcopy(Box([1]))", "Box(1) == (1, 2)", "setattr(Box(1), 'y', 2)"),
    ],
)
def test_a_quick_named_tuple_does_as_the_librarys_does(expression):
    def outcome(base):
        names = {"NamedTuple": base, "copy": copy}
        exec(RECORDS, names)
        try:
            return repr(eval(expression, names))
        except (TypeError, AttributeError) as error:
            return type(error)

    quick = runpy.run_path(str(WEB / "python" / "named_tuples.py"))["NamedTuple"]
    assert outcome(quick) == outcome(typing.NamedTuple)


def lines(code):
    """Of each instruction."""
    yield from (line for line, *_ in code.co_positions())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from lines(constant)


def test_short_line_tables_keep_the_line_of_every_instruction():
    source = (PROJECT / "game" / "sim" / "world.py").read_bytes()
    whole = lines(compile(source, "world.py", "exec", dont_inherit=True, optimize=2))
    short = lines(marshal.loads(compiled(source, "world.py", with_lines=True)))
    pairs = [(line, kept) for line, kept in zip(whole, short, strict=True) if line]
    assert len(pairs) > 1000 and all(line == kept for line, kept in pairs)
