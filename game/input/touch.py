"""The on-screen buttons, and which of them each finger holds. Positions are in device pixels."""

from math import hypot
from typing import NamedTuple

from game.hosts.host import Pointer, Screen
from game.input.preferences import Preferences
from game.input.touch_layout import TouchLayout, lay_out
from game.input.touch_picture import Looks, draw_buttons
from game.sim.move import Move
from game.sim.revisions import NEWEST
from game.view.draw import Box, Layer

# A thumb cannot feel a button's edge, so one that is within this many radii of its middle counts.
# On an upright screen, all of the panel counts as the nearest button.
REACH = 1.9
ACTIONS = ("jump", "run")


class Finger(NamedTuple):
    first: str  # the button that it came down on
    pressed: frozenset[str]


class TouchControls:
    def __init__(self, settings: Preferences) -> None:
        self._settings = settings
        self.screen = Screen(1, 1, Box(0, 0, 1, 1), 1)  # until the host sends the real one
        # The wing acts while it is held. In its place, a tap switches running on or off.
        self.has_wing = False
        self.move: Move | None = None  # a maker's, whose name the wing button then bears
        self.revision = NEWEST  # of the world above them, which decides how tall that can be
        self._switched_on = False
        self._fingers: dict[int, Finger] = {}  # those that came down on a button
        self._drawn: tuple[TouchLayout, Looks, Layer] | None = None
        self.ask()

    @property
    def running(self) -> bool:
        return self._switched_on and not self.has_wing

    def ask(
        self, asked: frozenset[str] = frozenset(), glowing: frozenset[str] = frozenset()
    ) -> None:
        """Make the buttons that a lesson asks for stand out."""
        self._asked, self._glowing = asked, glowing

    def boxes(self) -> dict[str, Box]:
        """The square round each button."""
        area, scale, _, buttons, _ = self._layout()
        return {
            name: Box(*(length * scale for length in box)).moved(area.x, area.y)
            for name, box in buttons.items()
        }

    def discs(self) -> dict[str, tuple[int, int, int]]:
        """Each button's middle and radius."""
        return {
            name: (x + width // 2, y + height // 2, width // 2)
            for name, (x, y, width, height) in self.boxes().items()
        }

    def sizes_that_fit(self, sizes: range) -> range:
        """Of the setting's percentages, those that this screen has room for; at least two."""
        most = lay_out(self.screen, sizes[-1], self._settings.touch_mirror, self.revision).percent
        return sizes[: max(2, sum(size <= most for size in sizes))]

    def covered(self) -> int:
        """How much of the bottom of the world is under the player's thumbs."""
        area, scale, below_world, buttons, _ = self._layout()
        up = buttons["up"]  # not quite to its top, since the ground under the bird may be covered
        return 0 if below_world else area.height - (up.y + up.height // 4) * scale

    def owns(self, pointer: Pointer) -> bool:
        return pointer.finger in self._fingers

    def follow(self, pointer: Pointer, shown: bool) -> frozenset[str]:
        """The buttons that this finger holds now.

        It slides from one arrow to another. If it came down on jump or run, it keeps that one
        until it lifts, and adds the other by rolling on to it.
        """
        finger = self._fingers.pop(pointer.finger, None)
        if not shown or pointer.phase in ("up", "cancel"):
            return frozenset()
        under = self._button_at(pointer.x, pointer.y)
        if pointer.phase == "down":
            finger = Finger(under, frozenset()) if under else None
            self._switched_on ^= under == "run" and not self.has_wing
        if finger is None:
            return frozenset()
        if finger.first in ACTIONS:
            pressed = {finger.first, under if under in ACTIONS else finger.first}
            if finger.first == "run" and not self.has_wing:
                pressed.remove("run")
        else:
            pressed = {under} if under else set()
        self._fingers[pointer.finger] = finger = Finger(finger.first, frozenset(pressed))
        return finger.pressed

    def release_all(self) -> None:
        self._fingers.clear()

    def layer(self) -> Layer:
        """The buttons, and on an upright screen the panel that fills the room below the world."""
        layout = self._layout()
        lit = frozenset(["run"] if self.running else []).union(
            *(finger.pressed for finger in self._fingers.values())
        )
        move_name = self.move.words_in(self._settings.language)[0] if self.move else ""
        looks = Looks(lit, self._asked, self._glowing, self.has_wing, move_name)
        if self._drawn is None or self._drawn[:2] != (layout, looks):
            self._drawn = layout, looks, draw_buttons(layout, looks)
        return self._drawn[2]

    def _layout(self) -> TouchLayout:
        settings = self._settings
        return lay_out(self.screen, settings.touch_size, settings.touch_mirror, self.revision)

    def _button_at(self, x: int, y: int) -> str | None:
        radii, name = min(
            (hypot(x - middle_x, y - middle_y) / radius, name)
            for name, (middle_x, middle_y, radius) in self.discs().items()
        )
        area, _, below_world, _, _ = self._layout()
        return name if radii <= REACH or (below_world and area.holds(x, y)) else None
