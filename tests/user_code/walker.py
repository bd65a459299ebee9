"""A game of two levels that are won by holding right. It uses a good deal of the library."""

MAIN = """\
import dataclasses
import enum
import logging
from fractions import Fraction

import ledgeling
from rules.mud import SLOWNESS


@dataclasses.dataclass(frozen=True)
class Ground:
    grip: Fraction


class Kind(enum.Enum):
    MUD = Ground(Fraction(1, SLOWNESS))


def wade(world, piece, cell):
    bird = world.player
    world.emit("squelch", bird)
    bird.move(world.terrain, int((bird.was_x - bird.x) * Kind.MUD.value.grip), 0)


def never_called():
    import colorsys
    from datetime import datetime

    return colorsys.ONE_THIRD, datetime.strptime("2000", "%Y").year


logging.getLogger("walker").warning("Walker is loaded")
game = ledgeling.Game(
    ledgeling.Piece("mud", on_touch=wade, art=": piece.mud\\nbbbb\\nbPPb"),
    ledgeling.Sound("squelch", "C3 G3"),
)
"""
RULE = 'world.emit("squelch", bird)'
RULE_LINE = MAIN[: MAIN.index(RULE)].count("\n") + 1
PACK = 'title = "Walker"\nlevels = ["one.toml", "two.toml"]\n'


def level(title, row=".P..M...F."):
    rows = "\n".join(["." * len(row), row, "#" * len(row)])
    return f"title = '{title}'\nrules = 'classic'\nmap = '''\n{rows}\n'''\n[legend]\nM = 'mud'\n"


def write_walker(folder):
    files = {
        "main.py": MAIN,
        "rules/mud.py": "SLOWNESS = 2\n",
        "notes.py": "PRIVATE = 'not for players'\n",
        "pack.toml": PACK,
        "one.toml": level("One"),
        "two.toml": level("Two", ".P...M...F."),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder / "main.py"
