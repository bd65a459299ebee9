"""Endless: generated stages, one after another, for as long as the lives last."""

from __future__ import annotations

from functools import partial

from game.levels.reference import LevelRef, Resolved, resolve
from game.levels.sources import Endless, format_source
from game.scenes import routes
from game.scenes.play.mode import Clear, Command, GameMode
from game.scenes.play.play import PlayScene
from game.scenes.play.results import figure_table
from game.scenes.play.world_scene import prepare_scene
from game.sim.world import World
from game.store.climbs import MOST_LIVES, Climb, Climbs
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Notice, Parts
from game.ui.labels import Text
from game.ui.layout import Column, Grid

CLEAR_POINTS = 500  # times the stage


class EndlessMode(GameMode):
    """One stage of a climb. Each clear gives a life."""

    lives: int
    shows_score = True

    def __init__(
        self, ctx: Context, found: Resolved, source: Endless, climb: Climb | None = None
    ) -> None:
        """Without a `climb`, `found` is stage 1, and a climb that is under way goes on instead."""
        self._source, self._ref, self._climbs = source, LevelRef(source=source), Climbs(ctx.store)
        if climb is None:
            climb = self._climbs.all().get(source, Climb())
            found = resolve(self._ref, climb.stage) if climb.stage > 1 else found
        super().__init__(ctx, found.level)
        self.address = format_source(source)
        self.stage, self.lives, self.banked, self._unbanked, self.assisted = climb
        self.bonus = CLEAR_POINTS * self.stage
        self.total = self.banked + self._unbanked  # the score, as last kept
        self._kept = climb
        self._next: Resolved | None = None
        self._plan = None
        if source.is_winged and source.seed is not None:
            from game.levels import generator  # which only these levels need

            self._plan = generator.endless_plan(source.seed, self.stage)

    def title(self) -> str:
        if not self._plan:
            return self.ctx.say("play.endless", stage=self.stage)
        name = self._plan.title(self.ctx.settings.language)
        return self.ctx.say("endless.title", stage=self.stage, title=name)

    def note_assist(self) -> None:
        self.assisted = True

    def score(self, world: World) -> int:
        """The higher of this attempt's points and an interrupted one's, so none counts twice."""
        return super().score(world) + max(0, self._unbanked - world.score)

    def follow(self, world: World) -> None:
        """A reload gives no warning, so points and deaths are kept as they happen."""
        if world.outcome == "dead":
            self._keep(world, self._after_loss(world))
        elif not world.outcome:
            points = self.score(world) - self.banked
            self._keep(world, Climb(self.stage, self.lives, self.banked, points, self.assisted))

    def may_retry(self, lost: World) -> bool:
        self._keep(lost, self._after_loss(lost))
        self.lives -= 1
        if self.lives:
            self._unbanked = 0
        else:
            self.ctx.push(GameOver(self))
            self.ctx.open(routes.Break())
        return bool(self.lives)

    def suspend(self, world: World) -> None:
        if self.lives:
            self.follow(world)

    def finish(self, clear: Clear) -> None:
        lives, total = min(MOST_LIVES, self.lives + 1), self.score(clear.world)
        self._keep(clear.world, Climb(self.stage + 1, lives, total, 0, self.assisted))

    def onward(self) -> Command:
        """The results ask for this as they open, so the next stage is made while they are read."""
        found = self._next = self._next or resolve(self._ref, self.stage + 1)
        ctx = self.ctx

        def next_stage() -> PlayScene:
            return PlayScene(EndlessMode(ctx, found, self._source, self._kept))

        return Command("results.next", partial(prepare_scene, ctx, next_stage, ctx.go))

    def pause_commands(self) -> list[Command]:
        return [self.share()]

    def share(self) -> Command:
        return Command("endless.share", lambda: self.ctx.open(routes.Share(self._ref)))

    def _after_loss(self, lost: World) -> Climb:
        respawned = lost.respawn() if lost.outcome == "dead" else None
        points = respawned.score if respawned else 0
        return Climb(self.stage, self.lives - 1, self.banked, points, self.assisted)

    def _keep(self, world: World, climb: Climb) -> None:
        self.total = self.score(world)
        if climb != self._kept:
            self._kept = climb
            self._climbs.keep(self._source, climb)
            if self.total > self.ctx.results.endless_score(self.assisted):
                self.ctx.results.add_endless_score(self.total, self.assisted)


class GameOver(Notice):
    name = "game_over"
    width = 210

    def __init__(self, mode: EndlessMode) -> None:
        super().__init__(mode.ctx, mode.ctx.say("endless.over"))
        self._mode = mode

    def body(self) -> Parts:
        say = self.ctx.say
        return [
            Text(str(self._mode.total), align="center", scale=2, shadow=style.INK),
            Text(say("results.assisted"), style.BAD, "center") if self._mode.assisted else None,
            figure_table(self._figures()),
        ]

    def actions(self) -> Parts:
        ctx, mode = self.ctx, self._mode
        new_climb = routes.Play(LevelRef(source=Endless()))
        again = Button(ctx.say("endless.again"), lambda: ctx.open(new_climb), tone=style.PRIMARY)
        return [
            Column(again, Grid(mode.share().button(ctx), mode.exit().button(ctx), stretch=True))
        ]

    def introduction(self) -> str:
        figures = (f"{label} {value}" for _, label, value in self._figures())
        score = f"{self.ctx.say('results.score')} {self._mode.total}"
        return ". ".join((self.heading, score, *figures))

    def report(self) -> dict[str, object]:
        return {"message": self.introduction()}

    def back(self) -> None:
        self._mode.exit().action()

    def _figures(self) -> list[tuple[str, str, str]]:
        say, results = self.ctx.say, self.ctx.results
        figures = [
            ("ui.next", say("endless.stage"), str(self._mode.stage)),
            ("fx.star", say("endless.best"), str(results.endless_score())),
        ]
        if assisted := results.endless_score(assisted=True):
            figures.append(("ui.assist", say("endless.best_assisted"), str(assisted)))
        return figures
