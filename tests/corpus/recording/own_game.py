"""The folder of a maker's game: its code, sheet, levels and runs, as publishing leaves them."""

import shutil
from pathlib import Path

from game.levels.files.level_file import format_level
from game.levels.reference import LevelRef, resolve
from game.levels.runs.script import format_script
from game.look.cells import CELLS, WORDS
from game.look.look import Look, Picture
from game.look.sheet import write_sheet
from game.tools.commands.game_file import GameFile
from game.tools.commands.pack_folder import PackFolder
from tests import moves
from tests.corpus.recording.rooms import Kind, room, wandering, winning
from tests.corpus.recording.runs import as_lines, recording_of

PIECES = "mud pebble trapdoor bell shutter toadstool rail brick " * 5 + "nettle beetle flea saucer"
# By move. The level with none has the swoop.
SEEDS = {"": 0} | {move.name: seed for seed, move in enumerate(moves.MOVES, 1)}
PACK_FILE = """title = "Odds and ends"
author = "Zoë"
look = "look.png"
levels = {levels}

[words]
"""


def record_game(folder):
    """Gives its registry and its pack."""
    folder.mkdir(parents=True)
    shutil.copyfile(Path(__file__).with_name("sample_game.py"), folder / "main.py")
    shutil.copyfile(moves.__file__, folder / "moves.py")
    (folder / "look.png").write_bytes(write_sheet(Look(tuple(sorted(map(_picture, CELLS))))))
    registry = GameFile(folder / "main.py").load()

    files, runs = {}, []
    for move, seed in SEEDS.items():
        name = move or "swoop"
        level = room(Kind(PIECES, height=7), seed, registry, move)._replace(title=name)
        run = winning(level, wandering(seed))
        files[f"{name}.toml"] = format_level(level)
        files[f"{name}.runs"] = f"revision={run.revision} {format_script(run.inputs)}\n"
        runs.append(recording_of(name, resolve(LevelRef(level)), run))
    words = "".join(f'{noun} = "{noun[::-1]}/{noun[::-1]}es"\n' for noun in WORDS)
    files["pack.toml"] = PACK_FILE.format(levels=[f"{it['name']}.toml" for it in runs]) + words
    files["runs.jsonl"] = as_lines(runs)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return registry, PackFolder(folder, registry).publish("https://example.org/odds/")


def _picture(cell):
    """Each cell has its own colour, and stripes that would show a shift of one pixel."""
    place = CELLS.index(cell)
    colours = bytes([place, 201, 77, 255]), bytes([20, 30, 90, 255]), bytes(4)
    pixels = (
        colours[(x + 2 * y + place) // 3 % 3] for y in range(cell.height) for x in range(cell.width)
    )
    return Picture(cell.name, cell.width, cell.height, b"".join(pixels))
