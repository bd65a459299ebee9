"""Panels that open over a scene: a menu under a heading, a question, a text field, a wait."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import Generic, TypeVar

from game.hosts.host import Event, Pointer
from game.strings import InputError
from game.ui import style
from game.ui.areas import TextField
from game.ui.buttons import Button, IconButton
from game.ui.context import Context
from game.ui.focus import DIRECTIONS
from game.ui.job import FOREGROUND, Job
from game.ui.labels import Drawing, Text
from game.ui.layout import CENTRE, START, Align, Column, Grid, Pad, Panel, Row
from game.ui.scene import Scene
from game.ui.scroll import Scroll
from game.ui.widget import Action, Target, Widget, adopt, walk
from game.view.draw import Box, DrawList

T = TypeVar("T")
Parts = Sequence[Widget | None]

DIM = 150  # the opacity of the shade over what lies behind
WIDE = 440  # what a dialog may spread to, when it is too tall for the screen
MENU_CELL = 150


def menu(*items: Widget | None) -> Widget:
    """One column of rows, or two where a short screen has made the dialog wide."""
    return Grid(*items, cell=MENU_CELL, stretch=True)


class Dialog(Scene):
    """A heading, a message and a body that scroll if they must, and a row of actions.

    Pass the parts as functions, or override `body` and `actions`.
    """

    name = "dialog"
    overlay = True
    width = 232
    closable = True  # by a cross in the corner, or a press outside
    place = CENTRE  # from the top of the screen to the bottom

    def __init__(
        self,
        ctx: Context,
        heading: str = "",
        message: str = "",
        *,
        body: Callable[[], Parts] = tuple,
        actions: Callable[[], Parts] = tuple,
    ) -> None:
        super().__init__(ctx)
        self.heading, self.message = heading, message
        self._body, self._actions = body, actions
        self._pressed_outside = False

    def body(self) -> Parts:
        return self._body()

    def actions(self) -> Parts:
        return self._actions()

    def build(self) -> Widget:
        display, actions = self.ctx.display, [it for it in self.actions() if it]
        parts = [Text(self.message, align="center") if self.message else None, *self.body()]
        fields = [part for part in parts if isinstance(part, TextField)]
        body = Column(*(part for part in parts if part not in fields), gap=5)
        rest = [Scroll(body)] if body.children else []
        content = Column(
            *rest, *fields, Grid(*actions, stretch=True) if actions else None, gap=style.MARGIN
        )
        if targets := [it for it in walk(content) if isinstance(it, Target)]:
            next((it for it in targets if it.autofocus), targets[0]).first()
        panel = Panel(Column(self._header(), content.flex(), gap=4))
        adopt(panel, display)
        room = display.safe.inset(style.GAP)
        too_tall = panel.wanted_height(min(self.width, room.width)) > room.height
        wide = too_tall and not display.upright
        panel.sized(max(self.width, WIDE) if wide else self.width)
        return Pad(Align(panel, y=self.place), style.GAP)

    def _header(self) -> Widget:
        heading = Text(self.heading, style.BRIGHT, "center", shadow=style.INK).flex()
        if not self.closable:
            return Pad(heading, 2)
        close = IconButton("ui.close", self.ctx.say("app.back"), self.back)
        return Row(Widget().sized(self.ctx.display.target), heading, Align(close, y=START))

    def introduction(self) -> str:
        self.page.lay_out()  # this may change the heading
        return ". ".join(filter(None, (self.heading, self.message)))

    def handle(self, event: Event) -> bool:
        used = super().handle(event)
        if isinstance(event, Pointer) and event.phase == "down":
            self._pressed_outside = not used
        elif isinstance(event, Pointer) and event.phase == "up":
            outside = self._pressed_outside and not self.page.covers(event.x, event.y)
            if outside and self.closable and not self.page.field.widget:
                self.back()
        return used

    def draw(self, picture: DrawList) -> None:
        picture.alpha(DIM)
        picture.rect(*self.ctx.display.whole, style.INK)
        picture.alpha()
        super().draw(picture)

    def report(self) -> dict[str, object]:
        return {"message": self.message}


def closing(ctx: Context, action: Action) -> Action:
    """An action for a dialog's button that first closes the dialog."""

    def close_and_act() -> None:
        ctx.pop()
        action()

    return close_and_act


