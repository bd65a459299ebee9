"""A move that has been made, linked to those before it."""

from __future__ import annotations

from game.levels.rating.guide import Guide, GuidePosition
from game.levels.rating.playing import Move, Played, joined, play, split
from game.levels.rating.survival import SurvivalTest
from game.levels.rating.trials import Attempts
from game.levels.solver.work import Counted
from game.sim.world import World

# How a try ends. After a miss it has to be made again, and a hurt costs an eggshell.
PASSED, MISSED, HURT, DIED = range(4)

CHANGE_COST = 6  # ticks of delay that a player would accept to save a change of buttons
MOST_GAIN = 150  # the most progress that counts in a move's favour
LEAD_IN = 12  # ticks: the earliest that a move's first change can come
LATE_LANDING = 40  # ticks that a last hold can go on for


class Step:
    """A move of the route, with where it leads."""

    def __init__(
        self, before: Step | None, move: Move, played: Played, position: GuidePosition
    ) -> None:
        self.before, self.move, self.played, self.position = before, move, played, position
        self.world, self.progress = played.world, position.progress
        self.risk: int | None = None if before else 0  # of the route up to here, once known
        self.least_risk = 0  # a lower bound on `risk`
        self.effort: int = before.effort + CHANGE_COST * len(move.holds) if before else 0
        self.tries = 0
        self.clear: dict[int, int] = {}  # ticks of free running to each side

    def then(self, move: Move, guide: Guide) -> Counted[Step]:
        """The step that a move makes from here, keeping only as much of the move as it used."""
        played = yield from play(self.world, move)
        used, position = split(move.holds, len(played.inputs))[0], self.position
        if played.arrived or played.world.outcome:
            used = joined((*used, (used[-1][0], LATE_LANDING)))
        if played.world.outcome != "dead":
            position = guide.position(played.world, position, played.events)
        return Step(self, move._replace(holds=used), played, position)

    def history(self) -> list[Step]:
        """Every step up to this one. The first is the starting point, and has no move."""
        steps = [self]
        while before := steps[-1].before:
            steps.append(before)
        return steps[::-1]

    def attempts(self, can_go_on: SurvivalTest) -> Counted[Attempts]:
        """Set up tries at this step. They start just before it, so that a press can be early."""
        assert self.before
        before, start, early = self.before, self.before.world, 0
        if before.before and not before.played.arrived:
            early = min(LEAD_IN, before.move.holds[-1][1])
            lead = split(before.move.holds, len(before.played.inputs) - early)[0]
            start = (yield from play(before.before.world, Move(lead))).world
        held, (first, *rest) = before.world.player.held, self.move.holds
        lead_in = ((held, early + first[1]),) if first[0] == held else ((held, early), first)
        return Attempts(start, self.move._replace(holds=(*lead_in, *rest)), can_go_on)

    def judge(self, played: Played, lives: bool, guide: Guide) -> tuple[int, int]:
        """How a try at this step ended, and with what progress."""
        assert self.before
        if not lives:
            return DIED, 0
        progress = guide.position(played.world, self.before.position, played.events).progress
        if played.hurt:
            return HURT, progress
        gain = min(self.progress - self.before.progress, MOST_GAIN)
        if progress >= self.before.progress + min(gain // 3, gain - MOST_GAIN // 5):
            return PASSED, progress
        shortfall = min(self.progress - progress, MOST_GAIN)
        delay = shortfall + len(played.inputs) - len(self.played.inputs)
        return DIED if _is_caught(played.world, delay) else MISSED, progress


def _is_caught(world: World, ticks: int) -> bool:
    """Whether a storm or flood would arrive in that time."""
    return any(
        front != chaser.origin and chaser.has_caught(front + chaser.speed * ticks, world.player)
        for chaser, front in zip(world.compiled.chasers, world.fronts, strict=True)
    )
