"""The short wait for a job whose result the player needs, such as a level that is opening.

A dialog would only flash, so none is shown at first. The scenes stand still and are still drawn,
and events are kept for whichever scene comes next.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from game.ui import style
from game.ui.job import AWAITED, FOREGROUND, Job
from game.view.draw import Box, DrawList, Stamp

T = TypeVar("T")

LINE_AFTER, DIALOG_AFTER = 0.1, 0.5  # seconds
BEFORE_FIRST_FRAME = 2.0  # seconds that a job may run without a pause, since nothing is showing
LINE_HEIGHT, LINE_SWEEP = 2, 0.6  # pixels, and seconds to cross the screen


class Wait:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.has_drawn = False
        self._awaited: tuple[Job[Any], Callable[[Any], object], Callable[[], None]] | None = None
        self._began = self._slice_began = 0.0
        self._is_handing_on = False  # a wait that starts now goes on from the last one
        self._stamps = DrawList()

    @property
    def is_on(self) -> bool:
        return self._awaited is not None

    def start(
        self, job: Job[T], then: Callable[[T], object], show_dialog: Callable[[], None]
    ) -> None:
        """A slow job is left to `show_dialog`, which goes on with `work` and `hand_on`."""
        if not self._is_handing_on:
            self._began = self._slice_began = self._clock()
        self._awaited = job, then, show_dialog
        self._advance()

    def update(self) -> None:
        """At the start of each frame."""
        self._slice_began = self._clock()
        if self.is_on:
            self._advance()

    def work(self, job: Job[T]) -> bool:
        """Give a job what is left of this frame's slice. True once its result can be handed on."""
        was_done = job.done
        allowed = AWAITED if self.has_drawn else BEFORE_FIRST_FRAME
        if (left := allowed - (self._clock() - self._slice_began)) > 0:
            job.work(left)
        # What follows is often a new screen, whose first picture needs most of a frame.
        is_light = self._clock() - self._slice_began < FOREGROUND and not len(self._stamps)
        has_time = is_light or not self.has_drawn
        return was_done or (job.done and has_time)

    def hand_on(self, then: Callable[[T], object], result: T) -> None:
        was_handing_on, self._is_handing_on = self._is_handing_on, True
        try:
            then(result)
        finally:
            self._is_handing_on = was_handing_on

    def prepare(self, stamp: Stamp) -> None:
        """Have the host paint a stamp in this frame, so that a later one has less to do."""
        self._stamps.prepare(stamp)

    def prepare_parts(self, picture: DrawList) -> None:
        """As `prepare`, for each stamp and sprite of a picture."""
        unseen = Stamp(1, 1)
        unseen.include(picture)
        self.prepare(unseen)

    def draw(self, picture: DrawList, safe: Box) -> None:
        """A line sweeps along the top of the screen once the wait can be felt."""
        self.has_drawn = True
        if len(self._stamps):
            picture.include(self._stamps)
            self._stamps = DrawList()
        if self.is_on and (shown := self._clock() - self._began - LINE_AFTER) > 0:
            length = safe.width // 3
            left = int(shown / LINE_SWEEP * (safe.width + length)) % (safe.width + length)
            line = Box(safe.x + left - length // 2, safe.y, length, LINE_HEIGHT)
            picture.rect(*line.intersection(safe), style.BRIGHT)

    def _advance(self) -> None:
        assert self._awaited
        job, then, show_dialog = self._awaited
        if self.has_drawn and not job.done and self._clock() - self._began >= DIALOG_AFTER:
            self._awaited = None
            show_dialog()
        elif self.work(job):
            self._awaited = None
            self.hand_on(then, job.result)
