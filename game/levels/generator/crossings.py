"""Phrases that cross a pit. Like all phrases, each starts after firm ground and ends on it.

A phrase settles its measures once and then repeats them, which is what gives it a rhythm.
"""

from game.levels.generator.sketch import LOWEST, Sketch

CONTOURS = (
    (0, 0, 0, 0),
    (1, 1, 1, 1),
    (1, 1, -1, -1),
    (1, -1, 1, -1),
    (0, 1, 0, 1),
    (2, -1, 2, -1),
)


def _contour(sketch: Sketch, beats: int) -> list[int]:
    """How far each landing is above the last."""
    shape, way = sketch.rng.pick(CONTOURS), sketch.slope()
    return [way * shape[beat % len(shape)] for beat in range(beats)]


def _land(sketch: Sketch, rise: int = 0) -> None:
    sketch.jump(sketch.leap(rise), rise, gems=False)
    sketch.ground(3)


def gaps(sketch: Sketch) -> None:
    width = sketch.scaled(5, 3) + sketch.rng.roll(0, 1)
    for beat, rise in enumerate(_contour(sketch, sketch.scaled(2, 3))):
        sketch.jump(sketch.leap(rise), rise)
        guarded = beat == 1 and sketch.rng.chance(sketch.scaled(10, 100))
        left = sketch.ground(width + 3 * guarded)
        if guarded:
            sketch.put(left + width, sketch.floor, sketch.creature())


def pillars(sketch: Sketch) -> None:
    width = sketch.scaled(3, 1)
    top = "ice" if sketch.theme == "frost" and width > 1 else "ground"
    for rise in _contour(sketch, sketch.scaled(3, 5)):
        sketch.jump(min(sketch.leap(rise), width + 2), rise, gems=False)
        sketch.gems(sketch.ground(width, top), sketch.floor + 1, width)
    _land(sketch)


def islands(sketch: Sketch) -> None:
    for beat, rise in enumerate(_contour(sketch, sketch.rng.roll(2, 3))):
        sketch.jump(sketch.leap(rise), rise if sketch.floor > LOWEST + 1 else 1, gems=beat != 1)
        width = sketch.scaled(5, 3) + 3 * (beat == 1)
        left, y = sketch.ledge(width, "ground"), sketch.floor
        sketch.fill(left, y - 2, width, 1, "ground")
        sketch.fill(left + 1, y - 3, width - 2, 1, "ground")
        if beat == 1:
            sketch.fill(left + width // 2 - 1, y + 3, 2 + width % 2, 1, "block")
            sketch.put(left + width - 2, y, sketch.creature())
    _land(sketch)


def boughs(sketch: Sketch) -> None:
    """Thin platforms, with a prize on a higher one."""
    width, beats = sketch.scaled(4, 2), sketch.rng.roll(3, 4)
    for beat, rise in enumerate(_contour(sketch, beats)):
        sketch.jump(sketch.leap(rise), rise, gems=beat % 2 == 0)
        left = sketch.ledge(width, "platform")
        if beat == 1:
            sketch.fill(left, sketch.floor + 1, width, 1, "platform")
            sketch.fill(left, sketch.floor + 3, width, 2, "gem")
    _land(sketch)


def crumbling_bridge(sketch: Sketch) -> None:
    if sketch.rng.chance(sketch.scaled(100, 0)):
        length = sketch.scaled(5, 10)
        sketch.gems(sketch.ledge(length, "crumble") + 1, sketch.floor, length - 2)
        sketch.ground(3)
        sketch.ledge(2, "crumble")
        sketch.jump(2)
        sketch.ledge(2, "crumble")
        sketch.ground(3)
        return
    width = sketch.scaled(3, 2)
    for rise in _contour(sketch, sketch.scaled(2, 4)):
        sketch.jump(min(3, sketch.leap(rise)), rise, gems=False)
        sketch.gems(sketch.ledge(width, "crumble"), sketch.floor + 1, width)
    _land(sketch)


def ferry(sketch: Sketch) -> None:
    length, margin = sketch.rng.roll(7, 9), sketch.scaled(0, 1)
    left = sketch.gap(length + 2 * margin) + margin
    sketch.fill(left, sketch.floor - 1, length, 1, "ferry")
    sketch.arc(left + 2, length - 4, sketch.floor + 1)
    sketch.ground(4)


def beats(sketch: Sketch) -> None:
    """Sun and moon blocks in turn, with a place to rest after each pair."""
    width, space = (
        sketch.scaled(4, 2),
        sketch.scaled(0, 2) if sketch.modern else sketch.scaled(0, 1),
    )
    for rise in _contour(sketch, sketch.scaled(1, 2)):
        for piece in ("sun_block", "moon_block"):
            sketch.jump(space, rise if space else 0, gems=False)
            sketch.gems(sketch.ledge(width, piece), sketch.floor + 1, width)
        sketch.gap(space)
        sketch.ground(3)


def moths(sketch: Sketch) -> None:
    """One in each gap, to be slipped past or bounced on for the gems above."""
    top = "platform" if sketch.theme == "canopy" else "ground"
    for _ in range(sketch.scaled(1, 3)):
        width = max(3, sketch.leap()) if sketch.modern else 2
        middle = sketch.gap(width) + width // 2
        sketch.put(middle, sketch.floor, "moth")
        sketch.fill(middle, sketch.floor + 3, 1, 2, "gem")
        (sketch.ledge if top == "platform" else sketch.ground)(sketch.scaled(4, 3), top)
    sketch.ground(2)


def hanging_ladders(sketch: Sketch) -> None:
    left, y = sketch.x, sketch.floor
    space = sketch.scaled(2, 3) if sketch.modern else 1
    for _ in range(sketch.scaled(2, 4)):
        sketch.gap(space + 1)
        sketch.fill(sketch.x - 1, y - 1, 1, 6, "ladder")
        sketch.put(sketch.x - 2, y + 2, "gem")
    sketch.gap(space)
    sketch.fill(left + space - 1, y + 5, sketch.x - left - 2 * space + 2, 2, "ground")
    sketch.ground(4)


def spring_hops(sketch: Sketch) -> None:
    width = sketch.scaled(4, 5) if sketch.modern else 2
    sketch.jump(2, -1, gems=False)
    for _ in range(sketch.scaled(2, 3)):
        sketch.put(sketch.ground(3) + 1, sketch.floor, "spring")
        sketch.arc(sketch.gap(width - 1) - 1, width, sketch.floor + 5)
    sketch.step(1)
    sketch.ground(4)


def last_leaps(sketch: Sketch, end: int) -> None:
    """Fill the room that no phrase fits, exactly."""
    landing = 2
    while (room := end - sketch.x) >= 2 * landing:
        sketch.jump(min(sketch.leap(1), room - landing), sketch.slope())
        sketch.ground(landing)
    sketch.ground(end - sketch.x)
