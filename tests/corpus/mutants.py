"""Finds the numbers and truth values in the simulation, and imports it with one changed."""

import ast
import sys
from collections import Counter
from contextlib import contextmanager
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from typing import NamedTuple

from game.assets import PROJECT
from game.user_code.errors import PACKAGE_PREFIX

CORE = ("game.physics", "game.sim")
# Imported afresh for each change, since constants are copied by `from ... import`.
RELOADED = (
    *CORE,
    "game.levels",
    "game.user_code",
    "ledgeling",
    PACKAGE_PREFIX,
    "tests.corpus.checksums",
    "tests.corpus.recordings",
)


class Value(NamedTuple):
    """One literal: a number, True or False."""

    path: Path
    node: ast.Constant
    parents: tuple[ast.AST, ...]  # innermost first
    number: int = 1  # among those in its file whose marked lines are the same

    @property
    def file(self):
        return self.path.relative_to(PROJECT / "game").as_posix().removeprefix("sim/")

    @property
    def marked_line(self):
        """Its line of source without any comment, with the literal in «marks»."""
        line, node = _source(self.path).splitlines()[self.node.lineno - 1], self.node
        start, end = node.col_offset, node.end_col_offset
        marked = f"{line[:start].decode()}«{line[start:end].decode()}»{line[end:].decode()}"
        return marked.partition("  # ")[0].strip()

    @property
    def key(self):
        """Names it in a way that outlasts edits elsewhere in the file."""
        return f"{self.file}: {self.marked_line}" + f" ({self.number})" * (self.number > 1)

    def __str__(self):
        return f"{self.file}:{self.node.lineno}: {self.marked_line}"


def find_values():
    def search(path, node, parents):
        if isinstance(node, ast.Constant) and type(node.value) in (int, float, bool):
            yield Value(path, node, parents)
        for child in ast.iter_child_nodes(node):
            yield from search(path, child, (node, *parents))

    values, seen = [], Counter()
    folders = (PROJECT.joinpath(*package.split(".")) for package in CORE)
    for path in sorted(path for folder in folders for path in folder.rglob("*.py")):
        for value in search(path, _tree(path), ()):
            seen[value.key] += 1
            values.append(value._replace(number=seen[value.key]))
    return values


@contextmanager
def changed(value, step):
    """While this lasts, an import of the simulation has `step` added to the value."""
    usual = value.node.value
    value.node.value = type(usual)(usual + step)
    finder = _Finder({value.path: compile(_tree(value.path), value.path, "exec")})
    value.node.value = usual
    originals, finders = _unload(), sys.meta_path.copy()
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path[:] = finders  # a maker's game adds one too
        _unload()
        sys.modules.update(originals)
        for name, module in originals.items():
            package, _, child = name.rpartition(".")
            if package and package not in originals:  # which were never touched
                setattr(sys.modules[package], child, module)


def _unload():
    return {name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith(RELOADED)}


class _Finder(NamedTuple):
    replaced: dict

    def find_spec(self, name, *_):
        if not name.startswith(CORE):
            return None
        place = PROJECT.joinpath(*name.split("."))
        path = place / "__init__.py" if place.is_dir() else place.with_suffix(".py")
        loader = SourceFileLoader(name, str(path))
        loader.get_code = lambda _: self.replaced.get(path) or _code(path)
        return spec_from_file_location(name, path, loader=loader)


@cache
def _source(path):
    return path.read_bytes()


@cache
def _tree(path):
    return ast.parse(_source(path))


@cache
def _code(path):
    return compile(_source(path), path, "exec")
