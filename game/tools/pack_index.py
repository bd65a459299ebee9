"""`python -m game.tools.pack_index` writes what the game's menus know about the shipped packs."""

import json
import tomllib
from collections.abc import Iterator
from itertools import count, pairwise
from pathlib import Path
from typing import Any

from game.levels.files.level_file import read_level
from game.levels.medals import MEDAL_PERCENTS, MedalTicks
from game.levels.packs.campaign import EARLIER, FOLDER, INDEX, MEDALS, read_runs
from game.levels.packs.document import format_pack
from game.levels.packs.folder import FILE_NAME, PackFile, WorldFile, make_pack, read_pack
from game.levels.packs.pack import PackLevel, edition_name
from game.physics.units import TICKS_PER_SECOND
from game.sim.level import Level
from game.sim.run import Run


def index_text(folder: Path = FOLDER) -> str:
    index = tomllib.loads((folder / "shipped.toml").read_text("utf-8"))
    for name, facts in index["packs"].items():
        facts.update(_facts(folder / name))
        if "scenes" in facts and len(facts["scenes"]) != len(facts["worlds"]) + 1:
            raise ValueError(f"The scenes of {name} must be an opening, then one for each world.")
    return json.dumps(index, indent=1) + "\n"


def write_index(folder: Path = FOLDER) -> None:
    (folder / INDEX.name).write_text(index_text(folder), "utf-8", newline="\n")


def stated_medals(pack_folder: Path, edition: str, par: int) -> MedalTicks:
    """From the edition's file of medal times in seconds, if it has one. It need not give all."""
    file = pack_folder.parent / MEDALS / pack_folder.name / f"{edition}.toml"
    if not file.exists():
        return {}
    seconds = tomllib.loads(file.read_text("utf-8"))
    if any(it not in MEDAL_PERCENTS or type(seconds[it]) not in (int, float) for it in seconds):
        raise ValueError(f"{file} may give only gold, silver and bronze, each in seconds.")
    stated: dict[str, Any] = {medal: round(it * TICKS_PER_SECOND) for medal, it in seconds.items()}
    times = {"the stored run": par} | PackLevel("", "", "", par, **stated).medal_ticks()
    if any(quicker >= slower for quicker, slower in pairwise(times.values())):
        found = ", ".join(f"{name} {it / TICKS_PER_SECOND:.2f} s" for name, it in times.items())
        raise ValueError(f"{file}: each time must be longer than the one before: {found}.")
    return stated


def _facts(folder: Path) -> dict[str, object]:
    file = read_pack((folder / FILE_NAME).read_bytes())
    clears = {name: _clear(folder / name) for world in file.worlds for name in world.levels}
    facts = format_pack(make_pack(file, clears))
    for world in facts["worlds"]:
        for name, level in world["levels"].items():
            level["gems"] = clears[f"{name}.toml"][0].number_of_gems()
            editions = [*_earlier_editions(folder, name, level.get("opens_at", 0)), level]
            for number, edition in enumerate(editions, 1):
                edition.update(stated_medals(folder, edition_name(name, number), edition["par"]))
                edition.update({"edition": number} if number > 1 else {})
                del edition["file"], edition["script"], edition["revision"]  # the folder has them
            level.update({"earlier": editions[:-1]} if editions[1:] else {})
    return facts


def _earlier_editions(folder: Path, name: str, opens_at: int) -> Iterator[dict[str, Any]]:
    for number in count(1):
        path = folder.parent / EARLIER / folder.name / f"{edition_name(name, number)}.toml"
        if not path.exists():
            return
        file = PackFile("", "", (WorldFile("", "", (path.name,)),), extras=((path.name, opens_at),))
        level, run = _clear(path)
        (world,) = format_pack(make_pack(file, {path.name: (level, run)}))["worlds"]
        yield world["levels"][path.stem] | {"gems": level.number_of_gems(), "is_replaced": True}


def _clear(file: Path) -> tuple[Level, Run]:
    runs = read_runs(file.with_suffix(".runs").read_text("utf-8"))
    return read_level(file.read_bytes()), Run(runs.win)


if __name__ == "__main__":
    write_index()
