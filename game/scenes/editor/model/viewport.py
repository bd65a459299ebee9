"""Which part of the level shows in the editor's window, and how large. In interface pixels."""

from game.physics.grid import Cell, Point
from game.physics.units import TILE_PIXELS
from game.ui.geometry import middle
from game.view.draw import Box

ZOOMS = (2, 4, 8, 16, 32)  # pixels a cell
OVERSHOOT = 12  # how far the view goes past an edge, so that the level visibly ends
CURSOR_MARGIN = 32  # kept between the cursor and the window's edge
TRACK = 7  # the thickness of a scroll bar
SHORTEST_THUMB = 16


class Viewport:
    def __init__(self) -> None:
        self.window = Box(0, 0, 1, 1)
        self.zoom = TILE_PIXELS
        self._corner = 0, 0  # of the window, in the level at this zoom
        self._cells = 1, 1

    @property
    def magnification(self) -> int:
        """How many times the art is enlarged."""
        return max(1, self.zoom // TILE_PIXELS)

    @property
    def shown(self) -> Box:
        """The part of the level in the window, at this zoom. It starts on a pixel of the art."""
        (left, top), step = self._corner, self.magnification
        return Box(left - left % step, top - top % step, self.window.width, self.window.height)

    @property
    def origin(self) -> Point:
        """Where the level's corner is on the screen."""
        shown = self.shown
        return self.window.x - shown.x, self.window.y - shown.y

    def resize(self, window: Box) -> None:
        """What is in the middle stays there."""
        old, self.window = self.window, window
        self.pan((old.width - window.width) // 2, (old.height - window.height) // 2)

    def fit(self, width: int, height: int) -> None:
        """Take the level's size in cells."""
        self._cells = width, height
        self.pan(0, 0)

    def pan(self, across: int, down: int) -> None:
        (least_left, most_left), (least_top, most_top) = self._limits(0), self._limits(1)
        self._corner = (
            max(least_left, min(self._corner[0] + across, most_left)),
            max(least_top, min(self._corner[1] + down, most_top)),
        )

    def zoom_by(self, steps: int, about: Point) -> None:
        zoom = ZOOMS[max(0, min(ZOOMS.index(self.zoom) + steps, len(ZOOMS) - 1))]
        (left, top), x, y = self._corner, about[0] - self.window.x, about[1] - self.window.y
        self._corner = (left + x) * zoom // self.zoom - x, (top + y) * zoom // self.zoom - y
        self.zoom = zoom
        self.pan(0, 0)

    def reveal(self, cell: Cell) -> None:
        self.pan(*self.beyond(*self.middle_of(cell), CURSOR_MARGIN + self.zoom // 2))

    def centre(self, column: float, row: float) -> None:
        (x, y), (left, top) = middle(self.window), self.origin
        self.pan(left + round(column * self.zoom) - x, top + round(row * self.zoom) - y)

    def frame(self, cells: Box) -> None:
        """Zoom out until some cells all show, if they can."""
        while self.zoom > ZOOMS[0] and (
            cells.width * self.zoom > self.window.width
            or cells.height * self.zoom > self.window.height
        ):
            self.zoom_by(-1, middle(self.window))
        self.centre(cells.x + cells.width / 2, cells.y + cells.height / 2)

    def cell_at(self, x: int, y: int) -> Cell:
        left, top = self.origin
        return (x - left) // self.zoom, (y - top) // self.zoom

    def middle_of(self, cell: Cell) -> Point:
        return middle(self.on_screen(Box(*cell, 1, 1)))

    def on_screen(self, cells: Box) -> Box:
        return Box(*(length * self.zoom for length in cells)).moved(*self.origin)

    def cells(self, margin: int = 0) -> Box:
        """Those in the window, whether or not the level reaches them."""
        x, y, width, height = (length // self.zoom for length in self.shown)
        return Box(x, y, width + 2, height + 2).inset(-margin)  # each end may cut through a cell

    def beyond(self, x: int, y: int, margin: int) -> Point:
        """How far a point lies outside the window, once that is shrunk by a margin."""
        inside = self.window.inset(min(margin, self.window.width // 2, self.window.height // 2))
        return x - max(inside.x, min(x, inside.right)), y - max(inside.y, min(y, inside.bottom))

    # Scroll bars. Axis 0 lies along the window's foot, and axis 1 down its right side.

    def thumb(self, axis: int) -> Box | None:
        """None if the whole level shows that way."""
        least, most = self._limits(axis)
        if least == most:
            return None
        window, length = self.window, self._thumb_length(axis)
        along = (window[2 + axis] - length) * (self._corner[axis] - least) // (most - least)
        if axis:
            return Box(window.right - TRACK, window.y + along, TRACK, length)
        return Box(window.x + along, window.bottom - TRACK, length, TRACK)

    def slide_thumb(self, axis: int, start: int) -> None:
        """Put the thumb's top or left end at a place on the screen."""
        least, most = self._limits(axis)
        travel = max(1, self.window[2 + axis] - self._thumb_length(axis))
        by = least + (start - self.window[axis]) * (most - least) // travel - self._corner[axis]
        self.pan(*((0, by) if axis else (by, 0)))

    def _thumb_length(self, axis: int) -> int:
        least, most = self._limits(axis)
        room: int = self.window[2 + axis]
        return max(SHORTEST_THUMB, room * room // (room + most - least))

    def _limits(self, axis: int) -> tuple[int, int]:
        """For the window's corner. A level that fits is centred, but low, where a thumb reaches."""
        hidden = self._cells[axis] * self.zoom - self.window[2 + axis]
        if hidden > 0:
            return -OVERSHOOT, hidden + OVERSHOOT
        rest = min(hidden // 2, hidden + OVERSHOOT) if axis else hidden // 2
        return rest, rest
