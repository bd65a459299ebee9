"""The parts that every level has: the start, checkpoints, the key, and the flag behind its lock."""

from game.levels.generator.first.builder import HEIGHT, Builder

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


def start(builder: Builder) -> None:
    """On a knoll, where no creature can come."""
    left = builder.ground(START_WIDTH)
    builder.put(left + 2, builder.floor, "player")
    builder.gems(left + 5, builder.floor, 3)
    builder.step(-1)
    builder.ground(2)


def checkpoint(builder: Builder) -> None:
    """A step above or below its neighbours, so that no creature walks into a respawning bird."""
    rise = builder.slope()
    builder.step(rise)
    builder.put(builder.ground(4) + 2, builder.floor, "checkpoint")
    builder.step(-rise)
    builder.ground(2)


def ending(builder: Builder) -> None:
    """The key is in sight of the lock, on level ground, so it can always be gone back for."""
    left, y = builder.ground(ENDING_WIDTH), builder.floor
    builder.rng.choice(_KEY_PLACES)(builder, left + 1, y)
    # The roof reaches the level's side, so the lock is the only way in.
    door = builder.x - HOUSE_WIDTH
    for above, glyphs in enumerate(reversed(builder.rng.choice(HOUSES).split())):
        for along, glyph in enumerate(glyphs):
            builder.columns[door + along][y + above] = glyph
    if builder.rng.chance(builder.scaled(-20, 140)):
        builder.put(door - 2, y, builder.creature())


def _key_up_a_ladder(builder: Builder, left: int, y: int) -> None:
    builder.fill(left + 2, y + 3, 4, 1, "platform")
    builder.fill(left + 1, y, 1, 4, "ladder")
    builder.gems(left + 2, y + 4, 2)
    builder.put(left + 5, y + 4, "key")


def _key_up_steps(builder: Builder, left: int, y: int) -> None:
    for x, above in ((left, 2), (left + 4, 4)):
        builder.fill(x, y + above - 1, 3, 1, "platform")
    builder.put(left + 1, y + 2, "gem")
    builder.put(left + 5, y + 4, "key")


def _key_over_a_spring(builder: Builder, left: int, y: int) -> None:
    builder.put(left + 2, y, "spring")
    builder.fill(left + 2, y + 3, 1, 2, "gem")
    builder.fill(left + 4, y + 3, 3, 1, "platform")
    builder.put(left + 5, y + 4, "key")


def _key_on_a_crag(builder: Builder, left: int, y: int) -> None:
    for inset, height in ((0, 1), (2, 3)):
        builder.fill(left + inset, y, 7 - 2 * inset, height, "ground")
    builder.put(left + 3, y + 4, "key")


def _key_on_blocks(builder: Builder, left: int, y: int) -> None:
    builder.fill(left, y, 2, 2, "ground")
    builder.fill(left + 3, y + 3, 5, 1, "block")
    builder.gems(left + 4, y + 4, 2)
    builder.put(left + 7, y + 4, "key")


def _key_over_spikes(builder: Builder, left: int, y: int) -> None:
    width = 3 if builder.modern else 1
    builder.fill(left + 2, y - 1, width, 1, "spikes")
    builder.put(left + 2 + width // 2, y + 2, "key")


_KEY_PLACES = (
    _key_up_a_ladder, _key_up_steps, _key_over_a_spring, _key_on_a_crag, _key_on_blocks,
    _key_over_spikes,
)  # fmt: skip


def roof(builder: Builder, x: int, tops: list[int]) -> None:
    """One column of a cave's ceiling, clear of the highest thing nearby. It comes in slabs."""
    slab = x - x % ROOF_SPAN
    highest = max(tops[max(0, slab - ROOF_SPAN) : slab + 2 * ROOF_SPAN])
    builder.fill(x, highest + ROOF_CLEARANCE, 1, HEIGHT, "ground")
