"""One try at a move with a player's errors, and what a player can still do to save it."""

from game.levels.rating.noise import Errors, mistimed
from game.levels.rating.playing import Holds, Move, Played, joined, play, split
from game.levels.rating.survival import SurvivalTest, air_plans
from game.levels.solver.work import Counted
from game.sim.world import World

CORRECTION_DELAY = 15  # ticks after take-off


class Attempts:
    """Tries at one move from one world. The move's first hold is what was held already."""

    def __init__(self, start: World, move: Move, can_go_on: SurvivalTest) -> None:
        self._start, self._move, self._can_go_on = start, move, can_go_on
        self._ends: dict[Holds, tuple[Played, bool]] = {}
        self._corrections: dict[tuple[Holds, Holds], Holds | None] = {}

    def blind(self, errors: Errors) -> Counted[tuple[Played, bool]]:
        """Try with no correction. Gives what happened, and whether the bird can live on."""
        holds = mistimed(self._move.holds, errors)
        if holds not in self._ends:
            played = yield from play(self._start, self._move._replace(holds=holds))
            self._ends[holds] = played, (yield from self._can_go_on(played.world))
        return self._ends[holds]

    def corrected(self, errors: Errors) -> Counted[tuple[Played, bool]]:
        """If the flight can be seen to be going wrong, it gets a new plan, with new errors."""
        played, lives = yield from self.blind(errors)
        seen_at = played.take_off + CORRECTION_DELAY
        if (lives and not played.hurt) or played.take_off < 0 or len(played.inputs) <= seen_at:
            return played, lives
        so_far = split(mistimed(self._move.holds, errors), seen_at)[0]
        meant = self._rest_as_meant(so_far, errors, seen_at)
        if (so_far, meant) not in self._corrections:
            seen = yield from play(self._start, Move(so_far))
            self._corrections[so_far, meant] = yield from self._correction(seen.world, meant)
        if not (plan := self._corrections[so_far, meant]):
            return played, lives
        holds = joined((*so_far, *mistimed(plan, errors[::-1])))
        played = yield from play(self._start, self._move._replace(holds=holds))
        return played, (yield from self._can_go_on(played.world))

    def _rest_as_meant(self, so_far: Holds, errors: Errors, seen_at: int) -> Holds:
        """What is left of the move, if it has no more errors."""
        first_is_kept = so_far[0][0] == self._move.holds[0][0]
        made = len(so_far) - first_is_kept
        return split(mistimed(self._move.holds, errors[:made] + (0,) * len(errors)), seen_at)[1]

    def _correction(self, world: World, meant: Holds) -> Counted[Holds | None]:
        """A plan that saves the flight. None if `meant` works as it is, or if nothing does.

        Of several timings that work, it takes the middle one, which leaves most room for error.
        """
        if not meant or (yield from self._works(world, meant)):
            return None
        (buttons, ticks), *rest = meant
        retimed = [((buttons, max(0, ticks + by)), *rest) for by in (-9, -6, -3, 3, 6, 9) if rest]
        for family in (retimed, *air_plans(world)):
            working = []
            for plan in family:
                if (yield from self._works(world, plan)):
                    working.append(plan)
                elif working:
                    break
            if working:
                return working[len(working) // 2]
        return None

    def _works(self, world: World, plan: Holds) -> Counted[bool]:
        played = yield from play(world, self._move._replace(holds=joined(plan)))
        return not played.hurt and (yield from self._can_go_on(played.world))
