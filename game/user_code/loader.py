"""Imports a maker's modules, and finds the game that they define.

Each load gets a package of its own. So a game can be loaded again while the last one still runs,
and a maker's `game.py` does not collide with our package `game`.
"""

import builtins
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec
from itertools import count
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from game.sim.registry import Registry
from game.user_code import loop_timer
from game.user_code.errors import PACKAGE_PREFIX, CodeError, naming_lines

Sources = Mapping[str, bytes]  # by path within the game's folder. The first is the entry
Compiled = Mapping[str, CodeType]  # likewise

GAME_VARIABLE = "game"
OUR_PACKAGE = "ledgeling"

_load_numbers = count(1)


class LoadedGame(NamedTuple):
    registry: Registry
    modules: dict[str, ModuleType]  # by file, as errors name it


def load_game(sources: Sources, folder: str = "") -> Registry:
    """`folder` comes before each file's name in errors."""
    return run_modules(compile_modules(sources, folder)).registry


def compile_modules(sources: Sources, folder: str = "") -> Compiled:
    from game.user_code.compiler import compile_module  # a page that gets bytecode needs none

    before = f"{folder}/" if folder else ""
    return {path: compile_module(source, before + path) for path, source in sources.items()}


def run_modules(compiled: Compiled) -> LoadedGame:
    importer = _Importer(compiled)
    sys.meta_path.insert(0, importer)  # it stays, since a function may import later
    path, code = next(iter(compiled.items()))
    with naming_lines():
        __import__(name := f"{importer.package}.{module_name(path)}")
    return LoadedGame(_registry_in(sys.modules[name], code.co_filename), importer.modules)


def module_name(path: str) -> str:
    """A dot in a file's name, as in "main.v2.py", would otherwise read as a package."""
    stem = path.rpartition(".")[0].replace(".", "_")
    return stem.removesuffix("/__init__").replace("/", ".")


def _registry_in(module: ModuleType, file: str) -> Registry:
    registry = getattr(module, GAME_VARIABLE, None)
    if not isinstance(registry, Registry):
        raise CodeError(
            f"{file} does not define a game. End it with a line that lists what it adds, "
            f"such as: {GAME_VARIABLE} = ledgeling.Game(MUD, Beetle)"
        )
    return registry


class _Importer:
    def __init__(self, compiled: Compiled) -> None:
        self.package = f"{PACKAGE_PREFIX}{next(_load_numbers)}"
        self.modules: dict[str, ModuleType] = {}
        self._code = {f"{self.package}.{module_name(it)}": code for it, code in compiled.items()}
        self._packages = {self.package}
        for path in compiled:
            folders = path.split("/")[:-1]
            for depth in range(len(folders)):
                self._packages.add(".".join([self.package, *folders[: depth + 1]]))
        self._builtins = vars(builtins) | loop_timer.BUILTINS | {"__import__": self._import}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._code and name not in self._packages:
            return None
        return ModuleSpec(name, self, is_package=name in self._packages)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if code := self._code.get(module.__name__):
            self.modules[code.co_filename] = module
            vars(module).update(__builtins__=self._builtins, __file__=code.co_filename)
            exec(code, vars(module))

    def _import(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        """As with `python main.py`, a module beside it comes before any other of that name."""
        top = name.partition(".")[0]
        if level or top == OUR_PACKAGE or not self.find_spec(f"{self.package}.{top}"):
            return __import__(name, globals, locals, fromlist, level)
        module = __import__(f"{self.package}.{name}", fromlist=fromlist)
        return module if fromlist else sys.modules[f"{self.package}.{top}"]
