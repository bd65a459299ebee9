"""The newcomer at one level alone, knowing what the campaign has taught before it."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from game.levels.packs.campaign import campaign, campaign_level
from game.levels.reference import LevelRef
from game.levels.solver.moves import cell_of
from game.scenes import routes
from game.scenes.play.teaching.trouble import is_near
from game.sim.run import Run
from game.store.lessons import SKIPPED_INTRO
from game.store.results import Result
from tests.newcomer.helped import HelpedNewcomer

MOVES = {"move": "move", "jump": "jump", "swoop": "swoop", "dive": "dive", "wall_jump": "kick"}
SAME_SPOT, MOST_SPOTS = 3, 5  # cells; and how many are named


class Try(NamedTuple):
    has_cleared: bool
    seconds: float
    deaths: list[tuple[int, int]]  # where the bird last stood before each
    helps: Counter
    ends_at: tuple[int, int]

    def __str__(self):
        ending = "cleared" if self.has_cleared else f"GAVE UP at {self.ends_at}"
        helps = ", ".join(f"{name} ×{count}" for name, count in self.helps.items()) or "none"
        return f"{ending} in {self.seconds:.0f} s with {len(self.deaths)} deaths; help: {helps}"


def try_alone(level, entry, shown, seed, most_seconds):
    """`entry` is its place, or None to come after the campaign. Show me plays `shown`."""
    before = [*takewhile(lambda it: not entry or it.name < entry.name, campaign().path)]
    taught = {hint.lesson for it in before for hint in campaign_level(it.source).hints}
    player = HelpedNewcomer(seed, known=[MOVES[it] for it in taught & MOVES.keys()])
    console = player.console
    console.ctx.lessons.add(SKIPPED_INTRO, *taught)
    for earlier in before[:1]:  # the help ghost comes sooner until a level is cleared
        console.ctx.results.add(earlier, Result(earlier.par))
    console.open(routes.Play(LevelRef(level)))
    console.wait_for("play")
    scene = console.top
    scene.mode.solution = Run(shown)
    has_cleared = player.play(most_seconds, lambda: player.cleared)
    deaths = [death.cell for death in player.deaths]
    return Try(has_cleared, player.seconds, deaths, player.helps, cell_of(scene.world.player))


def worst_spots(cells):
    """The commonest, each with how many are near it."""
    spots = Counter()
    for cell, count in Counter(cells).most_common():
        spots[next((it for it in spots if is_near(it, cell, SAME_SPOT)), cell)] += count
    return spots.most_common(MOST_SPOTS)
