"""Every piece, in its group, to choose from."""

from collections.abc import Callable
from functools import partial

from game.hosts.host import Event, Key, Shortcut
from game.scenes.editor.model.brushes import BRUSH_GROUPS, brushes_of
from game.scenes.editor.model.words import named, piece_about, piece_name
from game.scenes.editor.view.looks import brush_icon
from game.ui import style
from game.ui.buttons import Card
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, closing
from game.ui.labels import Text
from game.ui.layout import END, Column, Grid
from game.ui.widget import Widget

SWATCH = 24
GROUP_WIDTH = 190  # a wide palette has its groups side by side


class Palette(Dialog):
    name = "palette"
    width = 640

    def __init__(
        self, ctx: Context, piece: int, take: Callable[[int], None], closers: list[str]
    ) -> None:
        """`closers` are the keys that opened it."""
        super().__init__(ctx, ctx.say("editor.pieces"))
        self._piece, self._take, self._closers = piece, take, closers
        self._described = piece
        if ctx.display.upright:
            self.place = END

    def body(self) -> Parts:
        return [Grid(*map(self._group, BRUSH_GROUPS), cell=GROUP_WIDTH, gap=style.MARGIN)]

    def actions(self) -> Parts:
        ctx, code = self.ctx, self._described
        name, about = Text(piece_name(ctx, code), style.BRIGHT), piece_about(ctx, code)
        return [Column(name, Text(about, lines=2 if ctx.display.upright else 1), gap=0)]

    def watch(self) -> object:
        lit = self.page.lit
        if lit and isinstance(lit.key, int):
            self._described = lit.key
        return self._described

    def handle(self, event: Event) -> bool:
        by_button = isinstance(event, Key) and event.down and event.code in self._closers
        if by_button or (isinstance(event, Shortcut) and self._closes(event)):
            self.back()
            return True
        return super().handle(event)

    def _closes(self, shortcut: Shortcut) -> bool:
        """By the first letter alone, since the place of another may be one that moves the focus."""
        return shortcut.letter == self._closers[0] and not shortcut.repeat

    def _group(self, group: str) -> Widget:
        brushes = brushes_of(self.ctx.registry)
        codes = [code for code, brush in brushes.items() if brush.group == group]
        swatches = Grid(*map(self._swatch, codes), cell=SWATCH, gap=1)
        return Column(Text(named(self.ctx, f"editor.group.{group}"), style.QUIET), swatches, gap=1)

    def _swatch(self, code: int) -> Widget:
        take, chosen = closing(self.ctx, partial(self._take, code)), code == self._piece
        icon = brush_icon(self.ctx.registry, code)
        swatch = Card(piece_name(self.ctx, code), take, icon, chosen=chosen, padding=2)
        return swatch.first(chosen).keyed(code).sized(height=SWATCH)
