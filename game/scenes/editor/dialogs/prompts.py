"""The prompts of a first visit, which lead from a blank level to a shared one."""

from game.scenes.editor.model.session import EditorSession
from game.store.documents import Document, Store
from game.ui import style
from game.ui.buttons import IconButton
from game.ui.labels import Icon, Text
from game.ui.layout import Column, Pad, Panel, Row
from game.ui.widget import Widget

KEY = "editor-prompts"
STEPS = ("draw", "clear", "share")
ICONS, ICON_ROOM = ("editor.pencil", "editor.play", "editor.share"), 18
ONE_LINE_FROM = 300  # the width of a screen on which no prompt needs two
DRAW, CLEAR, SHARE, ENDED = range(len(STEPS) + 1)


def end_prompts(store: Store) -> None:
    store.write(KEY, {"step": ENDED}, _parse)


class Prompts:
    def __init__(self, session: EditorSession) -> None:
        self._session, self._ctx = session, session.ctx
        self.step = DRAW
        if self._ctx.store.read(KEY, _parse) is None and len(session.drafts.all()) > 1:
            self.step = ENDED  # a maker from before there were prompts

    def words(self) -> str:
        if self.step == CLEAR and self._session.content.goal == "gems":
            return self._ctx.say("prompts.clear_gems")
        return self._ctx.say(f"prompts.{STEPS[self.step]}") if self.step < ENDED else ""

    def above(self, grid: Widget) -> Widget:
        """The strip is of one height for every step, so the grid never moves under a finger."""
        if self.step == ENDED:
            return grid
        lines = 2 if self._ctx.display.safe.width < ONE_LINE_FROM else 1
        words = Text(self.words(), style.PRIMARY.words, lines=lines)
        close = IconButton("ui.close", self._ctx.say("prompts.dismiss"), self._dismiss)
        strip = Panel(
            Row(Icon(ICONS[self.step]).sized(ICON_ROOM), Pad(words, 2).sized(0).flex(), close),
            margin=0,
            paint=lambda picture, box: picture.rect(*box, style.BRIGHT),
        )
        return Column(strip, grid, gap=0).flex()

    def catch_up(self) -> None:
        """Skip the steps that were done while another scene was on top."""
        self.step = max(self.step, self._ctx.store.read(KEY, _parse) or DRAW)
        if self.step < SHARE and self._session.drafts.best_clear(self._session.draft.stored):
            self._go_to(SHARE)

    def follow_drawing(self) -> None:
        if self.step == DRAW and self._session.draft.history.past:
            self._go_to(CLEAR)
            self._ctx.announce(self.words())

    def _dismiss(self) -> None:
        self._go_to(ENDED)
        self._ctx.new_screen()  # a second click must not draw where the button was

    def _go_to(self, step: int) -> None:
        self.step = step
        self._ctx.store.write(KEY, {"step": step}, _parse)


def _parse(document: Document) -> int:
    return range(ENDED + 1).index(document["step"])
