"""The two widgets that show the level: the window on it, and the overview of all of it."""

from collections.abc import Callable

from game.hosts.host import Pointer
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.view.miniature import miniature
from game.ui import style
from game.ui.areas import Area
from game.view.draw import Box, DrawList, Stamp
from game.view.stamps import StampCache

SMALLEST_MARKER = 5


class GridArea(Area):
    """Wherever the layout puts it becomes the viewport's window."""

    grow = 1

    def __init__(
        self,
        session: EditorSession,
        paint: Callable[[DrawList, Box], None],
        hear: Callable[[Pointer], object],
    ) -> None:
        super().__init__(session.ctx.say("editor.grid"), paint, hear)
        self._viewport = session.viewport

    def place(self, box: Box, clip: Box) -> None:
        super().place(box, clip)
        self._viewport.resize(box._replace(width=max(1, box.width), height=max(1, box.height)))


class Overview(Area):
    """One finger moves the view with it, and need not put down the tool."""

    needed = True
    _pictures = StampCache[Stamp](capacity=1)

    def __init__(self, session: EditorSession) -> None:
        super().__init__(session.ctx.say("editor.overview"), self._draw, self._drag)
        self._session = session

    def _drag(self, pointer: Pointer) -> None:
        if self.held or pointer.phase == "down":
            self.held = True  # at once, since the page sets it only in the next frame
            inside, content = self.box.inset(2), self._session.content
            self._session.viewport.centre(
                (pointer.x - inside.x) * content.width / inside.width,
                (pointer.y - inside.y) * content.height / inside.height,
            )

    def _draw(self, picture: DrawList, box: Box) -> None:
        inside, content = box.inset(2), self._session.content
        x, y, width, height = inside
        style.rounded(picture, box.inset(1), style.INK)
        shown = content, self._session.ctx.look
        stamp = self._pictures.get(inside, lambda: miniature(*shown, width, height), shown)
        picture.stamp(stamp, x, y)
        seen = content.part_of(self._session.viewport.cells())
        marker = Box(
            x + seen.x * width // content.width,
            y + seen.y * height // content.height,
            max(SMALLEST_MARKER, seen.width * width // content.width),
            max(SMALLEST_MARKER, seen.height * height // content.height),
        )
        picture.outline(*marker.inset(-1), style.INK)
        picture.outline(*marker, style.TEXT)
