"""What each twist is made of. Seeds pick from these by position, so they are frozen."""

from collections.abc import Callable
from typing import NamedTuple

from game.levels.generator.winged.assemble import CAVE, DESCENT, ISLANDS, LAND, STACKS, TOWER
from game.levels.rng import Rng

# These hold nothing that has to be waited for.
QUICK = (
    "leaps", "pillars", "brambles", "crumbles", "boughs", "springs", "rinks", "belts", "fangs",
)  # fmt: skip
FLAT = (*QUICK, "thorn_roof", "burrs", "prowlers", "seeds", "gusts")
RISING = ("cliffs", "spring_cliff", "thermal_cliff")
FALLING = ("terraces", "plunge")
GENTLE = ("hillocks", "prowlers", "leaps", "springs", "boughs", "brambles", "seeds", "crumbles")
AIRY = ("seeds", "thermals", "gusts", "springs", "perches", "boughs", "leaps")
FORKS = ("tunnel_fork", "valley_fork", "door_fork")
SWITCHES = ("gate_dash", "switch_bridges", "loft_switch", "cellar_switch", "relay")
SHAFTS_UP = ("shelves", "spring_shaft", "flue", "chimney")
SHAFTS_DOWN = ("brick_well", "slalom", "crumbling_well")
BERRIES = ("low_berry", "high_berry", "buried_berry")
ENDINGS = ("last_leap", "summit", "high_nest", "burrow", "flag_in_the_air", "far_key")
LOW_ENDINGS = ("last_leap", "burrow", "flag_in_the_air", "far_key")  # that fit under a storey
# A gate is no use, and thorns have nothing to hang from, under the open sky.
INDOORS = ("gate_dash", "loft_switch", "cellar_switch", "relay", "thorn_roof")


class Decks:
    """Deals kinds of section, and repeats none until the rest of its deck has been dealt."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self._dealt: list[str] = []

    def deal(self, deck: tuple[str, ...]) -> str:
        kind = min(self.rng.shuffled(deck), key=self._dealt.count)
        self._dealt.append(kind)
        return kind

    def in_turn(self, count: int, *decks: tuple[str, ...]) -> list[str]:
        return [self.deal(decks[number % len(decks)]) for number in range(count)]

    def slopes(self) -> tuple[str, ...]:
        """Uphill, downhill or both, for a whole level."""
        return self.rng.choice((RISING, FALLING, RISING + FALLING))

    def finished(
        self,
        kinds: list[str],
        berries: tuple[str, ...] = BERRIES,
        endings: tuple[str, ...] = ENDINGS,
    ) -> list[str]:
        at = self.rng.randint(len(kinds) // 3, len(kinds))
        return [*kinds[:at], self.deal(berries), *kinds[at:], self.deal(endings)]


def _breeze(decks: Decks, count: int) -> list[str]:
    return decks.finished(decks.in_turn(count, GENTLE, decks.slopes()))


def _forks(decks: Decks, count: int) -> list[str]:
    """Forks are slow, so there are fewer sections."""
    return decks.finished(
        decks.in_turn(count - count // 6, FORKS, FLAT, FORKS, decks.slopes(), FORKS)
    )


def _switches(decks: Decks, count: int) -> list[str]:
    return decks.finished(decks.in_turn(count, SWITCHES, decks.slopes(), SWITCHES))


def _chase(decks: Decks, count: int) -> list[str]:
    slopes = decks.rng.choice((("cliffs", "spring_cliff"), FALLING, ("cliffs", *FALLING)))
    kinds = decks.in_turn(count, QUICK, slopes, QUICK, QUICK, slopes)
    return decks.finished(kinds, ("low_berry",), ("last_leap", "summit", "high_nest", "burrow"))


def _flight(decks: Decks, count: int) -> list[str]:
    slopes = decks.rng.choice((("thermal_cliff", "spring_cliff"), ("plunge", "thermal_cliff")))
    kinds = decks.in_turn(count, AIRY, AIRY, slopes)
    return decks.finished(kinds, BERRIES[:2], ("last_leap", "high_nest", "flag_in_the_air"))


def _storeys(decks: Decks, count: int, shafts: tuple[str, ...], wide: bool) -> list[str]:
    """Two sections to a storey if `wide`, and else one."""
    endings = ENDINGS if shafts is SHAFTS_UP else LOW_ENDINGS
    rooms = decks.finished(decks.in_turn(max(1, (count + 1 + wide) // 2), FLAT), BERRIES, endings)
    kinds = []
    for number, room in enumerate(rooms):
        if number and not (wide and number % 2):
            kinds.append(decks.deal(shafts))
        kinds.append(room)
    return kinds


def _tower(decks: Decks, count: int) -> list[str]:
    return _storeys(decks, count, SHAFTS_UP, wide=False)


def _descent(decks: Decks, count: int) -> list[str]:
    return _storeys(decks, count, SHAFTS_DOWN, wide=decks.rng.chance(50))


class Twist(NamedTuple):
    # From about how many sections there are to be besides the berry's and the last.
    kinds: Callable[[Decks, int], list[str]]
    forms: tuple[str, ...]
    times_of_day: tuple[str, ...] = ("day", "dawn", "dusk", "night")
    leftwards: int = 0  # percent of levels that begin that way


BY_NAME = {
    "breeze": Twist(_breeze, (LAND, LAND, STACKS), ("day", "day", "dawn")),
    "forks": Twist(_forks, (LAND, STACKS)),
    "descent": Twist(_descent, (DESCENT,), leftwards=40),
    "switches": Twist(_switches, (CAVE, LAND, STACKS)),
    "tower": Twist(_tower, (TOWER,), leftwards=40),
    "chase": Twist(_chase, (STACKS, LAND, ISLANDS), ("dusk", "night", "dawn"), leftwards=25),
    "flight": Twist(_flight, (ISLANDS,)),
}
