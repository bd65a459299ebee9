"""`python -m game.tools.pack_index` writes what the game's menus know about the shipped packs."""

import json
import tomllib
from pathlib import Path

from game.levels.campaign import FOLDER, INDEX, read_runs
from game.levels.digest import level_digest
from game.levels.file import read_level
from game.levels.pack import FILE_NAME, read_pack


def index_text(folder: Path = FOLDER) -> str:
    index = tomllib.loads((folder / "shipped.toml").read_text("utf-8"))
    for name, facts in index["packs"].items():
        pack = read_pack((folder / name / FILE_NAME).read_bytes())
        facts["author"] = pack.author
        facts["worlds"] = [
            {
                "theme": world.theme,
                "levels": dict(_entry(folder / name / it) for it in world.levels),
            }
            for world in pack.worlds
        ]
    return json.dumps(index, indent=1) + "\n"


def _entry(file: Path) -> tuple[str, dict[str, object]]:
    runs = read_runs(file.with_suffix(".runs").read_text("utf-8"))
    return file.stem, {"digest": level_digest(read_level(file.read_bytes())), "par": len(runs.win)}


if __name__ == "__main__":
    INDEX.write_text(index_text(), "utf-8", newline="\n")
