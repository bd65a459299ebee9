"""A level file that needs pieces from outside the package, and other games to read it in."""

from game.levels.files.level_file import parse_level
from game.sim.piece import Piece
from game.sim.pieces import BUILT_IN
from tests.outside import BELL, HATCH, LEGEND, MARBLE, REGISTRY, ROWS, Toad
from tests.packs import cleared

TEXT = "\n".join(
    [
        'title = "The bell"',
        "map = '''",
        *ROWS,
        "'''",
        'properties = [{ at = [10, 3], rings = 1, tone = "high" }]',
        "[legend]",
        *(f'{glyph} = "{name}"' for glyph, name in LEGEND.items()),
        "",
    ]
)
LEVEL = parse_level(TEXT, registry=REGISTRY)

# The same pieces in another order, with other glyphs, and one more that the level does not use.
SHUFFLED = BUILT_IN.extended(
    Piece("unused"), Toad, HATCH._replace(glyph="Q"), BELL, MARBLE._replace(glyph="")
)
WITHOUT_BELL = BUILT_IN.extended(MARBLE, HATCH, Toad)


def by_name(level):
    """All that a level holds, in a form that does not depend on its registry."""
    names = [[level.registry.by_code[ord(cell)].name for cell in row] for row in level.rows]
    return level._replace(rows=names, registry=None)


def walk():
    """A level of outside pieces that is won by holding right, with that run."""
    text = 'map = """\nPB.F\nQQQQ\n"""\nlegend = { B = "bell" }'
    return cleared(parse_level(text, registry=REGISTRY))
