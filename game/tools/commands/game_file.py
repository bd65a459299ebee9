"""A GAME argument: the path of a maker's `main.py`.

Code runs only when its file is named on the command line, so this is the one way to load any.
"""

import ast
import os
from collections.abc import Iterator
from pathlib import Path

from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.tools.messages import CommandError
from game.user_code.compiler import parse
from game.user_code.errors import CodeError
from game.user_code.loader import OUR_PACKAGE, LoadedGame, compile_modules, run_modules

USUAL_NAME = "main.py"


class GameFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.folder = path.parent
        self.shown_folder = "" if self.folder == Path() else self.folder.as_posix()
        self._used = {path}

    def files_used(self) -> set[Path]:
        """Every module that has been looked for, found or not."""
        return self._used

    def sources(self) -> dict[str, bytes]:
        """The file itself, then the modules beside it that its imports lead to. None is run."""
        sources: dict[str, bytes] = {}
        waiting = [self.path.name]
        while waiting:
            if (name := waiting.pop()) in sources:
                continue
            sources[name] = (self.folder / name).read_bytes()
            tree = parse(sources[name], self.shown(name))
            wanted = sorted({it for module in _imported(tree, name) for it in _files_of(module)})
            self._used = self._used | {self.folder / it for it in wanted}
            waiting += [it for it in wanted if (self.folder / it).is_file()]
        return sources

    def trees(self) -> dict[str, ast.Module]:
        """Its sources, parsed, by the names that errors give them."""
        return {self.shown(it): parse(code, self.shown(it)) for it, code in self.sources().items()}

    def shown(self, name: str) -> str:
        """A file of the game, as errors name it."""
        return (self.folder / name).as_posix()

    def run(self) -> LoadedGame:
        from game.view.grids import ArtError
        from game.view.sprites import sprites_of

        loaded = run_modules(compile_modules(self.sources(), self.shown_folder))
        try:
            sprites_of(loaded.registry)  # or bad art would show only when it is first drawn
        except ArtError as error:
            raise CodeError(f"{self.path}: {error}") from None
        return loaded

    def load(self) -> Registry:
        return self.run().registry


def find_game(argument: str) -> GameFile | None:
    """A link or code that happens to end in ".py" is not one."""
    if not argument.lower().endswith(".py") or "#" in argument.rpartition("/")[2]:
        return None
    if not os.path.isfile(argument):  # noqa: PTH113 - pathlib raises on a name that is too long
        raise CommandError(f"There is no file {argument!r:.300}.")
    return GameFile(Path(argument))


def require_game(argument: str) -> GameFile:
    if game := find_game(argument):
        return game
    example = Path(argument if os.path.isdir(argument) else "my-game", USUAL_NAME)  # noqa: PTH112
    raise CommandError(f"--game takes the path of a game's Python file, such as {example}.")


def game_for(argument: str, option: str | None) -> GameFile | None:
    """The game that a PACK argument is, or else the one that the option --game names."""
    game = find_game(argument)
    if game and option is not None:
        raise CommandError(f"{argument} is a game already, so leave out --game.")
    return game if option is None else require_game(option)


def registry_of(argument: str | None) -> Registry:
    """For the option --game."""
    return BUILT_IN if argument is None else require_game(argument).load()


def _imported(tree: ast.Module, path: str) -> Iterator[list[str]]:
    """The parts of each dotted name that could be a module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.split("/")[: -node.level] if node.level else []
            module = package + (node.module.split(".") if node.module else [])
            yield from ([*module, alias.name] for alias in node.names)


def _files_of(module: list[str]) -> Iterator[str]:
    for depth in range(len(module) if module[0] != OUR_PACKAGE else 0):
        stem = "/".join(module[: depth + 1])
        yield from (f"{stem}.py", f"{stem}/__init__.py")
