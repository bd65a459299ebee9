"""A level as the editor holds it and the store keeps it."""

from typing import NamedTuple, Self

from game.sim.level import Hint, Level
from game.sim.tuning import Tweaks, departures

Columns = tuple[bytes, ...]  # left to right; each holds glyphs, top first


class DraftLevel(NamedTuple):
    """It may lack a start or a flag. An edit shares every untouched column with the last state."""

    columns: Columns
    title: str = ""
    rules: str = "modern"
    theme: str = "meadow"
    tweaks: Tweaks = ()  # even those that the rules now make needless, as the rules may change back
    hints: tuple[Hint, ...] = ()

    @classmethod
    def of(cls, level: Level) -> Self:
        glyphs = "".join(level.rows).encode()
        columns = tuple(glyphs[column :: level.width] for column in range(level.width))
        return cls(columns, level.title, level.rules, level.theme, level.tweaks, level.hints)

    def level(self) -> Level:
        glyphs = b"".join(self.columns).decode()
        rows = tuple(glyphs[row :: self.height] for row in range(self.height))
        return Level(rows, self.title, self.rules, self.theme, self.departures, self.hints)

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def height(self) -> int:
        return len(self.columns[0])

    @property
    def departures(self) -> Tweaks:
        return departures(self.rules, dict(self.tweaks))
