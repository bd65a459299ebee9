"""A link as a QR code, as large as the screen allows."""

from itertools import groupby

from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.labels import Text, WorldSlot
from game.ui.layout import Align, Column, Pad, Row
from game.ui.scene import Scene
from game.ui.widget import Widget
from game.view.draw import Box, DrawList, Layer

QUIET_ZONE = 4  # squares of white that a reader needs on every side
CAPTION_WIDTH = 150


class QrCode(Scene):
    name = "qr"

    def __init__(self, ctx: Context, content: str) -> None:
        from segno.encoder import encode

        super().__init__(ctx)
        # Trying all eight masks would hold up the page for a second.
        rows = encode(content.encode(), error="L", micro=False, mask=2).matrix  # type: ignore[no-untyped-call]
        self._side = len(rows) + 2 * QUIET_ZONE
        self._code = DrawList()
        self._code.rect(0, 0, self._side, self._side, style.TEXT)
        for y, row in enumerate(rows, QUIET_ZONE):
            x = QUIET_ZONE
            for dark, squares in groupby(row):
                length = len(list(squares))
                self._code.rect(x, y, length if dark else 0, 1, style.INK)
                x += length

    def build(self) -> Widget:
        self._slot = WorldSlot().flex()
        back = Button(self.ctx.say("app.back"), self.back)
        caption = Column(Text(self.introduction(), align="center"), back, gap=style.MARGIN)
        if self.ctx.display.upright:
            return Pad(Column(self._slot, caption, gap=style.MARGIN))
        return Pad(Row(self._slot, Align(caption.sized(CAPTION_WIDTH)), gap=style.MARGIN))

    def introduction(self) -> str:
        return self.ctx.say("share.scan")

    def draw_world(self) -> Layer:
        """On a layer of its own, so that a square is any whole number of device pixels."""
        x, y, width, height = self.ctx.display.to_device(self._slot.box)
        scale = max(1, min(width, height) // self._side)
        side = scale * self._side
        box = Box(x + (width - side) // 2, y + (height - side) // 2, side, side)
        return Layer(self._code, box, scale)
