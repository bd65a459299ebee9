"""The wait for a pack to be read, packed or exported."""

from collections.abc import Callable, Generator
from typing import Generic, NamedTuple, TypeVar

from game.strings import InputError
from game.ui import style
from game.ui.context import Context
from game.ui.dialogs import Parts, Waiting, show_notice
from game.ui.labels import Drawing
from game.view.draw import Box, DrawList

T = TypeVar("T")
S = TypeVar("S")
BAR_HEIGHT = 8


class Phase(NamedTuple):
    key: str  # of its words
    start: float = 0  # the part of the bar that it fills
    end: float = 1


class ProgressDialog(Waiting[T], Generic[T]):
    """A wait with a bar. Its job runs each part through `phase`, and may raise InputError."""

    width = 232

    def __init__(
        self,
        ctx: Context,
        heading: str,
        work: Callable[["ProgressDialog[T]"], Generator[object, None, T]],
        then: Callable[[T], object],
    ) -> None:
        super().__init__(ctx, heading, ctx.jobs.start(work(self)), then)
        self._done = 0.0

    def phase(self, phase: Phase, steps: Generator[float, None, S]) -> Generator[object, None, S]:
        """`steps` yields the share of it that is done."""
        self.message = self.ctx.say(phase.key)
        try:
            while True:
                share = next(steps)
                self._done = phase.start + share * (phase.end - phase.start)
                yield share
        except StopIteration as end:
            result: S = end.value
            return result

    def watch(self) -> object:
        return self.message

    def body(self) -> Parts:
        return [*super().body(), Drawing(self._draw_bar, live=True).sized(height=BAR_HEIGHT)]

    def update(self, seconds: float) -> None:
        try:
            super().update(seconds)
        except InputError as error:
            self.ctx.pop()
            show_notice(self.ctx, self.heading, self.ctx.explain(error))

    def report(self) -> dict[str, object]:
        return super().report() | {"progress": self._done}

    def _draw_bar(self, picture: DrawList, box: Box) -> None:
        style.rounded(picture, box, style.INK)
        x, y, width, height = box.inset(2)
        picture.rect(x, y, int(width * self._done), height, style.BRIGHT)
