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
# These need a roof. Without one the bird could fly over a gate, and thorns could not hang.
INDOORS = ("gate_dash", "loft_switch", "cellar_switch", "relay", "thorn_roof")


class ShuffleBag:
    """Draws kinds of section at random, and repeats none until the rest of its group is drawn."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self._drawn: list[str] = []

    def draw(self, group: tuple[str, ...]) -> str:
        kind = min(self.rng.shuffled(group), key=self._drawn.count)
        self._drawn.append(kind)
        return kind

    def in_turn(self, count: int, *groups: tuple[str, ...]) -> list[str]:
        """Draw `count` kinds, from each group in turn."""
        return [self.draw(groups[number % len(groups)]) for number in range(count)]

    def slopes(self) -> tuple[str, ...]:
        """Uphill, downhill or both, for a whole level."""
        return self.rng.choice((RISING, FALLING, RISING + FALLING))

    def with_berry_and_ending(
        self,
        kinds: list[str],
        berries: tuple[str, ...] = BERRIES,
        endings: tuple[str, ...] = ENDINGS,
    ) -> list[str]:
        """Add a berry's section somewhere after the first third, and an ending."""
        at = self.rng.randint(len(kinds) // 3, len(kinds))
        return [*kinds[:at], self.draw(berries), *kinds[at:], self.draw(endings)]


def _breeze(bag: ShuffleBag, count: int) -> list[str]:
    return bag.with_berry_and_ending(bag.in_turn(count, GENTLE, bag.slopes()))


def _forks(bag: ShuffleBag, count: int) -> list[str]:
    """Forks are slow, so there are fewer sections."""
    return bag.with_berry_and_ending(
        bag.in_turn(count - count // 6, FORKS, FLAT, FORKS, bag.slopes(), FORKS)
    )


def _switches(bag: ShuffleBag, count: int) -> list[str]:
    return bag.with_berry_and_ending(bag.in_turn(count, SWITCHES, bag.slopes(), SWITCHES))


def _chase(bag: ShuffleBag, count: int) -> list[str]:
    slopes = bag.rng.choice((("cliffs", "spring_cliff"), FALLING, ("cliffs", *FALLING)))
    kinds = bag.in_turn(count, QUICK, slopes, QUICK, QUICK, slopes)
    return bag.with_berry_and_ending(
        kinds, ("low_berry",), ("last_leap", "summit", "high_nest", "burrow")
    )


def _flight(bag: ShuffleBag, count: int) -> list[str]:
    slopes = bag.rng.choice((("thermal_cliff", "spring_cliff"), ("plunge", "thermal_cliff")))
    kinds = bag.in_turn(count, AIRY, AIRY, slopes)
    return bag.with_berry_and_ending(
        kinds, BERRIES[:2], ("last_leap", "high_nest", "flag_in_the_air")
    )


def _storeys(bag: ShuffleBag, count: int, shafts: tuple[str, ...], wide: bool) -> list[str]:
    """Two sections to a storey if `wide`, and else one."""
    endings = ENDINGS if shafts is SHAFTS_UP else LOW_ENDINGS
    rooms = bag.with_berry_and_ending(
        bag.in_turn(max(1, (count + 1 + wide) // 2), FLAT), BERRIES, endings
    )
    kinds = []
    for number, room in enumerate(rooms):
        if number and not (wide and number % 2):
            kinds.append(bag.draw(shafts))
        kinds.append(room)
    return kinds


def _tower(bag: ShuffleBag, count: int) -> list[str]:
    return _storeys(bag, count, SHAFTS_UP, wide=False)


def _descent(bag: ShuffleBag, count: int) -> list[str]:
    return _storeys(bag, count, SHAFTS_DOWN, wide=bag.rng.chance(50))


class Twist(NamedTuple):
    # Draws the kinds, given about how many are wanted besides the berry's and the ending.
    kinds: Callable[[ShuffleBag, int], list[str]]
    forms: tuple[str, ...]
    times_of_day: tuple[str, ...] = ("day", "dawn", "dusk", "night")
    leftwards: int = 0  # percent of levels that begin by heading left


BY_NAME = {
    "breeze": Twist(_breeze, (LAND, LAND, STACKS), ("day", "day", "dawn")),
    "forks": Twist(_forks, (LAND, STACKS)),
    "descent": Twist(_descent, (DESCENT,), leftwards=40),
    "switches": Twist(_switches, (CAVE, LAND, STACKS)),
    "tower": Twist(_tower, (TOWER,), leftwards=40),
    "chase": Twist(_chase, (STACKS, LAND, ISLANDS), ("dusk", "night", "dawn"), leftwards=25),
    "flight": Twist(_flight, (ISLANDS,)),
}
