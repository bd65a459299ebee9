"""All the teaching in one level, as the play scene sees it. It shows a lesson or a ghost."""

from collections.abc import Callable

from game.scenes.play.teaching.coach import Coach
from game.scenes.play.teaching.help_ghost import HelpGhost
from game.scenes.play.teaching.helper import Helper
from game.scenes.play.teaching.lessons import KINDS
from game.scenes.play.teaching.prompt import Prompt
from game.scenes.play.teaching.prompt_picture import (
    PromptPicture,
    as_played,
    is_blinked_off,
    lit_controls,
    undimmed_controls,
    words_of,
)
from game.ui import style
from game.ui.context import Context
from game.view.bird import Ghost as Pose
from game.view.draw import Box, DrawList, Layer
from game.view.presenter import WorldPresenter

WAITING_SHADE = 50  # the opacity that shows that time stands still on purpose


class Teacher:
    def __init__(
        self, ctx: Context, presenter: WorldPresenter, gives_lessons: bool, known: set[str]
    ) -> None:
        self._ctx, self._presenter = ctx, presenter
        self._coach = Coach(presenter.world, ctx.lessons, gives_lessons, known)
        self._helper = Helper(
            ctx, presenter.world, prepares=gives_lessons and not self._coach.teaches_walking
        )
        self._picture = PromptPicture(ctx)
        self.coached = tuple(KINDS) if gives_lessons else ()  # the hints that become lessons
        self._announced: tuple[str, str] | None = None
        self._touch_looks: object = None  # all that decides which touch buttons stand out
        self.allow(0)  # so that the first picture has its lesson

    @property
    def waits(self) -> bool:
        """Whether time is standing still."""
        return bool(self._prompt and self._prompt.waits)

    @property
    def offers(self) -> bool:
        return self._helper.offers

    # In play

    def begin(self) -> None:
        """An attempt starts, or goes on from a checkpoint."""
        self._helper.begin(self._presenter.world)
        self._coach.begin(self._presenter.world)

    def allow(self, buttons: int) -> int | None:
        """The buttons for the coming tick, or None if time waits."""
        return self._coach.allow(self._presenter.world, buttons)

    def observe(self) -> None:
        """After a tick."""
        self._helper.observe(self._presenter.world)
        if self._coach.observe(self._presenter.world):
            self._ctx.host.audio.play_sound("ahead")

    def update(self, ticks: int, is_seen: bool) -> None:
        """Once a frame."""
        ctx, prompt = self._ctx, self._prompt if is_seen else None
        self._helper.update(self._presenter.world, ticks)
        looks = prompt and (prompt, ctx.settings.one_button, is_blinked_off(ctx))
        if looks != self._touch_looks:
            self._touch_looks, asks = looks, as_played(ctx, prompt.asks) if prompt else []
            undimmed = undimmed_controls(ctx, prompt) if prompt else frozenset()
            ctx.controls.touch.ask(undimmed, lit_controls(ctx, asks))
        if prompt and prompt[:2] != self._announced:
            self._announced = prompt.lesson, prompt.step
            ctx.announce(*self.words())

    def hide(self) -> None:
        """The scene is no longer on top, so no touch button may stand out."""
        self._touch_looks = None
        self._ctx.controls.touch.ask()

    # What it shows

    def poses(self) -> list[Pose]:
        return [self._ghost.pose()] if self._ghost else []

    def shade(self, world: Layer) -> None:
        if self.waits:
            world.picture.alpha(WAITING_SHADE)
            world.picture.rect(0, 0, *world.size, style.INK)
            world.picture.alpha()

    def draw(self, picture: DrawList, room: Box, bird: Callable[[], Box]) -> None:
        if self._prompt:
            self._picture.draw(picture, self._prompt, room, bird())
        elif self._ghost:
            self._ghost.draw(picture, self._presenter, room, bird())

    def boxes(self) -> list[Box]:
        return [self._picture.box] if self._prompt and self._picture.box else []

    def words(self) -> list[str]:
        return [": ".join(words_of(self._ctx, self._prompt))] if self._prompt else []

    def asks(self) -> list[str]:
        if self._prompt:
            return as_played(self._ctx, self._prompt.asks)
        return self._ghost.asks() if self._ghost else []

    def help_shown(self) -> str:
        """The most that is showing: "offer", "ghost" or ""."""
        return "offer" if self.offers else "ghost" if self._ghost else ""

    @property
    def _prompt(self) -> Prompt | None:
        if self._helper.ghost and self._coach.is_unplaced:
            return None
        return self._coach.prompt

    @property
    def _ghost(self) -> HelpGhost | None:
        return None if self._prompt else self._helper.ghost
