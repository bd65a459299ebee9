"""Whether a bird that has just ended a move can stay alive, and the simple ways that it tries."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from game.levels.rating.moves import TAP, is_near_movers, steering
from game.levels.rating.playing import UNTIL_LANDING, Holds, Move, can_fly, joined, play
from game.levels.solver.moves import is_at_rest
from game.levels.solver.state_keys import switches_key
from game.levels.solver.work import Counted
from game.physics.units import PIXEL, TICKS_PER_SECOND, TILE
from game.sim.buttons import JUMP, WING
from game.sim.states import SLIDING
from game.sim.world import World

REACTION = 4  # ticks for which a bird that has landed goes on as it was
SETTLING = 14  # ticks for which it must then be able to stay alive
AFTER_SWOOP = 24  # ticks for which a bird with unlimited feathers must live after a swoop
# `SurvivalMemory` takes birds to be alike if they agree to within these.
SAME_PLACE, SAME_SPEED, SAME_TICKS = 4 * PIXEL, PIXEL, 8
SAME_AREA = 3 * TILE

SurvivalTest = Callable[[World], Counted[bool]]


def can_go_on(world: World) -> Counted[bool]:
    """Whether a bird that has just ended a move has any simple way to stay alive."""
    if world.outcome:
        return world.outcome == "won"
    return (yield from _first_to_save(world, _ways_on(world))) is not None


class SurvivalMemory:
    """A quicker, rougher `can_go_on`, which would otherwise take two thirds of a rating's ticks.

    Birds that are nearly alike get the same answer. Any other bird first tries the plan that last
    saved one in its area.
    """

    def __init__(self) -> None:
        self._answers: dict[object, bool] = {}
        self._last_plans: dict[object, Holds] = {}

    def can_go_on(self, world: World) -> Counted[bool]:
        if world.outcome:
            return world.outcome == "won"
        player = world.player
        x, y = player.x, player.y
        kind = player.state, player.facing, player.held, player.feathers, player.flap_spent
        is_timed = world.timers or world.cell_timers or world.fronts or is_near_movers(world)
        bird = (
            kind,
            x // SAME_PLACE,
            y // SAME_PLACE,
            player.dx // SAME_SPEED,
            player.dy // SAME_SPEED,
            world.tick // SAME_TICKS if is_timed else None,
            switches_key(world),
            world.terrain.columns[x // TILE],
        )
        if bird not in self._answers:
            area = kind, x // SAME_AREA, y // SAME_AREA
            last = [self._last_plans[area]] if area in self._last_plans else []
            plan = yield from _first_to_save(world, chain(last, _ways_on(world)))
            self._answers[bird] = plan is not None
            if plan and not is_at_rest(world):  # at rest, the usual first plan is the cheapest
                self._last_plans[area] = plan
        return self._answers[bird]


def _first_to_save(world: World, plans: Iterable[Holds]) -> Counted[Holds | None]:
    for plan in plans:
        played = yield from play(world, Move(joined(plan), to_wall=True))
        end = played.world
        if end.outcome == "won":
            return plan
        if end.outcome or played.hurt:
            continue
        if end.player.state is SLIDING:
            if end.player.y < world.player.y or (yield from fall(end)).outcome != "dead":
                return plan
        elif is_at_rest(end) or played.arrived or len(played.inputs) > SETTLING + REACTION:
            return plan
    return None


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
        for family in air_plans(world):
            yield from family


def air_plans(world: World) -> Iterator[list[Holds]]:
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
