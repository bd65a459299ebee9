"""A level as the editor holds it and the store keeps it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from game.levels.files.limits import cleaned
from game.levels.files.piece_names import RELEASED_GLYPHS, from_listed, to_listed
from game.sim.level import Hint, Level
from game.sim.pieces import BUILT_IN
from game.sim.properties import Property
from game.sim.registry import Registry
from game.sim.tuning import Tweaks, overrides

Columns = tuple[bytes, ...]  # left to right; each holds pieces' codes, top first
_RELEASED = "".join(RELEASED_GLYPHS).encode()


class DraftLevel(NamedTuple):
    """It may lack a start or a flag. An edit shares every untouched column with the last state."""

    columns: Columns
    title: str = ""
    rules: str = "modern"
    theme: str = "meadow"
    tweaks: Tweaks = ()  # even those that the rules now make needless, as the rules may change back
    hints: tuple[Hint, ...] = ()
    properties: tuple[Property, ...] = ()  # sorted
    goal: str = "flag"
    author: str = ""
    back: Columns = ()  # of the same size as `columns`, or none
    music: str = ""
    time_of_day: str = ""
    registry: Registry = BUILT_IN
    move: str = ""

    @classmethod
    def of(cls, level: Level) -> Self:
        fields: dict[str, Any] = level._asdict() | {"back": _columns(level.back)}
        return cls(_columns(fields.pop("rows")), **fields)

    def level(self) -> Level:
        fields: dict[str, Any] = self._asdict() | {"back": rows_of(self.back)}
        return cleaned(Level(rows_of(fields.pop("columns")), **fields))

    def listed(self) -> tuple[Columns, tuple[str, ...]]:
        """Columns that are the same in every game, and the list of names that goes with them."""
        if not b"".join(self.columns).translate(None, _RELEASED):  # quick, as every save asks
            return self.columns, ()
        rows, names = to_listed(rows_of(self.columns), self.registry)
        return _columns(rows), names

    def with_listed(self, columns: Columns, names: Sequence[str], registry: Registry) -> Self:
        """With the cells that `listed` gave, in this game or another."""
        if names:
            columns = _columns(from_listed(rows_of(columns), names, registry))
        return self._replace(columns=columns, registry=registry)

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def height(self) -> int:
        return len(self.columns[0])

    @property
    def overrides(self) -> Tweaks:
        return overrides(self.rules, dict(self.tweaks))


def _columns(rows: tuple[str, ...]) -> Columns:
    glyphs, width = "".join(rows).encode("latin-1"), len(rows[0]) if rows else 0
    return tuple(glyphs[column::width] for column in range(width))


def rows_of(columns: Columns) -> tuple[str, ...]:
    glyphs, height = b"".join(columns).decode("latin-1"), len(columns[0]) if columns else 0
    return tuple(glyphs[row::height] for row in range(height))
