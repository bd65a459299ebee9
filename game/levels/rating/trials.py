"""One try at a move with a player's errors, and what a player can still do to save it."""

from collections.abc import Iterator

from game.levels.rating.moves import TAP, steering
from game.levels.rating.noise import Errors, mistimed
from game.levels.rating.playing import (
    UNTIL_LANDING,
    Holds,
    Move,
    Played,
    can_fly,
    joined,
    play,
    split,
)
from game.levels.solver.moves import is_at_rest
from game.levels.solver.work import Counted
from game.physics.units import TICKS_PER_SECOND
from game.sim.buttons import JUMP, WING
from game.sim.states import SLIDING
from game.sim.world import World

CORRECTION_DELAY = 15  # ticks after take-off
REACTION = 4  # ticks for which a bird that has landed goes on as it was
SETTLING = 14  # ticks for which it must then be able to stay alive
AFTER_SWOOP = 24  # ticks for which a bird with unlimited feathers must live after a swoop


class Attempts:
    """Tries at one move from one world. The move's first hold is what was held already."""

    def __init__(self, start: World, move: Move) -> None:
        self._start, self._move = start, move
        self._ends: dict[Holds, tuple[Played, bool]] = {}
        self._corrections: dict[tuple[Holds, Holds], Holds | None] = {}

    def blind(self, errors: Errors) -> Counted[tuple[Played, bool]]:
        """Try with no correction. Gives what happened, and whether the bird can live on."""
        holds = mistimed(self._move.holds, errors)
        if holds not in self._ends:
            played = yield from play(self._start, self._move._replace(holds=holds))
            self._ends[holds] = played, (yield from can_go_on(played.world))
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
        return played, (yield from can_go_on(played.world))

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
        for family in (retimed, *_air_plans(world)):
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
        return not played.hurt and (yield from can_go_on(played.world))


def can_go_on(world: World) -> Counted[bool]:
    """Whether a bird that has just ended a move has any simple way to stay alive."""
    if world.outcome:
        return world.outcome == "won"
    for plan in _ways_on(world):
        played = yield from play(world, Move(joined(plan), to_wall=True))
        end = played.world
        if end.outcome == "won":
            return True
        if end.outcome or played.hurt:
            continue
        if end.player.state is SLIDING:
            if end.player.y < world.player.y or (yield from fall(end)).outcome != "dead":
                return True
        elif is_at_rest(end) or played.arrived or len(played.inputs) > SETTLING + REACTION:
            return True
    return False


def fall(world: World) -> Counted[World]:
    """Where a bird ends up with no buttons."""
    return (yield from play(world, Move(((0, UNTIL_LANDING),)))).world


def urgency(world: World) -> Counted[int]:
    """How soon a bird in the air would die if it went on as it is: a second, less its ticks left.

    It is 0 for a bird that would outlive the second.
    """
    played = yield from play(world, Move(((world.player.held & ~WING, TICKS_PER_SECOND),)))
    return TICKS_PER_SECOND - len(played.inputs) if played.world.outcome == "dead" else 0


def _ways_on(world: World) -> Iterator[Holds]:
    player = world.player
    on, back = steering(world, player.facing), steering(world, -player.facing)
    if is_at_rest(world):
        react = player.held, REACTION
        yield react, (0, SETTLING)
        yield react, (back, TAP), (0, SETTLING - TAP)
        for way in (on, 0, back):
            yield (player.held & ~JUMP, REACTION), (way | JUMP, UNTIL_LANDING)
        yield react, (0, UNTIL_LANDING)
        yield react, (on, UNTIL_LANDING)
    elif player.state is SLIDING:
        for way in (back, on):
            yield (player.held & ~JUMP, REACTION), (way | JUMP, UNTIL_LANDING)
        yield ((0, UNTIL_LANDING),)
    if not is_at_rest(world):
        for family in _air_plans(world):
            yield from family


def _air_plans(world: World) -> Iterator[list[Holds]]:
    """Families of plans for the rest of a flight. Those in one family differ only in timing."""
    player = world.player
    jump = player.held & JUMP
    on, back = steering(world, player.facing), steering(world, -player.facing)
    last = AFTER_SWOOP if can_fly(world) else UNTIL_LANDING
    if not can_fly(world):
        yield [((on | jump, UNTIL_LANDING),)]
    for way in (on, back):
        if player.feathers:
            more = 0 if can_fly(world) else player.feathers - 1
            for dive, gap in ((TAP, 26), (2 * TAP, 34)):
                swoops = ((way | WING, dive), (way, gap)) * more + ((way | WING, dive),)
                yield [
                    ((way | jump, wait), *swoops, (way, last))
                    for wait in (2, 8, 14, 20, 28, 38, 48)
                ]
        if player.has_flap and not player.flap_spent:
            yield [((way, wait), (way | JUMP, UNTIL_LANDING)) for wait in (2, 10, 18, 26)]
        if way == on:
            yield [((on | jump, wait), (0, UNTIL_LANDING)) for wait in (0, 5, 10, 15, 20, 28, 36)]
            yield [((back, wait), (0, UNTIL_LANDING)) for wait in (8, 16, 28, UNTIL_LANDING)]
        if way == on and player.feathers and not can_fly(world):
            swoop = (on | jump, 8), (on | WING, TAP)
            yield [(*swoop, (on, wait), (0, UNTIL_LANDING)) for wait in (6, 12, 18, 24, 32, 40)]
