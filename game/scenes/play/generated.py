"""The daily level and endless mode. Import this only once the extras have arrived."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from game.levels.generator import Proven, daily_settings, endless_settings, generating
from game.scenes.play.mode import Clear, GameMode
from game.scenes.play.play import Play
from game.scenes.play.sharing import share_place
from game.sim.run import Run
from game.sim.world import World
from game.store.records import ENDLESS, Record
from game.ui.dialogs import Dialog, Waiting
from game.ui.items import Button, Item
from game.ui.job import BACKGROUND, Job

if TYPE_CHECKING:
    from game.app import App

FIRST_LIVES, MOST_LIVES = 5, 9
CLEAR_POINTS = 500  # times the stage
FRESH_SEEDS = 1_000_000  # short enough to read out


def play_daily(app: App, day: str = "", rival: Run | None = None) -> None:
    day = day or time.strftime("%Y-%m-%d", time.gmtime())
    job = Job(generating(*daily_settings(day)))
    app.push(
        Waiting(app, "play.making", job, lambda made: app.go(Play(Daily(app, made, day, rival))))
    )


def play_endless(app: App, seed: int | None = None) -> None:
    seed = time.time_ns() // 1_000_000 % FRESH_SEEDS if seed is None else seed
    job = Job(generating(*endless_settings(seed, 1)))
    app.push(Waiting(app, "play.making", job, lambda made: app.go(Play(Endless(app, made, seed)))))


class Daily(GameMode):
    def __init__(self, app: App, made: Proven, day: str, rival: Run | None) -> None:
        super().__init__(app, made.level, rival)
        self._day = day
        self.source, self.record_name = f"daily={day}", f"daily-{day}"
        self.solution = Run(made.inputs)

    def title(self) -> str:
        return self.app.say("play.daily", day=self._day)


class Endless(GameMode):
    """One stage. Each clear gives a life, and the next stage is made while this one is played."""

    lives: int

    def __init__(self, app: App, made: Proven, seed: int, last: Endless | None = None) -> None:
        super().__init__(app, made.level)
        self.solution = Run(made.inputs)
        self.record_name = ""  # only the whole climb is kept, as a score
        self._seed = seed
        self._stage: int = last._stage + 1 if last else 1
        self._assisted: bool = last._assisted if last else False
        self.lives = min(MOST_LIVES, last.lives + 1) if last else FIRST_LIVES
        self._earned = 0
        self.banked = last.banked + last._earned if last else 0
        self.next = Job(generating(*endless_settings(seed, self._stage + 1)))

    def title(self) -> str:
        return self.app.say("play.endless", stage=self._stage)

    def prepare(self) -> None:
        self.next.work(BACKGROUND)

    def may_retry(self, lost: World) -> bool:
        self.lives -= 1
        if not self.lives:
            self._keep(self.banked + lost.score)
            self.app.push(_Over(self.app, self._seed, self._stage, self.banked + lost.score))
        return bool(self.lives)

    def finish(self, clear: Clear) -> None:
        self._earned = clear.world.score + CLEAR_POINTS * self._stage
        self._assisted |= clear.run.assisted
        self._keep(self.banked + self._earned)

    def _keep(self, score: int) -> None:
        self._assisted |= self.app.settings.assisted
        name = f"{ENDLESS}-assisted" if self._assisted else ENDLESS
        self.app.records.add(name, Record(assisted=self._assisted, score=score))

    def onward_items(self) -> list[Item]:
        return [Button("results.next", self._go_on)]

    def side_items(self) -> list[Item]:
        return [Button("endless.share", lambda: share_place(self.app, f"endless={self._seed}"))]

    def _go_on(self) -> None:
        def play(made: Proven) -> None:
            self.app.go(Play(Endless(self.app, made, self._seed, self)))

        if self.next.done:
            play(self.next.result)
        else:
            self.app.push(Waiting(self.app, "play.making", self.next, play))


class _Over(Dialog):
    name = "game_over"

    def __init__(self, app: App, seed: int, stage: int, score: int) -> None:
        best, assisted = (app.records.best(name) for name in (ENDLESS, f"{ENDLESS}-assisted"))
        message = app.say(
            "endless.summary", stage=stage, score=score, best=best.score if best else 0
        )
        if assisted:
            message += "\n" + app.say("endless.best_assisted", best=assisted.score)
        items = [
            Button("endless.again", lambda: play_endless(app)),
            Button("endless.share", lambda: share_place(app, f"endless={seed}")),
            Button("app.to_title", app.go_to_title),
        ]
        super().__init__(app, "endless.over", items, message)

    def back(self) -> None:
        self.app.go_to_title()
