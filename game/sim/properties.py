"""What a maker may set on a piece that is placed: its speed, its channel, its words."""

from typing import NamedTuple

Value = int | str

CHANNELS = ("red", "green", "yellow")
DIRECTIONS = {"right": (1, 0), "left": (-1, 0), "up": (0, -1), "down": (0, 1)}
LONGEST_SIGN = 120
MOST_SCRIPT_TICKS = 18_000  # of a script in a property: five minutes


class Property(NamedTuple):
    """One value, set at the cell of a piece."""

    column: int
    row: int
    name: str
    value: Value


class Option(NamedTuple):
    """A property that a kind of piece has. With neither `numbers` nor `words`, it is text."""

    default: Value
    numbers: range | None = None
    words: tuple[str, ...] = ()
    unit: str = ""
    # What one value holds for: "cell"; "track", the line of cells that it is in; or "level",
    # all pieces that have these same options.
    scope: str = "cell"
    longest: int = LONGEST_SIGN  # characters of text
    is_script: bool = False  # whether the text must be an input script


def motion_options(speed: int, scope: str) -> dict[str, Option]:
    """Those of a thing that goes round a track."""
    return {
        "speed": Option(speed, range(15, 121), unit="px/s", scope=scope),
        "phase": Option(0, range(100), unit="%", scope=scope),  # of a round trip, at the start
    }


def distance_option(tiles: int) -> dict[str, Option]:
    """How far a creature goes from its spawn point."""
    return {"distance": Option(tiles, range(1, 9), unit="tiles")}
