"""What every part of a screen can do: say what room it wants, take a box, and draw itself.

A scene builds a new tree of widgets whenever something may have changed, so widgets hold plain
values, and words that are already translated. Sizes are in interface pixels.
"""

from collections.abc import Callable, Sequence
from typing import Self, TypeVar

from game.hosts.host import Pointer
from game.ui.display import Display
from game.ui.geometry import NOWHERE
from game.view.draw import Box, DrawList

Action = Callable[[], object]
W = TypeVar("W", bound="Widget")


class Widget:
    children: Sequence["Widget"] = ()
    box = NOWHERE  # once it is placed
    clip = NOWHERE  # the part of the screen in which it can show
    display: Display  # see `adopt`
    key: object = None  # says that a widget in the next tree is the same one
    grow = 0  # its share of the spare room in a row or column
    live = False  # whether it is drawn in every frame, and not kept
    needed = False  # whether a toast must not cover it
    _width: int | None = None
    _height: int | None = None
    # What it has asked for: its width under None, and its height for each width.
    _wanted: dict[int | None, int]

    def flex(self, share: int = 1) -> Self:
        self.grow = share
        return self

    def sized(self, width: int | None = None, height: int | None = None) -> Self:
        """Ask for a size other than that of its content. It never gets less than it needs."""
        self._width, self._height, self._wanted = width, height, {}
        return self

    def keyed(self, key: object) -> Self:
        self.key = key
        return self

    def wanted_width(self) -> int:
        if None not in self._wanted:
            own = self.content_width() if self._width is None else self._width
            self._wanted[None] = max(self.least_width(), own)
        return self._wanted[None]

    def wanted_height(self, width: int) -> int:
        if width not in self._wanted:
            self._wanted[width] = (
                self.content_height(width)
                if self._height is None
                else max(self._height, self.least_height(width))
            )
        return self._wanted[width]

    # For each kind of widget to fill in

    def content_width(self) -> int:
        return 0

    def content_height(self, width: int) -> int:
        return 0

    def least_width(self) -> int:
        """With less than this, something is cut off."""
        return self.content_width()

    def least_height(self, width: int) -> int:
        return self.content_height(width)

    def place(self, box: Box, clip: Box) -> None:
        self.box, self.clip = box, clip

    def draw(self, picture: DrawList) -> None:
        """Its own part only: its children are drawn after it."""


class Target(Widget):
    """A widget that can be pressed, and that keys and pads can bring into focus."""

    needed = True
    enabled = True
    focusable = True
    autofocus = False  # whether the focus starts here
    adjusts = False  # whether left and right change it, rather than leave it
    repeats = False  # whether it acts at once and for as long as it is held
    drags = ""  # "across" or "always", if it follows a pointer and not just its release
    sound = "select"
    # Set by the page before it is drawn.
    lit = focused = held = False

    def __init__(self, name: str) -> None:
        self.name = name  # for screen readers and `state().targets`

    def first(self, wanted: bool = True) -> Self:
        self.autofocus = wanted
        return self

    def spoken(self, say: Callable[[str], str]) -> str:
        """Its value, for a screen reader to give after its name."""
        return ""

    def press(self) -> None: ...

    def adjust(self, step: int) -> None: ...

    def point(self, pointer: Pointer) -> None:
        """It was clicked or tapped. One that drags also hears of each move."""
        self.press()


def walk(widget: Widget) -> list[Widget]:
    """A widget and all inside it, in the order of drawing."""
    found = [widget]
    for child in widget.children:
        found += walk(child)
    return found


def adopt(root: Widget, display: Display) -> list[Widget]:
    """Get a tree ready to be measured. Gives its widgets, as `walk` does."""
    widgets = walk(root)
    for widget in widgets:
        widget.display, widget._wanted = display, {}
    return widgets


def of_kind(kind: type[W], widgets: Sequence[Widget]) -> list[W]:
    return [widget for widget in widgets if isinstance(widget, kind)]


def successor(old: W | None, before: Sequence[Widget], after: Sequence[W]) -> W | None:
    """The same widget in a new tree: the one with its key, or else the one with its name."""
    if old is None:
        return None

    def is_twin(widget: Widget) -> bool:
        same_name = getattr(widget, "name", None) == getattr(old, "name", None)
        return widget.key == old.key and (same_name or old.key is not None)

    earlier = sum(map(is_twin, of_kind(type(old), before[: before.index(old)])))
    twins = [widget for widget in after if is_twin(widget)]
    return twins[min(earlier, len(twins) - 1)] if twins else None
