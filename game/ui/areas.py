"""Parts of a page that something else fills: a scene's own drawing, or the host's text field."""

from collections.abc import Callable

from game.hosts.host import HostText, Pointer
from game.ui.widget import Target, Widget
from game.view.draw import Box, DrawList


class Area(Target):
    """Drawn by `paint` in every frame. `hear` gets each pointer that goes down on it, until it
    lifts, and the mouse as it passes over. Keys stay with the scene."""

    live = True
    focusable = needed = False
    drags = "always"
    sound = ""

    def __init__(
        self, name: str, paint: Callable[[DrawList, Box], None], hear: Callable[[Pointer], object]
    ) -> None:
        super().__init__(name)
        self._paint, self._hear = paint, hear

    def content_width(self) -> int:
        return self.display.target

    def content_height(self, width: int) -> int:
        return self.display.target

    def place(self, box: Box, clip: Box) -> None:
        super().place(box, box.intersection(clip))

    def point(self, pointer: Pointer) -> None:
        self._hear(pointer)

    def draw(self, picture: DrawList) -> None:
        self._paint(picture, self.box)


class TextField(Widget):
    """The host's own field, which knows input methods and the clipboard.

    A page has at most one, outside any Scroll. `page.field.text` is what it holds now.
    """

    needed = True

    def __init__(self, name: str, content: str, editable: bool = True) -> None:
        self.name, self.content, self.editable = name, content, editable

    def content_width(self) -> int:
        return 4 * self.display.target

    def content_height(self, width: int) -> int:
        return self.display.target


class HostField:
    """Places the host's field over a page's TextField, and keeps its text while it is hidden."""

    def __init__(self, host: HostText) -> None:
        self._host = host
        self.widget: TextField | None = None
        self._shown_at: Box | None = None
        self._kept: str | None = None

    @property
    def text(self) -> str:
        if self._shown_at:
            return self._host.field_text()
        return self.widget.content if self.widget and self._kept is None else self._kept or ""

    def show(self) -> None:
        field = self.widget
        if field is None:
            self.hide()
        elif (box := field.display.to_device(field.box)) != self._shown_at:
            self._host.show_field(box, self.text, field.name, field.editable)
            self._shown_at = box

    def hide(self) -> None:
        if self._shown_at:
            self._kept, self._shown_at = self.text, None
            self._host.hide_field()