class Notice(Dialog):
    """A dialog that only its buttons can close."""

    closable = False


def show_notice(ctx: Context, heading: str, message: str) -> None:
    ok = ctx.say("app.ok")
    ctx.push(
        Notice(ctx, heading, message, actions=lambda: [Button(ok, ctx.pop, tone=style.PRIMARY)])
    )


def confirm(ctx: Context, heading: str, message: str, yes: str, action: Action) -> None:
    """Ask before an action that cannot be undone. The focus starts on Cancel."""

    def answers() -> Parts:
        cancel = Button(ctx.say("app.cancel"), ctx.pop)
        return [cancel, Button(yes, closing(ctx, action), tone=style.DANGER)]

    ctx.push(Notice(ctx, heading, message, actions=answers))


class AskText(Dialog):
    name = "ask"
    closable = False
    width = 300

    def __init__(
        self, ctx: Context, heading: str, message: str, content: str, then: Callable[[str], object]
    ) -> None:
        super().__init__(ctx, heading, message)
        self._content, self._then = content, then
        self.place = START if ctx.display.touch else CENTRE  # clear of the soft keyboard

    def body(self) -> Parts:
        return [TextField(self.heading, self._content)]

    def actions(self) -> Parts:
        ctx = self.ctx
        accept = closing(ctx, lambda: self._then(self.page.field.text))
        return [
            Button(ctx.say("app.cancel"), ctx.pop),
            Button(ctx.say("app.ok"), accept, tone=style.PRIMARY).first(),
        ]


class Waiting(Dialog, Generic[T]):
    """Gives a job most of each frame, and hands on its result unless the player gives up."""

    name = "waiting"
    closable = False
    width = 190

    def __init__(
        self, ctx: Context, heading: str, job: Job[T], then: Callable[[T], object]
    ) -> None:
        super().__init__(ctx, heading)
        self._job, self._then = job, then
        # Cancel takes the focus only when asked, or a second Enter would undo the first.
        self.page.has_keys = False

    def act(self, action: str) -> None:
        if not self.page.has_keys and (action in DIRECTIONS or action == "next"):
            self.page.has_keys = True
            self.ctx.announce(self.page.spoken())
        else:
            super().act(action)

    def body(self) -> Parts:
        return [Drawing(self._draw_runner, live=True).sized(height=22)]

    def actions(self) -> Parts:
        return [Button(self.ctx.say("app.cancel"), self.ctx.pop)]

    def update(self, seconds: float) -> None:
        if self._job.work(FOREGROUND):
            self.ctx.pop()
            self._then(self._job.result)

    def _draw_runner(self, picture: DrawList, box: Box) -> None:
        step = int(self.ctx.seconds * 12)
        style.perch(picture, "bird.run", box.x + box.width // 2, box.bottom - 1, step)


class _SlowWait(Waiting[T]):
    def update(self, seconds: float) -> None:
        if self.ctx.wait.work(self._job):
            self.ctx.pop()
            self.ctx.wait.hand_on(self._then, self._job.result)

    def report(self) -> dict[str, object]:
        return super().report() | {"busy": True}


def wait_for(ctx: Context, work: Generator[object, None, T], then: Callable[[T], object]) -> None:
    """Run `work`, and pass its result to `then`. If it is slow, a waiting screen shows."""
    job = ctx.jobs.start(work)

    def show_dialog() -> None:
        ctx.push(_SlowWait(ctx, ctx.say("app.loading"), job, then))

    ctx.wait.start(job, then, show_dialog)


def wait_for_input(
    ctx: Context,
    reading: Generator[object, None, T],
    then: Callable[[T], object],
    refuse: Callable[[InputError], object],
) -> None:
    """As `wait_for`, for work that may find a mistake in what it reads."""

    def trying() -> Generator[object, None, Action]:
        try:
            return partial(then, (yield from reading))
        except InputError as error:
            return partial(refuse, error)

    wait_for(ctx, trying(), lambda follow: follow())
