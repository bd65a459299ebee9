"""Every kind of section by name, and what was measured of each variant."""

from functools import cache
from typing import NamedTuple

from game.levels.generator.winged import choices, crossings, endings, slopes
from game.levels.generator.winged.measured import MEASURED
from game.levels.generator.winged.sketch import Draw, Sketch
from game.levels.rng import Rng

# A kind's name seeds its random choices and keys its measurements, so no name may change.
KINDS: dict[str, Draw] = {
    "leaps": crossings.leaps,
    "pillars": crossings.pillars,
    "brambles": crossings.brambles,
    "crumbles": crossings.crumbles,
    "boughs": crossings.boughs,
    "springs": crossings.springs,
    "rinks": crossings.rinks,
    "belts": crossings.belts,
    "thorn_roof": crossings.thorn_roof,
    "fangs": crossings.fangs,
    "hillocks": crossings.hillocks,
    "burrs": crossings.burrs,
    "prowlers": crossings.prowlers,
    "seeds": crossings.seeds,
    "thermals": crossings.thermals,
    "perches": crossings.perches,
    "gusts": crossings.gusts,
    "cliffs": slopes.cliffs,
    "spring_cliff": slopes.spring_cliff,
    "thermal_cliff": slopes.thermal_cliff,
    "terraces": slopes.terraces,
    "plunge": slopes.plunge,
    "shelves": slopes.shelves,
    "spring_shaft": slopes.spring_shaft,
    "flue": slopes.flue,
    "chimney": slopes.chimney,
    "brick_well": slopes.brick_well,
    "slalom": slopes.slalom,
    "crumbling_well": slopes.crumbling_well,
    "tunnel_fork": choices.tunnel_fork,
    "valley_fork": choices.valley_fork,
    "door_fork": choices.door_fork,
    "gate_dash": choices.gate_dash,
    "switch_bridges": choices.switch_bridges,
    "loft_switch": choices.loft_switch,
    "cellar_switch": choices.cellar_switch,
    "relay": choices.relay,
    "low_berry": choices.low_berry,
    "high_berry": choices.high_berry,
    "buried_berry": choices.buried_berry,
    "plain_flag": endings.plain_flag,
    "last_leap": endings.last_leap,
    "summit": endings.summit,
    "high_nest": endings.high_nest,
    "burrow": endings.burrow,
    "flag_in_the_air": endings.flag_in_the_air,
    "far_key": endings.far_key,
}


class Section(NamedTuple):
    """One variant: a kind of section at one grade, with its measurements."""

    kind: str
    grade: int
    deaths: int = 0  # rated, in hundredths
    ticks: int = 0  # of its quickest known run
    rise: int = 0  # rows from its start up to its end
    swoops: bool = False  # whether its route has a swoop
    route: str = ""  # a safe way through, as an input script, for a bird that comes running
    gems: tuple[int, ...] = ()  # x and y in turn, along that route

    def sketch(self) -> Sketch:
        sketch = Sketch(self.grade, Rng(self.grade, *self.kind.encode()))
        KINDS[self.kind](sketch)
        return sketch


@cache
def variants(kind: str) -> tuple[Section, ...]:
    return tuple(Section(kind, *row) for row in MEASURED[kind])
