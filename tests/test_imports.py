"""Data flows one way, and so do imports. Those for typing and inside functions count too."""

import ast
import subprocess
import sys
from functools import cache
from typing import get_args

import pytest

from game.assets import PROJECT
from game.scenes import routes

CORE = ("game.physics", "game.sim")
COMMON = ("game.assets", "game.strings", "game.look")
HOST = "game.hosts.host"
MAY_IMPORT = {
    "physics": ("game.physics",),
    "sim": (*CORE,),
    "look": (*COMMON, "game.levels.jobs", "png"),
    "user_code": (*CORE, "game.user_code", "game.strings"),
    "user_game": (
        *CORE, "game.levels", "game.ui", "game.scenes.routes", "game.app", "game.hosts",
        "game.preload_export", "game.user_code", "game.user_game", *COMMON, "ledgeling_page",
    ),
    "levels": (*CORE, "game.levels", *COMMON),
    "view": (*CORE, "game.view", *COMMON),
    "input": (*CORE, "game.view", "game.input", HOST, *COMMON),
    "store": (*CORE, "game.levels", "game.input.bindings", "game.store", HOST, *COMMON),
    "ui": (
        "game.physics", "game.view", "game.input", "game.store", "game.ui", HOST, *COMMON,
        "game.levels.jobs", "game.levels.packs.catalog", "game.sim.registry",
    ),
    "export": (*CORE, "game.levels", "game.view", "game.export", HOST, *COMMON),
    "scenes": (
        *CORE, "game.levels", "game.view", "game.input", "game.store", "game.ui",
        "game.export", "game.scenes", HOST, *COMMON, "segno",
    ),
    "hosts": (
        "game.hosts", "game.view.draw", "game.view.atlas", "game.levels.files.limits", *COMMON,
        "pygame", "PIL", "platformdirs", "pyodide", "ledgeling_page",
    ),
}  # fmt: skip
NOT_REPEATABLE = {"random", "time", "datetime", "math", "secrets", "os"}
LARGEST_CIRCLE = 3


@cache
def imports(at_run_time=False):
    """Each of the game's modules, with the modules that it imports."""
    files = {
        ".".join(file.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__"): file
        for file in (PROJECT / "game").rglob("*.py")
    }

    def named_in(file):
        tree = ast.parse(file.read_bytes())
        if at_run_time:
            tree.body = [
                it for it in tree.body if not ast.unparse(it).startswith("if TYPE_CHECKING")
            ]
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{file} has a relative import"
                names = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from (name if name in files else node.module for name in names)

    return {module: set(named_in(file)) for module, file in files.items()}


def inside(module, *packages):
    return f"{module}.".startswith(tuple(f"{package}." for package in packages))


def imports_in(package):
    found = [(it, name) for it, names in imports().items() if inside(it, package) for name in names]
    assert found
    return found


def circles(graph):
    """The sets of modules that can all reach each other."""

    def reached_from(start):
        seen, waiting = set(), [start]
        while waiting:
            fresh = graph.get(waiting.pop(), set()) - seen
            seen |= fresh
            waiting += fresh
        return seen

    reach = {module: reached_from(module) for module in graph}
    return {frozenset(it for it in reach[one] if one in reach.get(it, ())) for one in graph}


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_what_lies_below_it(package):
    allowed = (*MAY_IMPORT[package], *sys.stdlib_module_names)
    assert [it for it in imports_in(f"game.{package}") if not inside(it[1], *allowed)] == []


@pytest.mark.parametrize("package", CORE)
def test_the_simulation_has_no_clock_chance_or_trigonometry(package):
    assert not {name.partition(".")[0] for _, name in imports_in(package)} & NOT_REPEATABLE


def test_a_circle_is_found():
    assert frozenset("abc") in circles({"a": {"b"}, "b": {"c", "d"}, "c": {"a"}, "d": set()})


@pytest.mark.parametrize(("package", "at_run_time"), [("game.physics", False), ("game.sim", True)])
def test_the_core_has_no_circle(package, at_run_time):
    """Types in `sim` may name each other, as a piece's behaviour names the world."""
    graph = {it: names for it, names in imports(at_run_time).items() if inside(it, package)}
    assert [sorted(circle) for circle in circles(graph) if circle] == []


def test_the_engine_is_given_its_pieces_and_imports_none():
    """A level only has ours as its default."""
    ours = ("game.sim.pieces", "game.sim.creatures")
    importing = {
        module
        for module, name in imports_in("game.sim")
        if inside(name, *ours) and name != "game.sim.creatures.creature"
        if not inside(module, *ours)
    }
    assert importing == {"game.sim.level"}


def test_no_circle_outside_the_simulation_has_more_than_three_files():
    graph = {module: names for module, names in imports().items() if not inside(module, "game.sim")}
    assert [sorted(circle) for circle in circles(graph) if len(circle) > LARGEST_CIRCLE] == []


def test_no_scene_imports_the_insides_of_a_sibling():
    prying = [
        (module, name)
        for module, name in imports_in("game.scenes")
        if inside(name, "game.scenes") and name.count(".") > 2
        if module.split(".")[2:3] != name.split(".")[2:3]
    ]
    assert prying == []


def test_scenes_get_the_campaign_from_their_context_since_an_exported_game_has_its_own():
    assert [it for it in imports_in("game.scenes") if it[1] == "game.levels.packs.campaign"] == []


def test_every_route_is_in_the_union_that_mypy_holds_the_router_to():
    kinds = (it for it in vars(routes).values() if isinstance(it, type))
    declared = {kind for kind in kinds if kind.__module__ == routes.__name__}
    assert declared == set(get_args(routes.Route))


def test_the_title_waits_for_no_other_screen_and_nothing_heavy():
    script = "import sys, game.app, game.scenes.menus.title; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=PROJECT, text=True)
    late = [f"game.scenes.{name}" for name in ("play", "editor", "lab", "share", "opening")]
    late += [
        "game.levels.links.link",
        "game.levels.solver",
        "game.ui.dialogs",
        "tomllib",
        "dataclasses",
    ]
    assert [module for module in loaded.split() if inside(module, *late)] == []
