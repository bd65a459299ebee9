"""Widgets that arrange others. A child that is None is left out."""

from collections.abc import Callable, Iterable

from game.ui import style
from game.ui.style import GAP, MARGIN
from game.ui.widget import Widget
from game.view.draw import Box, DrawList

START, CENTRE, END = 0.0, 0.5, 1.0
FILL = None


def _shares(total: int, weights: list[int]) -> list[int]:
    """Whole numbers in proportion to the weights, which add up to the total."""
    shares, remaining = [], sum(weights)
    for weight in weights:
        share = total * weight // remaining if weight else 0
        shares.append(share)
        total, remaining = total - share, remaining - weight
    return shares


def _divide(room: int, wanted: list[int], least: list[int], grow: list[int]) -> list[int]:
    """Children that grow get the spare room. They also shrink first when room is short."""
    spare = room - sum(wanted)
    if spare >= 0:
        return [size + more for size, more in zip(wanted, _shares(spare, grow), strict=True)]
    sizes = wanted
    for givers in (grow, [1] * len(grow)):
        slack = [(size - low) * bool(g) for size, low, g in zip(sizes, least, givers, strict=True)]
        cuts = _shares(min(sum(sizes) - room, sum(slack)), slack)
        sizes = [size - cut for size, cut in zip(sizes, cuts, strict=True)]
    return sizes


class _Group(Widget):
    """Unless a subclass arranges them, its children share one box."""

    def __init__(self, *children: Widget | None, gap: int = GAP) -> None:
        self.children = [child for child in children if child]
        self._gap = gap
        self._gaps = gap * max(0, len(self.children) - 1)

    def content_width(self) -> int:
        return max((child.wanted_width() for child in self.children), default=0)

    def least_width(self) -> int:
        return max((child.least_width() for child in self.children), default=0)

    def content_height(self, width: int) -> int:
        return max((child.wanted_height(width) for child in self.children), default=0)

    def least_height(self, width: int) -> int:
        return max((child.least_height(width) for child in self.children), default=0)

    def place(self, box: Box, clip: Box) -> None:
        super().place(box, clip)
        for child, its_box in zip(self.children, self._boxes(box), strict=True):
            child.place(its_box, clip)

    def _boxes(self, box: Box) -> Iterable[Box]:
        return [box] * len(self.children)


class Row(_Group):
    """Left to right, all as tall as the row."""

    def content_width(self) -> int:
        return sum(child.wanted_width() for child in self.children) + self._gaps

    def least_width(self) -> int:
        return sum(child.least_width() for child in self.children) + self._gaps

    def content_height(self, width: int) -> int:
        return max((child.wanted_height(its) for child, its in self._widths(width)), default=0)

    def least_height(self, width: int) -> int:
        return max((child.least_height(its) for child, its in self._widths(width)), default=0)

    def _widths(self, width: int) -> Iterable[tuple[Widget, int]]:
        widths = _divide(
            width - self._gaps,
            [child.wanted_width() for child in self.children],
            [child.least_width() for child in self.children],
            [child.grow for child in self.children],
        )
        return zip(self.children, widths, strict=True)

    def _boxes(self, box: Box) -> Iterable[Box]:
        x = box.x
        for _, width in self._widths(box.width):
            yield Box(x, box.y, width, box.height)
            x += width + self._gap


class Column(_Group):
    """Top to bottom, all as wide as the column."""

    def content_height(self, width: int) -> int:
        return sum(child.wanted_height(width) for child in self.children) + self._gaps

    def least_height(self, width: int) -> int:
        return sum(child.least_height(width) for child in self.children) + self._gaps

    def _boxes(self, box: Box) -> Iterable[Box]:
        y = box.y
        for height in _divide(
            box.height - self._gaps,
            [child.wanted_height(box.width) for child in self.children],
            [child.least_height(box.width) for child in self.children],
            [child.grow for child in self.children],
        ):
            yield Box(box.x, y, box.width, height)
            y += height + self._gap


class Grid(_Group):
    """Equal columns, as many as fit. Each is at least `cell` wide, or as wide as the widest child.

    With `stretch`, rows are evened out, and a short one shares the whole width.
    """

    def __init__(
        self, *children: Widget | None, cell: int = 0, gap: int = GAP, stretch: bool = False
    ) -> None:
        super().__init__(*children, gap=gap)
        self._cell, self._stretch = cell, stretch

    def content_width(self) -> int:
        return self._cell_width() * len(self.children) + self._gaps

    def content_height(self, width: int) -> int:
        return max((box.y + box.height for box in self._boxes(Box(0, 0, width, 0))), default=0)

    def least_height(self, width: int) -> int:
        return self.content_height(width)

    def _cell_width(self) -> int:
        return max(self._cell, self.least_width()) if self._cell else super().content_width()

    def _boxes(self, box: Box) -> Iterable[Box]:
        count, gap, y = len(self.children), self._gap, box.y
        across = max(1, (box.width + gap) // max(1, self._cell_width() + gap))
        if self._stretch and count:
            across = -(-count // -(-count // across))
        for first in range(0, count, across):
            row = self.children[first : first + across]
            columns = len(row) if self._stretch else across
            spans = _shares(box.width + gap, [1] * columns)[: len(row)]
            height = max(it.wanted_height(span - gap) for it, span in zip(row, spans, strict=True))
            x = box.x
            for span in spans:
                yield Box(x, y, span - gap, height)
                x += span
            y += height + gap


class Align(_Group):
    """Gives its child only the size that it wants, at START, CENTRE or END each way, or FILL."""

    def __init__(self, child: Widget, x: float | None = CENTRE, y: float | None = CENTRE) -> None:
        super().__init__(child)
        self._x, self._y = x, y

    def content_height(self, width: int) -> int:
        return super().content_height(self._inner_width(width))

    def least_height(self, width: int) -> int:
        return super().least_height(self._inner_width(width))

    def _inner_width(self, width: int) -> int:
        return width if self._x is None else min(width, self.content_width())

    def _boxes(self, box: Box) -> Iterable[Box]:
        width = self._inner_width(box.width)
        height = box.height if self._y is None else min(box.height, self.content_height(width))
        x = box.x + int((box.width - width) * (self._x or 0))
        return [Box(x, box.y + int((box.height - height) * (self._y or 0)), width, height)]


class Pad(_Group):
    """Leaves a margin round its child."""

    def __init__(self, child: Widget, margin: int = MARGIN) -> None:
        super().__init__(child)
        self._margin = margin

    def content_width(self) -> int:
        return super().content_width() + 2 * self._margin

    def least_width(self) -> int:
        return super().least_width() + 2 * self._margin

    def content_height(self, width: int) -> int:
        return super().content_height(width - 2 * self._margin) + 2 * self._margin

    def least_height(self, width: int) -> int:
        return super().least_height(width - 2 * self._margin) + 2 * self._margin

    def _boxes(self, box: Box) -> Iterable[Box]:
        return [box.inset(self._margin)]


class Panel(Pad):
    """A background, which also keeps presses from what is behind it."""

    def __init__(
        self,
        child: Widget,
        margin: int = MARGIN,
        paint: Callable[[DrawList, Box], None] = style.panel,
    ) -> None:
        super().__init__(child, margin)
        self._paint = paint

    def draw(self, picture: DrawList) -> None:
        self._paint(picture, self.box)


class Spacer(Widget):
    """Takes the spare room. Its `box` is a hole through which the world can be shown."""

    grow = 1
