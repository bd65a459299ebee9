"""A look that nobody would take for Ledgeling's: a robot on the moon."""

from game.look.cells import CELLS
from game.look.look import Look, Picture

COLOURS = {
    "k": "10121c", "w": "f4f6ff", "s": "aab4cc", "d": "6a7391", "e": "454b66", "c": "35e0ff",
    "r": "ff4d6d", "g": "7dff6a", "h": "2ea84f", "n": "05060f", "p": "2b1655", "b": "2f6fe0",
    "o": "ffa62b",
}  # fmt: skip
GRIDS = {
    "hero": """
        ......r......... ......k......... ...kkkkkkkkkk... ..kwwwwwwwwwwk.. ..kwskkkkkkkwk..
        ..kwskkckkckwk.. ..kwskkckkckwk.. ..kssskkkkkssk.. ...kkkkkkkkkk... ..kokwwwwwwk....
        ..kokwsrrswkk... ..kokwssssskdk.. ...kkkddddkkk... ....kdk..kdk.... ....kdk..kdk....
        ....kssk.kssk...""",
    "ground": """
        wwwwwwwwwwwwwwww sswsssssswssssss ssssssddssssssss dsssddddddsssdsd dddddddddddddddd
        dddddddddddddddd ddeeeddddddddddd deeeeeddddddsddd ddddddddddeedddd dddddddddeeeeddd
        dddsddddddsssddd dddddddddddddddd dddddddddddddddd ddddeeddddddddde ddddssdddddddddd
        dddddddddddddddd""",
    "snail": """
        ................ ................ ................ ................ ....k......k....
        ....gk....kg.... .....kkkkkk..... ...kkggggggkk... ..kggggwwwwggk.. ..kggggwwkwggk..
        .kgggggwwkwgggk. .kggggggwwggggk. .khggggggggkkhk. .khhhhhhhhhhhhk. .khkkhhkkhhkkhk.
        ..k..kk..kk..k..""",
    "sky": """
        nnnnnnnnnnnnnnnn nnnnwnnnnnnnnnnn ................ ................ nnnnnnnnnnnnsnnn
        ................ ................ ................ ................ ................
        ................ ................ ................ ................ ................
        pppppppppppppppp""",
    "goal": "................ " * 10 + """
        .......kk....... ......krrk...... .....krrrrk..... .....krrrrk..... ....kwwwwwsk....
        ....kwwkkwsk.... ....kwkccksk.... ....kwkccksk.... ....kwwkkwsk.... ....kwwwwwsk....
        ....kwwwwwsk.... ....kwwwwwsk.... ....krrrrrrk.... ....kwwwwwsk.... ...kkwwwwwskk...
        ..krkwwwwwskrk.. .krrkwwwwwskrrk. .krrkwwwwwskrrk. .krrkkkkkkkkrrk. .krk..kddk..krk.
        .krk...kk...krk. .kk..........kk.""",
}  # fmt: skip


def picture(name, grid):
    rows = grid.split()
    pixels = (bytes.fromhex(f"{COLOURS[it]}ff" if it != "." else "0" * 8) for it in "".join(rows))
    return Picture(name, len(rows[0]), len(rows), b"".join(pixels))


def look_of(*names, **words):
    pictures = (picture(name, GRIDS[name]) for name in sorted(names))
    return Look(tuple(pictures), tuple(sorted(words.items())))


def colour_of(cell):
    """In `EVERY_CELL`. The game's palette has none of them."""
    return bytes([CELLS.index(cell), 201, 77, 255])


MOON = look_of(*GRIDS, hero="robot", goal="rocket")
EVERY_CELL = Look(
    tuple(
        sorted(
            Picture(it.name, it.width, it.height, colour_of(it) * it.width * it.height)
            for it in CELLS
        )
    )
)
