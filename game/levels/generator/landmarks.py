"""The parts that every level has: the start, checkpoints, the key, and the flag behind its lock."""

from game.levels.generator.sketch import HEIGHT, Sketch

START_WIDTH, ENDING_WIDTH = 9, 20
ROOF_CLEARANCE, ROOF_SPAN = 4, 3
HOUSE_WIDTH = 8
HOUSES = (
    """...#####
       .#######
       ########
       ##.....#
       L......#
       L......#
       L.**.F.#""",
    """....####
       ..######
       .###...#
       ##.....#
       #....F.#
       L..*####
       L.*#####""",
    """##.##.##
       ########
       .#.....#
       .#.***.#
       .#.===.#
       .L.....#
       .L...F.#""",
    """......##
       ....####
       ..######
       ####....
       .L......
       .L......
       .L.**.F.""",
)


def start(sketch: Sketch) -> None:
    """On a knoll, where no creature can come."""
    left = sketch.ground(START_WIDTH)
    sketch.put(left + 2, sketch.floor, "player")
    sketch.gems(left + 5, sketch.floor, 3)
    sketch.step(-1)
    sketch.ground(2)


def checkpoint(sketch: Sketch) -> None:
    """Between two kerbs, which keep creatures from whoever comes back to life here."""
    rise = sketch.slope()
    sketch.step(rise)
    sketch.put(sketch.ground(4) + 2, sketch.floor, "checkpoint")
    sketch.step(-rise)
    sketch.ground(2)


def ending(sketch: Sketch) -> None:
    """The key is in sight of the lock, on level ground, so it can always be gone back for."""
    left, y = sketch.ground(ENDING_WIDTH), sketch.floor
    sketch.rng.pick(_KEY_PLACES)(sketch, left + 1, y)
    # The roof reaches the level's side, so the lock is the only way in.
    door = sketch.x - HOUSE_WIDTH
    for above, glyphs in enumerate(reversed(sketch.rng.pick(HOUSES).split())):
        for along, glyph in enumerate(glyphs):
            sketch.columns[door + along][y + above] = glyph
    if sketch.rng.chance(sketch.scaled(-20, 140)):
        sketch.put(door - 2, y, sketch.creature())


def _key_up_a_ladder(sketch: Sketch, left: int, y: int) -> None:
    sketch.fill(left + 2, y + 3, 4, 1, "platform")
    sketch.fill(left + 1, y, 1, 4, "ladder")
    sketch.gems(left + 2, y + 4, 2)
    sketch.put(left + 5, y + 4, "key")


def _key_up_steps(sketch: Sketch, left: int, y: int) -> None:
    for x, above in ((left, 2), (left + 4, 4)):
        sketch.fill(x, y + above - 1, 3, 1, "platform")
    sketch.put(left + 1, y + 2, "gem")
    sketch.put(left + 5, y + 4, "key")


def _key_over_a_spring(sketch: Sketch, left: int, y: int) -> None:
    sketch.put(left + 2, y, "spring")
    sketch.fill(left + 2, y + 3, 1, 2, "gem")
    sketch.fill(left + 4, y + 3, 3, 1, "platform")
    sketch.put(left + 5, y + 4, "key")


def _key_on_a_crag(sketch: Sketch, left: int, y: int) -> None:
    for inset, height in ((0, 1), (2, 3)):
        sketch.fill(left + inset, y, 7 - 2 * inset, height, "ground")
    sketch.put(left + 3, y + 4, "key")


def _key_on_blocks(sketch: Sketch, left: int, y: int) -> None:
    sketch.fill(left, y, 2, 2, "ground")
    sketch.fill(left + 3, y + 3, 5, 1, "block")
    sketch.gems(left + 4, y + 4, 2)
    sketch.put(left + 7, y + 4, "key")


def _key_over_spikes(sketch: Sketch, left: int, y: int) -> None:
    width = 3 if sketch.modern else 1
    sketch.fill(left + 2, y - 1, width, 1, "spikes")
    sketch.put(left + 2 + width // 2, y + 2, "key")


_KEY_PLACES = (
    _key_up_a_ladder, _key_up_steps, _key_over_a_spring, _key_on_a_crag, _key_on_blocks,
    _key_over_spikes,
)  # fmt: skip


def roof(sketch: Sketch, x: int, tops: list[int]) -> None:
    """One column of a cave's ceiling, clear of the highest thing nearby. It comes in slabs."""
    slab = x - x % ROOF_SPAN
    highest = max(tops[max(0, slab - ROOF_SPAN) : slab + 2 * ROOF_SPAN])
    sketch.fill(x, highest + ROOF_CLEARANCE, 1, HEIGHT, "ground")
