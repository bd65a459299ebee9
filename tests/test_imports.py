"""Data flows one way, and so do imports."""

import ast
import sys

import pytest

from game.assets import PROJECT

COMMON = ("game.assets", "game.strings")
MAY_IMPORT = {
    "sim": ("game.sim",),
    "levels": ("game.sim", "game.levels", *COMMON),
    "view": ("game.sim", "game.view", *COMMON),
    "scenes": (
        "game.sim", "game.levels", "game.view", "game.scenes", "game.hosts.host", *COMMON, "segno",
    ),
    "hosts": (
        "game.hosts", "game.view.draw", "game.view.atlas", "game.levels.limits", *COMMON,
        "pygame", "platformdirs", "pyodide", "ledgeling_page",
    ),
}  # fmt: skip
NOT_REPEATABLE = {"random", "time", "datetime", "math", "secrets", "os"}


def imports_in(package):
    files = list((PROJECT / "game" / package).rglob("*.py"))
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((file.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = "." * node.level + (node.module or "")
                yield from ((file.name, f"{module}.{alias.name}") for alias in node.names)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_what_lies_below_it(package):
    allowed = tuple(f"{name}." for name in (*MAY_IMPORT[package], *sys.stdlib_module_names))
    assert [found for found in imports_in(package) if not f"{found[1]}.".startswith(allowed)] == []


def test_the_simulation_has_no_clock_chance_or_trigonometry():
    assert {name.partition(".")[0] for _, name in imports_in("sim")} & NOT_REPEATABLE == set()
