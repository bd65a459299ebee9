"""What a maker may set on a piece that is placed: its speed, its channel, its words."""

from typing import NamedTuple

Value = int | str

CHANNELS = ("red", "green", "yellow")
DIRECTIONS = {"right": (1, 0), "left": (-1, 0), "up": (0, -1), "down": (0, 1)}
LONGEST_SIGN = 120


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


def _moving(speed: int, scope: str) -> dict[str, Option]:
    return {
        "speed": Option(speed, range(15, 121), unit="px/s", scope=scope),
        "phase": Option(0, range(100), unit="%", scope=scope),  # of a round trip, at the start
    }


def _chasing(speed: int, direction: str) -> dict[str, Option]:
    return {
        "speed": Option(speed, range(6, 241), unit="px/s", scope="level"),
        "direction": Option(direction, words=tuple(DIRECTIONS), scope="level"),
        "channel": Option("none", words=("none", *CHANNELS), scope="level"),  # that starts it
    }


_BEAT = {
    "beat": Option(96, range(30, 301), unit="ticks", scope="level"),
    "phase": Option(0, range(100), unit="%", scope="level"),
}
# With a time, a switch turns its channel on for that long. Without, each touch turns it over.
_SWITCH = {"seconds": Option(0, range(31), unit="s")}

# By the name of the piece.
OPTIONS: dict[str, dict[str, Option]] = {
    "ferry": _moving(45, "track"),
    "lift": _moving(45, "track"),
    "burr": _moving(60, "cell"),
    "sun_block": _BEAT,
    "moon_block": _BEAT,
    "storm": _chasing(66, "right"),
    "flood": _chasing(18, "up"),
    **{f"{channel}_switch": _SWITCH for channel in CHANNELS},
    "door": {"pair": Option(0, range(100))},
    "sign": {"text": Option("")},
}
