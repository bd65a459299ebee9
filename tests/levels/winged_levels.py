"""Winged levels for the solver: a small one for each piece, and large ones of each shape."""

from game.sim.level import Level
from game.sim.properties import Property
from tests.rooms import room


def winged(drawing, *properties, goal="flag", **tweaks):
    placed = tuple(sorted(Property(*values) for values in properties))
    return room(drawing, "winged", **tweaks)._replace(properties=placed, goal=goal)


def _gap(width, middle=""):
    return f"{'.' * (width + 6)} ...{middle:.^{width}}... P{'.' * (width + 4)}F III{'.' * width}III"


# Each with the glyphs without which it cannot be won.
PUZZLES = {
    "a tap": ("", winged(_gap(11))),
    "a deep dive": ("", winged(_gap(15) + f" III{'.' * 15}III" * 5)),
    "seeds": ("+", winged(_gap(38, "+.........+.........+"))),
    "flight": ("", winged(_gap(60), feathers=6)),
    "a four-tile ledge": ("", winged(".......F" + " .....III" * 3 + " P....III ########")),
    "a dive through bricks": ("", winged("..... P.... IIBII IIBII IIBII ....F #####")),
    "a dive on a spring": ("J", winged("......F" + " ....III" * 9 + " P.J.III #######")),
    "an updraft": ("A", winged("......F" + " ..A.III" * 12 + " P.A.III #######")),
    "a tailwind": (
        ")",
        winged(" ".join([f"...{')' * 20}..."] * 4 + [f"P..{')' * 20}..F", f"III{'.' * 20}III"])),
    ),
    "a side spring": (
        "/",
        winged(f"P{'.' * 17} I{'.' * 17} I/{'.' * 15}F I{'.' * 9}IIIIIIII", feathers=0),
    ),
    "a burr": ("", winged("IIIIIIIIIIIII IIII.:.II.:II P....X....X.F #############")),
    "a chimney": ("", winged("......F" + " .#...##" * 10 + " .....## P....## #######")),
    "a gate": ("3", winged("........R.. 3...P...R.F ###########")),
    "a bridge": ("4", winged(f"4.P{'.' * 24}F III{'7' * 24}I")),
    "on and off again": (
        "3",
        winged("IIIIIIIIIIIII ....R.....6.. 3.P.R..3..6.F #############"),
    ),
    "a timed gate": (
        "5",
        winged(f"{'.' * 30}Y.. P.5{'.' * 27}Y.F {'#' * 33}", (2, 1, "seconds", 3)),
    ),
    "a one-way gate": ("", winged("IIIIIIIIIII F...}...P.. II.IIIIII.I II..{.....I IIIIIIIIIII")),
    "doors": ("D", winged("....I.... D.P.I.D.F #########")),
    "a storm on a channel": (
        "3",
        winged(
            f"{'.' * 8}R{'.' * 20}Z F{'.' * 7}R{'.' * 8}P..3{'.' * 9} {'#' * 30}",
            (29, 0, "channel", "red"),
            (29, 0, "direction", "left"),
        ),
    ),
    "all gems": ("", winged("*......?... ==......... ...P.F....* ###########", goal="gems")),
    "all gems and no flag": (
        "",
        winged("*.......... ==......... ...P......* ###########", goal="gems"),
    ),
}


class _Canvas:
    def __init__(self, width, height):
        self.cells = [["."] * width for _ in range(height)]

    def fill(self, glyph, left, top, width=1, height=1):
        for row in self.cells[top : top + height]:
            row[left : left + width] = glyph * width

    def level(self, **fields):
        return Level(tuple(map("".join, self.cells)), rules="winged", **fields)


def _tower():
    """Ledges four tiles apart on alternate sides, with a pit below."""
    canvas = _Canvas(36, 120)
    for number, row in enumerate(range(119, 4, -4)):
        left = (2, 14, 27, 15)[number % 4]
        canvas.fill("#", left, row, 6)
        if number % 5 == 3:
            canvas.fill("S", left + 3, row - 1)
    canvas.fill("P", 3, 118)
    canvas.fill("F", left + 2, row - 1)
    return canvas.level()


def _descent(goal="flag"):
    """Shelves that overlap, with spikes, bricks and gems on the way down."""
    canvas = _Canvas(40, 120)
    for number, row in enumerate(range(5, 119, 8)):
        canvas.fill("I", 0, row, 40, 2)
        canvas.fill("B" if number % 3 else ".", 3 if number % 2 else 34, row, 3, 2)
        canvas.fill("^", 14, row - 1, 10)
        canvas.fill("*", 37 if number % 2 else 1, row - 2)
    canvas.fill("#", 0, 119, 40)
    canvas.fill("P", 4, 4)
    canvas.fill("F", 34, 117)
    canvas.fill(".", 32, 117, 2, 2)
    return canvas.level(goal=goal)


def _hub():
    """Three switches at the ends of three ways, and three gates before the flag."""
    canvas = _Canvas(200, 40)
    canvas.fill("#", 88, 30, 24, 10)
    for left in (*range(0, 80, 17), *range(123, 200, 18)):
        canvas.fill("#", left, 29 + left % 3, 5, 9)
    for number, row in enumerate(range(26, 5, -4)):
        canvas.fill("=", 90 + 8 * (number % 2), row, 4)
    canvas.fill("#", 102, 25, 10)
    canvas.fill("#", 111, 25, 1, 5)
    for left, gate in zip((102, 104, 106), "RGY", strict=True):
        canvas.fill(gate, left, 26, 1, 4)
    for glyph, column, row in (
        ("P", 95, 29),
        ("F", 109, 29),
        ("3", 1, 28),
        ("4", 197, 28),
        ("5", 99, 5),
    ):
        canvas.fill(glyph, column, row)
    return canvas.level()


def _seed_chains():
    """Islands too far apart for one feather."""
    canvas = _Canvas(200, 40)
    for number, left in enumerate(range(0, 200, 48)):
        canvas.fill("#", left, 24, 6, 16)
        for seed in range(3 * (number < 4)):
            canvas.fill("+", left + 16 + 10 * seed, 21 + (seed + number) % 3)
    canvas.fill("P", 1, 23)
    canvas.fill("F", 195, 23)
    return canvas.level()


def _slalom():
    """No floor at all, and feathers without limit."""
    canvas = _Canvas(200, 40)
    canvas.fill("#", 0, 30, 5, 10)
    for number, left in enumerate(range(25, 190, 22)):
        canvas.fill("I", left, 0, 2, 40)
        canvas.fill(".", left, (22, 12, 18, 8)[number % 4], 2, 6)
    canvas.fill("P", 1, 29)
    canvas.fill("F", 196, 15)
    return canvas.level(tweaks=(("feathers", 6),))


LARGE = {
    "tower": _tower(),
    "descent": _descent(),
    "descent with all gems": _descent("gems"),
    "hub": _hub(),
    "seed chains": _seed_chains(),
    "slalom": _slalom(),
}
