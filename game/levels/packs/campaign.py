"""Reads the packs that ship with Ledgeling, of which one is the campaign, from assets/levels.

Menus read only index.json, which `python -m game.tools.pack_index` writes from the packs, so
they need no TOML and no level file.
"""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from game.assets import ASSETS
from game.levels.packs.catalog import Catalog
from game.levels.packs.document import parse_pack
from game.levels.packs.pack import Pack, PackLevel
from game.levels.runs.runs_file import read_scripts
from game.sim.level import Level
from game.sim.run import Run

FOLDER = ASSETS / "levels"
INDEX = FOLDER / "index.json"
EARLIER = "earlier"  # the folder of editions that have left the map
MEDALS = "medals"  # the folder of the times that editions state, which only the index reads
FIRST_CAMPAIGN = "ledges"  # what a short name means in links and saves of version 1
CACHED_LEVELS = 6


class StoredRuns(NamedTuple):
    win: bytes
    berry: bytes  # also wins, and takes the berry on the way


@cache
def shipped_catalog() -> Catalog:
    index = json.loads(INDEX.read_bytes())
    packs = {name: parse_pack(name, facts) for name, facts in index["packs"].items()}
    return Catalog(packs, packs[index["campaign"]])


def shipped_packs() -> dict[str, Pack]:
    return shipped_catalog().packs


def campaign() -> Pack:
    return shipped_catalog().campaign


def find_level(name: str) -> PackLevel:
    return shipped_catalog().find_level(name)


def shipped_file(level: PackLevel, suffix: str) -> Path:
    stem = f"{EARLIER}/{level.source}" if level.is_replaced else f"{level.pack}/{level.name}"
    return FOLDER / f"{stem}{suffix}"


def campaign_level(name: str) -> Level:
    return _read_level(shipped_file(find_level(name), ".toml"))


def stored_runs(name: str) -> StoredRuns:
    """Both are under the revision that `stored_win` gives."""
    return read_runs(_runs_text(name))


def stored_win(name: str) -> Run:
    """Under the revision that its file names, or else the one that its pack does."""
    inputs, revision = next(read_scripts(_runs_text(name)))
    return Run(inputs, revision=revision or shipped_packs()[find_level(name).pack].revision)


def stored_berry_win(name: str) -> Run:
    return stored_win(name)._replace(inputs=stored_runs(name).berry)


def _runs_text(name: str) -> str:
    return shipped_file(find_level(name), ".runs").read_text("utf-8")


def read_runs(text: str) -> StoredRuns:
    """A .runs file: one input script on each of two lines."""
    return StoredRuns(*(script.inputs for script in read_scripts(text)))


@lru_cache(CACHED_LEVELS)
def _read_level(file: Path) -> Level:
    # TOML is slow to import, and the title screen needs none.
    from game.levels.files.level_file import read_level

    return read_level(file.read_bytes())
