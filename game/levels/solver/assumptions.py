"""What the solver assumes of each kind of cell. It all comes from the pieces' definitions."""

from collections.abc import Callable
from functools import cache

from game.levels.solver.reach import MOTH, SEED, SIDE_SPRING, SPRING, UPDRAFT
from game.physics.grid import ONE_WAY, SOLID
from game.sim.piece import BEAT, Piece
from game.sim.registry import Registry
from game.sim.traits import (
    BREAKS,
    CRUMBLES,
    KEEPS_WALLS,
    LADDER,
    LOCKED,
    SHARP,
    SHEER,
    SHIFTS,
    SOFT,
)

# By `Piece.launches_like`.
TAKEOFFS = {
    "seed": SEED,
    "updraft": UPDRAFT,
    "moth": MOTH,
    "side_spring": SIDE_SPRING,
    "spring": SPRING,
}


class Assumptions:
    """Each field is a set of cell codes."""

    def __init__(self, registry: Registry) -> None:
        def where(test: Callable[[Piece], object]) -> frozenset[int]:
            return frozenset(code for code, piece in registry.by_code.items() if test(piece))

        def having(traits: int) -> frozenset[int]:
            return where(lambda piece: piece.traits & traits)

        self.all = frozenset(registry.by_code)
        self.beat_blocks = where(lambda piece: piece.turned_by == BEAT)
        self.switched = having(SHIFTS) - self.beat_blocks
        self.breakable, self.crumbling = having(BREAKS), having(CRUMBLES)
        # Solid, with a behaviour that might open it in some way that the solver does not know.
        self.doubtful = having(SOLID) - having(KEEPS_WALLS) - self.breakable - self.crumbling
        self.walls = having(SOLID) - having(SHIFTS | CRUMBLES | LOCKED | BREAKS) - self.doubtful
        self.harmful, self.ladders = having(SHARP), having(LADDER)
        self.soft = having(SOFT)
        self.platforms = having(ONE_WAY) - self.ladders - self.soft
        self.floors = having(SOLID | ONE_WAY) | self.beat_blocks
        self.kickable = (having(SOLID) | self.beat_blocks) - having(SHEER)
        self.launching = {
            kind: frozenset(
                code for code, piece in registry.by_code.items() if piece.launches_like == name
            )
            for name, kind in TAKEOFFS.items()
        }
        # A change to any other cell is assumed to last and to matter, so each is tracked.
        self.untracked = having(CRUMBLES | SHIFTS | LOCKED) | where(
            lambda piece: piece.name in ("seed", "gem", "berry", "block")
        )


@cache
def assumptions_for(registry: Registry) -> Assumptions:
    return Assumptions(registry)
