"""Keeps the results of slow measures on disk, until the level or the code changes."""

import ast
import os
from functools import cache, wraps
from hashlib import sha256
from inspect import signature
from pathlib import Path

from game.assets import PROJECT
from game.levels.files.digest import level_digest
from game.sim.compiled_level import CompiledLevel

FOLDER = PROJECT / ".cache" / "measures"
DEPENDS_ON = ("game/physics", "game/sim", "game/levels/solver", "game/levels/rating")


def cached(measure):
    """For a function of a level, under the newest revision, that gives only plain values.

    A level's scenery and title are no part of its digest, so changing them costs nothing.
    """
    own_code = Path(measure.__code__.co_filename).read_bytes()

    @wraps(measure)
    def recalling(level, *arguments, **options):
        given = signature(measure).bind(level, *arguments, **options)
        given.apply_defaults()
        digest = level_digest(level.level if isinstance(level, CompiledLevel) else level)
        key = repr((measure.__name__, digest, given.args[1:], _code_digest(), own_code))
        file = FOLDER / sha256(key.encode()).hexdigest()[:32]
        if not file.exists():
            FOLDER.mkdir(parents=True, exist_ok=True)
            unfinished = file.with_suffix(f".{os.getpid()}")
            unfinished.write_text(repr(measure(*given.args)), "utf-8")
            unfinished.replace(file)
        return ast.literal_eval(file.read_text("utf-8"))

    return recalling


@cache
def _code_digest():
    files = sorted(it for folder in DEPENDS_ON for it in (PROJECT / folder).rglob("*.py"))
    return sha256(b"".join(it.read_bytes() for it in files)).hexdigest()
