"""The stops of one world, and the path that winds through them."""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot

from game.levels.packs.ghosts import ACE
from game.levels.packs.pack import PackLevel
from game.store.progress import Progress
from game.ui import style
from game.ui.buttons import Card
from game.ui.geometry import middle
from game.ui.labels import Icon, Text
from game.ui.layout import Align, Column, Row
from game.ui.widget import Action, Widget
from game.view.draw import Box, DrawList

STOP = (40, 33)
LEAST_CELL = (56, 38)  # the room for each stop
WIDEST_CELL, TALLEST_CELL = 92, 84
SWAY = 7  # how far stops sit above and below their row
DOT_SPACING = 7


class Stop(Card):
    """A level's number over its marks: a medal, its berry, and whether it took an assist.

    The ace's mark takes the medal's place once it is beaten. A gem by the number says that all
    are taken. An extra level is red, and until it is open shows how many berries open it.
    """

    def __init__(
        self,
        name: str,
        progress: Progress,
        level: PackLevel,
        chosen: bool,
        action: Action,
        has_beaten_ace: bool,
    ) -> None:
        is_open, best = progress.is_open(level), progress.results.get(level)
        tone = style.DANGER if level.opens_at else style.CHOSEN
        tone = style.PLAIN if not is_open else style.PRIMARY if chosen else tone
        icons = [] if is_open else ["ui.berry" if level.opens_at else "ui.lock"]
        if best and best.ticks:
            icons.append(f"ui.medal.{ACE if has_beaten_ace else progress.medal(level)}")
            icons += ["ui.berry" if best.berry else "ui.berry.none"] * level.has_berry
        if best and (best.assisted or best.helped):
            icons.append("ui.assist")
        marks: list[Widget] = [Icon(icon) for icon in icons]
        if level.opens_at and not is_open:
            marks.append(Text(f"×{level.opens_at}", style.BAD))
        colour = tone.words if is_open else style.QUIET
        label = Text(progress.pack.label(level), colour, "center", lines=1)
        face = Column(
            Align(Row(label, Icon("ui.gem"), gap=1)) if progress.has_all_gems(level) else label,
            Align(Row(*marks, gap=0)) if marks else None,
            gap=0,
        )
        super().__init__(name, action, Align(face, x=None), tone=tone, padding=2)
        self.key = self.level = level
        self.sound = ""  # it depends on what the press does


class Path(Widget):
    """Places the stops in rows that run back and forth, on the lower part of its box."""

    grow = 1

    def __init__(self, stops: Sequence[Stop]) -> None:
        self.children = self._stops = stops
        self.land = Box(0, 0, 0, 0)  # what the rows take up

    def content_width(self) -> int:
        return LEAST_CELL[0]

    def content_height(self, width: int) -> int:
        return self._shape(width)[1] * (max(LEAST_CELL[1], self.display.target) + 2 * SWAY)

    def least_height(self, width: int) -> int:
        """Stops in one column sway the same way, so rows can close up without touching."""
        return self._shape(width)[1] * max(LEAST_CELL[1], self.display.target) + 2 * SWAY

    def _shape(self, width: int) -> tuple[int, int]:
        count = len(self.children)
        rows = -(-count // max(1, width // LEAST_CELL[0]))
        return -(-count // rows), rows

    def place(self, box: Box, clip: Box) -> None:
        super().place(box, clip)
        across, rows = self._shape(box.width)
        cell_width = min(WIDEST_CELL, box.width // across)
        cell_height = min(TALLEST_CELL, box.height // rows)
        left = box.x + (box.width - across * cell_width) // 2
        top = box.bottom - rows * cell_height - (box.height - rows * cell_height) // 6
        self.land = Box(box.x, top, box.width, rows * cell_height)
        width, height = (max(side, self.display.target) for side in STOP)
        for number, stop in enumerate(self.children):
            row, step = divmod(number, across)
            column = across - 1 - step if row % 2 else step
            x = left + column * cell_width + (cell_width - width) // 2
            y = top + row * cell_height + (cell_height - height) // 2
            stop.place(Box(x, y + (-SWAY if column % 2 else SWAY), width, height), clip)

    def draw(self, picture: DrawList) -> None:
        for stop, following in pairwise(self._stops):
            (x, y), (next_x, next_y) = middle(stop.box), middle(following.box)
            colour = style.BAD if following.level.opens_at else style.BRIGHT_RIM
            dots = round(hypot(next_x - x, next_y - y) / DOT_SPACING)
            for dot in range(dots):
                at = Box(x + (next_x - x) * dot // dots - 2, y + (next_y - y) * dot // dots, 4, 3)
                style.rounded(picture, at.moved(0, 1), style.INK)
                style.rounded(picture, at, colour)
