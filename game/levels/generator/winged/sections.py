"""Every kind of section by name, and what was measured of each variant."""

from functools import cache
from typing import NamedTuple

from game.levels.generator.winged import choices, crossings, endings, slopes
from game.levels.generator.winged.measured import MEASURED
from game.levels.generator.winged.sketch import Draw, Sketch
from game.levels.rng import Rng

KINDS: dict[str, Draw] = {
    name: draw
    for module in (crossings, slopes, choices, endings)
    for name, draw in vars(module).items()
    if getattr(draw, "__module__", "") == module.__name__ and not name.startswith("_")
}


class Section(NamedTuple):
    kind: str
    grade: int
    deaths: int = 0  # rated, in hundredths
    ticks: int = 0  # of its quickest known run
    rise: int = 0  # rows
    swoops: bool = False  # whether its route does
    route: str = ""  # a safe way through, as an input script, for a bird that comes running
    gems: tuple[int, ...] = ()  # x and y in turn, along that route

    def sketch(self) -> Sketch:
        sketch = Sketch(self.grade, Rng(self.grade, *self.kind.encode()))
        KINDS[self.kind](sketch)
        return sketch


@cache
def variants(kind: str) -> tuple[Section, ...]:
    return tuple(Section(kind, *row) for row in MEASURED[kind])
