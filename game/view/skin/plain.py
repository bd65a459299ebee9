"""Shapes that suit any game. They stand in for what belongs to a bird, if their cells are blank."""

from functools import cache

from game.view.atlas import COLOURS, LEGEND
from game.view.skin.bitmaps import CLEAR, OPAQUE, Bitmap
from game.view.skin.rules import MIDDLE, Rule

_PIP = ".kkkk. kwiSSk kiSSAk kSSAAk kSAABk .kkkk."
# Rows of the letters in assets/art/legend.json. A row that ends in "|" goes on as its reflection.
GRIDS = {
    "pip": _PIP,
    "pip.new": _PIP.translate(str.maketrans("SAB", "wii")),
    "pip.spent": "...... ..kk.. .kssk. .kssk. ..kk.. ......",
    "spark": ".c. cwc .c.",
    "berry": """........| ........| ...kkkkk| .kkkwppp| kppkwppp| kpkkpppp| kpkkpppp| .kpkrppp|
        ..kkkrpp| .....krr| ......kp| ......kr| ....kkpp| ....krrr| ....kkkk| ........|""",
    "feather": """........| ........| ......kk| ....kkSS| ...kSSSw| ...kSSww| ..kSSwww| ..kSwwSw|
        ..kASSSw| ..kAASSw| ...kAAAw| ...kBBAA| ....kkBB| ......kk| ........| ........|""",
    "shell": """........| ........| ...kkkkk| ..kwwwww| ..kwMMMM| ..kwMMMw| ..kwMMww| ..kwMMMw|
        ..kctMMM| ...kctMM| ...kcttM| ....kctt| .....kcc| ......kk| ........| ........|""",
    "spikes": "........| " * 8 + """...kk...| ...kk...| ..kwck..| ..kwck..| .kwcmsk.|
        .kwcmsk.| krrrrvvk| kkkkkkkk|""",
    "box": "kkkkkkkk| kmmmmmmm| " + "kmdddddd| " * 12 + "ksssssss| kkkkkkkk|",
    "pad": """.......y| ......yy| .....yyy| .......y| .......y| ........| ........| ........|
        ..kkkkkk| .kwwyyww| kmmmmmmm| kssssssk| kkkkkkkk|""",
    "ghost": """...kkk| ..kwww| .kwwww| kwwwww| kwwkww| kwwkww| kwwwww| kwwwww| kcwwww| kccwcc|
        kckckc| .k.k.k|""",
    "swoop": """.........wwwwww www.......wwwww www.......wwwww www......wwwwww www.....wwww.ww
        wwww...wwww...w .wwwwwwwww..... ..wwwwwww...... ...wwwww.......""",
}  # fmt: skip
# Three pixels across and five down, from 1 to 9: an octal digit for each row.
DIGITS = ("26227", "71747", "71317", "55711", "74717", "74757", "71111", "75757", "75717")


def _pixel(letter: str) -> int:
    return CLEAR if letter == "." else COLOURS[LEGEND[letter]] << 8 | OPAQUE


@cache
def plain_bitmap(name: str) -> Bitmap:
    rows = (row[:-1] + row[-2::-1] if row.endswith("|") else row for row in GRIDS[name].split())
    return tuple(tuple(map(_pixel, row)) for row in rows)


def plain(name: str) -> Rule:
    return Rule(lambda _: plain_bitmap(name), MIDDLE)


def door_number(number: int) -> Bitmap:
    """A plate as wide as a cell, to stand on a door. A pair of doors shares a number."""
    rows = (
        f"{int(row):03b}".replace("0", "k").replace("1", "w") for row in f"0{DIGITS[number - 1]}0"
    )
    return tuple(tuple(map(_pixel, f"k{row}k".center(16, "."))) for row in rows)
