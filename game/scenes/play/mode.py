"""What differs between the ways to play a level. PlayScene uses only this base class."""

from collections.abc import Generator
from functools import cached_property
from typing import NamedTuple

from game.levels.medals import MedalTicks, medal_for, next_medal_ticks
from game.levels.reference import LevelRef
from game.levels.runs.racers import new_race_id
from game.look.look import Look
from game.scenes import routes
from game.scenes.play.medal_ghosts import OWN_BEST, MedalGhosts
from game.scenes.play.opponent import Opponent
from game.scenes.play.race import Race
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.run import Run, compiled_for
from game.sim.world import World
from game.store.progress import GemGoal
from game.store.results import Result
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.extras import with_extras
from game.ui.widget import Action


class Clear(NamedTuple):
    run: Run
    world: World  # at the flag
    deaths: int  # since the player last chose to start again
    best_before: Result | None
    verdict: str = ""  # the key of the words that say who won, if a character raced the bird

    def result(self) -> Result:
        return Result.of(self.run, self.world)


class Command(NamedTuple):
    """A button that a mode offers."""

    key: str  # of its label
    action: Action

    def button(self, ctx: Context) -> Button:
        return Button(ctx.say(self.key), self.action)


class GameMode:
    """This base class plays one level and stores nothing."""

    address: str | None = None  # see Scene.address
    look: Look | None = None  # see Scene.look
    lives: int | None = None  # None for as many as it takes
    shows_score = False  # in the HUD and the results
    by_link = False  # whether the player arrived by one
    # Without lessons, the level's hints are only words, which a maker can always see.
    gives_lessons = True
    teaches_again = False  # whether it gives even those that the player has done
    banked = 0  # score brought from earlier levels
    bonus = 0  # score for reaching the flag

    def __init__(self, ctx: Context, level: Level) -> None:
        self.ctx, self.level = ctx, level
        self.compiled = CompiledLevel(level)
        self.race = Race(ctx, self.compiled)
        self.medal_ticks: MedalTicks = {}
        self.solution: Run | None = None  # for "Show me"; the solver finds one if need be
        self.opponent: Opponent | None = None

    @cached_property
    def lessons_done(self) -> set[str]:
        """Storage is read once for each level. The set then gains each lesson as it is done."""
        return self.ctx.lessons.recall()

    @cached_property
    def _medal_ghosts(self) -> MedalGhosts | None:
        return self.find_medal_ghosts()

    @property
    def medal_ghosts(self) -> MedalGhosts | None:
        """Those on offer. A race with friends has none."""
        return None if self.race.rivals else self._medal_ghosts

    def find_medal_ghosts(self) -> MedalGhosts | None:
        """Called once, when a menu first needs them, so that the level's start never does."""
        return None

    def title(self) -> str:
        return self.level.title or self.ctx.say("play.untitled")

    def byline(self) -> str:
        """A line under the title, for a player who arrives by link."""
        return self.ctx.say("play.by", author=self.level.author) if self.level.author else ""

    def new_world(self) -> World:
        return World(self.compiled)

    def score(self, world: World) -> int:
        return self.banked + world.score + (self.bonus if world.outcome == "won" else 0)

    def best(self) -> Result | None:
        """The player's best result, as storage has it now."""
        return None

    def medal(self, ticks: int) -> tuple[str, int | None] | None:
        """The medal for a time, and the time for the next better one. None without medals."""
        limits = self.medal_ticks
        return (medal_for(limits, ticks), next_medal_ticks(limits, ticks)) if limits else None

    def gem_goal(self) -> GemGoal | None:
        """What this level's gems count towards, if anything."""
        return None

    def demonstration(self) -> Run | None:
        """A run that "Show me" prefers to `solution`."""
        return None

    def recall_solution(self) -> Generator[None, None, None]:
        """Set `solution`, if that takes no search."""
        yield

    def shared_level(self) -> LevelRef:
        """The reference to this level that a shared link holds."""
        return LevelRef(self.level)

    # What happens in play

    def arrive(self, by_link: bool) -> None:
        """The level has been opened, and is about to be shown."""
        self.by_link = by_link

    def match_leader(self) -> None:
        """Play under the revision of the rules that the leading rival used, to be fair."""
        if self.race.rivals:
            self.compiled = compiled_for(self.compiled, self.race.rivals[0].claim.run)

    def choose_opponent(self, rank: str) -> None:
        """A rank that has no run, such as "", leaves the player without one."""
        if rank == OWN_BEST:
            run = best.run() if (best := self.best()) else None
        else:
            run = self.medal_ghosts.runs.get(rank) if rank and self.medal_ghosts else None
        if not (self.opponent and (self.opponent.rank, self.opponent.run) == (rank, run)):
            self.opponent = Opponent(self.ctx, self.compiled, rank, run) if run else None

    def note_assist(self) -> None:
        """An attempt has begun to use an assist."""

    def follow(self, world: World) -> None:
        """Called after each tick in which something happened."""

    def may_retry(self, lost: World) -> bool:
        """Called on each death or restart. If False, it has moved on to another scene."""
        return True

    def suspend(self, world: World) -> None:
        """Play has stopped, and may never go on."""

    def finish(self, clear: Clear) -> None:
        """Called at the flag, so that a tab closed during the celebration loses nothing."""

    def celebrate(self, clear: Clear, show_results: Action) -> None:
        """Called when the celebration at the goal is over. It may show something else first."""
        show_results()

    # Menus

    def onward(self) -> Command | None:
        """What follows a clear."""
        return None

    def skip(self) -> Command | None:
        """The way past the level, for a player who is stuck."""
        return None

    def pause_commands(self) -> list[Command]:
        return []

    def results_commands(self) -> list[Command]:
        return []

    def guest_commands(self) -> list[Command]:
        """More for the results, if the level came from someone else."""
        return []

    def share_result(self) -> Command:
        """Shares the player's best run: with the rest of its race, if anyone else is in it."""
        if not self.race.rivals:
            return self.challenge()
        return Command("race.reply", lambda: self._share(self.race.id, is_reply=True))

    def challenge(self) -> Command:
        """Starts a new race, with the player's best run alone."""
        key = "race.new" if self.race.rivals else "results.challenge"
        return Command(key, lambda: self._share(new_race_id(), is_reply=False))

    def _share(self, race_id: int, is_reply: bool) -> None:
        def post() -> None:
            from game.scenes.play.reply import Request, open_post  # one of the extras

            open_post(Request(self, race_id, is_reply))

        with_extras(self.ctx, post)

    def exit(self) -> Command:
        return Command("app.to_title", lambda: self.ctx.open(routes.Title()))
