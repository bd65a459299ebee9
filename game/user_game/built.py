"""The maker's code in a built site. It needs no page, so it can run before the memory is kept."""

import marshal
from functools import cache
from pathlib import Path

from game.sim.registry import Registry
from game.user_code.loader import run_modules

COMPILED = Path("/own/code")  # the maker's modules, as `run_modules` takes them


@cache
def built_registry() -> Registry:
    return run_modules(marshal.loads(COMPILED.read_bytes())).registry
