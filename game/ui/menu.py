"""A set of items with one in focus. It works by keys, gamepad, mouse or touch alone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.hosts.host import MOUSE, Event, Pointer
from game.ui.items import Item
from game.view.draw import Box, DrawList

if TYPE_CHECKING:
    from game.app import App

ROW = 18  # the usual height of an item, with the gap below it
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def grid(
    items: Sequence[Item], x: int, y: int, width: int, across: int = 1, row: int = ROW
) -> list[Item]:
    """Lay items out in reading order, `across` to a row. A short last row shares the width."""
    for number, item in enumerate(items):
        down, place = divmod(number, across)
        cell = (width + 2) // min(across, len(items) - down * across)
        item.box = Box(x + place * cell, y + down * row, cell - 2, row - 1)
    return list(items)


class Menu:
    def __init__(self, app: App, items: Sequence[Item], focus: int = 0) -> None:
        self.app = app
        self.items = list(items)
        self.focus = self.items[focus]
        self._held: tuple[int, Item] | None = None  # a finger, and what it went down on

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.focus.words(self.app), self.focus.value(self.app))))

    def act(self, action: str) -> None:
        if action == "confirm":
            self._use(None)
        elif action == "next":
            self.move_to(self.items[(self.items.index(self.focus) + 1) % len(self.items)])
        elif action in ("left", "right") and self.focus.adjusts:
            self.focus.adjust(DIRECTIONS[action][0])
            self._tell()
        elif action in DIRECTIONS:
            self.move_to(self._neighbour(*DIRECTIONS[action]))

    def handle(self, event: Event) -> bool:
        """True if the event was a press on an item, or followed from one."""
        if not isinstance(event, Pointer):
            return False
        under = next((item for item in self.items if item.box.holds(event.x, event.y)), None)
        held = self._held[1] if self._held and self._held[0] == event.finger else None
        if event.phase == "down" and under and event.button == 0:
            self._held, self.focus, held = (event.finger, under), under, under
        elif event.phase == "move" and under and event.finger == MOUSE and not held:
            self.move_to(under)
        if held is None:
            return False
        if event.phase in ("up", "cancel"):
            self._held = None
        if held.drags and event.phase != "cancel":
            held.point(event.x)
            if event.phase == "up":
                self._tell()
        elif event.phase == "up" and under is held:
            self._use(event.x)
        return True

    def draw(self, picture: DrawList) -> None:
        for item in self.items:
            item.draw(picture, self.app, item is self.focus)

    def report(self) -> dict[str, object]:
        """Enough for a test to find an item and press it."""
        boxes = {item.words(self.app): list(item.box) for item in self.items}
        return {"focus": self.focus.words(self.app), "items": boxes}

    def _use(self, x: int | None) -> None:
        scene, item = self.app.scene, self.focus
        self.app.host.play_sound("select")
        if x is None:
            item.press()
        else:
            item.point(x)
        if self.app.scene is scene and item.adjusts:
            self.app.announce(self.spoken())

    def move_to(self, item: Item) -> None:
        if item is not self.focus:
            self.focus = item
            self._tell()

    def _tell(self) -> None:
        self.app.host.play_sound("move")
        self.app.announce(self.spoken())

    def _neighbour(self, across: int, down: int) -> Item:
        """The nearest item that way, most nearly in line; past the last, the farthest back."""
        here = self.focus.box

        def distance(item: Item) -> tuple[bool, int, int]:
            dx = 2 * (item.box.x - here.x) + item.box.width - here.width
            dy = 2 * (item.box.y - here.y) + item.box.height - here.height
            ahead, aside = dx * across + dy * down, abs(dx * down) + abs(dy * across)
            return ahead <= 0, ahead, aside

        # Sideways, only the same row counts.
        row = [item for item in self.items if abs(item.box.y - here.y) < here.height]
        return min(row if across else self.items, key=distance)
