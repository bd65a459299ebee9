"""The chance of getting through each move, and what those chances add up to."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from game.levels.rating.effort import Effort
from game.levels.rating.guide import Guide
from game.levels.rating.noise import SPREAD, draw_errors
from game.levels.rating.steps import DIED, HURT, MISSED, Step
from game.levels.rating.survival import SurvivalTest, fall
from game.levels.rng import Rng
from game.levels.solver.moves import cell_of
from game.levels.solver.work import Counted
from game.physics.grid import Cell
from game.sim.world import World

CERTAIN = 1_000_000  # chances and expected numbers are in millionths
LEAST_CHANCE = CERTAIN // 1000  # of passing a section, so that none rates above 999 deaths
# A move that never fails in a few trials with errors this wide is safe, and needs no more.
SCREENING_SPREAD = SPREAD + 2
RETRY_TICKS = 30  # to get ready again, after a miss or a death
HOT_SPOT_TILES = 3  # deaths this near each other are one spot
LEAST_HOT_SPOT = CERTAIN // 50


class HotSpot(NamedTuple):
    column: int  # from 0
    row: int
    deaths: float


class SectionOdds(NamedTuple):
    """The odds of the part of a level between two checkpoints."""

    start: Cell  # the level's start, or a checkpoint
    chance: float  # of getting through in one try
    deaths: float


class Tally(NamedTuple):
    """How the trials of one move ended."""

    step: Step
    start: Cell  # where a death in it leads back to
    passes: int
    misses: list[int]  # the progress of each trial in which the bird fell short and lived
    deaths: list[Cell]
    hits: list[Cell]  # where the bird lost an eggshell


def measure(
    guide: Guide, step: Step, rng: Rng, effort: Effort, can_go_on: SurvivalTest
) -> Counted[Tally]:
    attempts = yield from step.attempts(can_go_on)
    for count, spread in ((effort.screenings, SCREENING_SPREAD), (effort.trials, SPREAD)):
        passes, misses, deaths, hits, saved = 0, [], [], [], 0
        for errors in draw_errors(rng, count, spread):
            trial = attempts.corrected if spread == SPREAD else attempts.blind
            played, lives = yield from trial(errors)
            ending, progress = step.judge(played, lives, guide)
            if ending == DIED:
                saved += played.world.checkpoint == step.world.checkpoint
                deaths.append(_place(played.world if lives else (yield from fall(played.world))))
            elif ending == HURT and not step.played.hurt:
                hits.append(_place(played.world))
            elif ending == MISSED:
                misses.append(progress)
            else:
                passes += 1
        if not (deaths or hits) and len(misses) < count // 4:
            break
    # A move may light a checkpoint before the place where it kills.
    world = step.world if 2 * saved > len(deaths) else (step.before or step).world
    start = world.checkpoint or world.compiled.start
    # The move is known to work when it is made without errors, so it has at least one pass.
    return Tally(step, start, max(1, passes), misses, deaths, hits)


def _place(world: World) -> Cell:
    column, row = cell_of(world.player)
    return column, min(row, world.terrain.height - 1)


def sections_of(tallies: list[Tally]) -> tuple[tuple[SectionOdds, ...], tuple[HotSpot, ...], int]:
    """The odds of each section, the hot spots, and the ticks that the level is expected to take."""
    sections, ticks = [], 0
    deaths_at: Counter[Cell] = Counter()
    for start, group in groupby(tallies, lambda tally: tally.start):
        chance, spent, losses = _one_try(list(group))
        chance = max(chance, LEAST_CHANCE)
        deaths = CERTAIN * CERTAIN // chance - CERTAIN
        sections.append(SectionOdds(start, round(chance / CERTAIN, 3), round(deaths / CERTAIN, 2)))
        ticks += spent // chance + RETRY_TICKS * deaths // CERTAIN
        for cell, loss in losses.items():
            deaths_at[cell] += deaths * loss // max(1, losses.total())
    return tuple(sections), _hot_spots(deaths_at), ticks


def _one_try(tallies: list[Tally]) -> tuple[int, int, Counter[Cell]]:
    """One try at a section: its chance of success, its expected ticks, and where it may fail."""
    alive, shelled, spent = CERTAIN, CERTAIN, 0  # shelled: alive, and with no shell lost
    losses: Counter[Cell] = Counter()
    made: list[tuple[int, int, int]] = []  # each move's progress, chance and ticks
    for step, _, passes, misses, deaths, hits in tallies:
        assert step.before
        if not step.before.world.player.shell:
            shelled = alive
        # A miss means making this move again, and any others that it fell back past.
        ends = (passes + len(deaths) + len(hits)) * CERTAIN
        ticks = len(step.played.inputs) * (passes + len(misses) + len(deaths) + len(hits))
        for progress in misses:
            back = CERTAIN
            for earlier, chance, length in made:
                if progress < earlier <= step.before.progress:
                    back, ticks = back * chance // CERTAIN, ticks + length
            ends, ticks = ends + CERTAIN - back, ticks + RETRY_TICKS
        chance, hit = (count * CERTAIN * CERTAIN // ends for count in (passes, len(hits)))
        made.append((step.progress, chance, len(step.played.inputs)))
        spent += alive * ticks * CERTAIN // ends
        after = (alive * chance + shelled * hit) // CERTAIN
        places = deaths + hits or [_place(step.world)]
        for cell in places:
            losses[cell] += (alive - after) // len(places)
        alive, shelled = after, shelled * chance // CERTAIN
    return alive, spent, losses


def _hot_spots(deaths_at: Counter[Cell]) -> tuple[HotSpot, ...]:
    spots: Counter[Cell] = Counter()
    for (column, row), deaths in deaths_at.most_common():
        near = (it for it in spots if max(abs(it[0] - column), abs(it[1] - row)) <= HOT_SPOT_TILES)
        spots[next(near, (column, row))] += deaths
    return tuple(
        HotSpot(*cell, round(deaths / CERTAIN, 2))
        for cell, deaths in spots.most_common()
        if deaths >= LEAST_HOT_SPOT
    )
