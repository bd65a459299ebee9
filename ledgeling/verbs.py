"""What can be done with a level. Each verb calls the code of the command that has its name.

Each imports that code when it is called, so `import ledgeling` loads no pygame, Pillow or solver.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from functools import wraps
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, ParamSpec, TypeVar

from game.levels.runs.runs_file import Script, read_script
from game.sim import run
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.sim.world import World

if TYPE_CHECKING:
    from game.levels.rating import Rating
    from game.levels.solver import Solution

FileName = str | PathLike[str]
Inputs = str | bytes  # a script such as "R*30 RJ*10", or one byte of buttons for each tick
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def _with_tools(verb: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Marks a verb that needs the command line's code, which is never sent to a browser."""

    @wraps(verb)
    def run(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> _Result:
        if sys.platform == "emscripten":
            raise RuntimeError(
                f"ledgeling.{verb.__name__} works on a computer, but not in a browser. "
                'Call it from a script of its own, or under `if __name__ == "__main__":`.'
            )
        return verb(*arguments, **options)

    return run


@_with_tools
def read(source: FileName, registry: Registry = BUILT_IN) -> Level:
    """From a level file or Tiled map, or the text of one, or a link, or a name such as "1-1"."""
    from game.tools.commands import sources

    if not isinstance(source, str):
        found = sources.read_file(Path(source), registry=registry)
    elif sources.is_document(source):
        found = sources.read_content("The text", source.encode(), Path(), registry=registry)
    else:
        found = sources.identify(source, registry)
    # A shipped or generated level has only built-in pieces, whose codes every registry shares.
    return sources.resolve(str(source), found).level._replace(registry=registry)


@_with_tools
def write(
    level: Level,
    out: FileName | None = None,
    *,
    to: Literal["toml", "tmx"] | None = None,
    force: bool = False,
) -> str:
    """The text of a level file or Tiled map. With `out`, it is also saved, as that name says.

    A file that holds something else is replaced only with `force`.
    """
    from game.tools.commands import output

    path = None if out is None else Path(out)
    file_format = output.choose_format(path, to)
    if path:
        output.write_level(level, file_format, path, force)
    return output.level_text(level, file_format)


@_with_tools
def convert(
    source: FileName, out: FileName, registry: Registry = BUILT_IN, *, force: bool = False
) -> None:
    """`read`, then `write`. It never replaces the file that it reads."""
    from game.tools.commands.convert import check_not_same_file

    level = read(source, registry)
    check_not_same_file(str(source), Path(out))
    write(level, out, force=force)


def play(level: Level, inputs: Inputs = b"") -> World:
    """The world after these inputs, or at its start. Its `step` plays one more tick."""
    return run.final_world(level, _script(inputs).run())


def replay(level: Level, inputs: Inputs) -> Iterator[World]:
    """The world after each tick. It is the same object each time, so `copy` one to keep it."""
    return run.replay(level, _script(inputs).run())


@_with_tools
def open_window(level: Level) -> None:
    """Play a level in the whole game, on the desktop. It returns when the window is closed."""
    from game.tools.commands import desktop

    desktop.open_window([desktop.as_file(level)], level.registry)


def solve(level: Level, *, berry: bool = False) -> Solution:
    """Search for a deathless win. If its `verdict` is "winnable", its `inputs` win."""
    from game.levels import solver

    return solver.solve(level, berry)


def rate(level: Level, inputs: Inputs = b"", *, quick: bool = False) -> Rating | None:
    """How a model of a player fares. None if `inputs` do not win and the solver finds no win."""
    from game.levels import rating

    return rating.rate(level, _script(inputs).inputs, rating.QUICK if quick else rating.FULL)


@_with_tools
def generate(
    seed: int,
    *,
    width: int | None = None,
    difficulty: int | None = None,
    theme: str | None = None,
    rules: str | None = None,
) -> Level:
    """A level that is proven winnable. The same arguments always give the same level."""
    from game.tools.commands.generate import generate_level

    return generate_level(seed, width=width, difficulty=difficulty, theme=theme, rules=rules)


@_with_tools
def share(level: Level, inputs: Inputs | None = None, *, base: str = "", name: str = "") -> str:
    """A link to the game at `base`, or else a bare code, with a win: `inputs`, or the solver's."""
    from game.levels.reference import LevelRef
    from game.tools.commands.share import checked_base, level_link

    script = None if inputs is None else _script(inputs)
    return level_link(_name_of(level), LevelRef(level), script, checked_base(base), name)


@_with_tools
def render(level: Level, out: FileName, inputs: Inputs = b"", *, force: bool = False) -> None:
    """Draw the whole level as a .png, or film a run as a .gif: `inputs`, or the solver's win."""
    from game.tools.commands.render import check_out, write_picture
    from game.tools.commands.sources import Loaded

    check_out(Path(out), force)
    write_picture(Loaded(_name_of(level), level), _script(inputs).run(), Path(out))


def _script(inputs: Inputs) -> Script:
    return read_script(inputs) if isinstance(inputs, str) else Script(bytes(inputs))


def _name_of(level: Level) -> str:
    return level.title or "The level"
