"""The on-screen buttons. They are placed on the whole screen, not the stage."""

from functools import lru_cache
from typing import NamedTuple

from game.hosts.host import Pointer, Screen
from game.store.settings import Settings
from game.ui import style
from game.view.atlas import SPRITES
from game.view.draw import HEIGHT, WIDTH, Box, DrawList

# In fingers: the distance from the side (negative from the jump side), from the bottom, and the
# diameter. Up and down are small because they are for ladders; most play is sideways.
PLACES = {
    "left": (0.85, 1.5, 1.3),
    "right": (2.45, 1.5, 1.3),
    "up": (1.65, 2.5, 0.85),
    "down": (1.65, 0.55, 0.85),
    "jump": (-1.15, 1.55, 1.6),
    "run": (-2.6, 1.0, 0.95),
}
FINGERS_ACROSS = 6.3  # what the two groups need side by side
FIGURES_HEIGHT = 22
REACH = 1.9  # in radii: a thumb that is near enough counts, since it cannot feel the edge


class Disc(NamedTuple):
    x: int
    y: int
    radius: int


@lru_cache(maxsize=1)
def _place(screen: Screen, percent: int, mirror: bool) -> dict[str, Disc]:
    safe = screen.safe
    finger = min(screen.finger * percent / 100, safe.width / FINGERS_ACROSS)
    upright = screen.height > screen.width
    floor = safe.y + safe.height - (screen.finger if upright else 0)
    discs = {}
    for name, (across, up, diameter) in PLACES.items():
        if mirror:  # the groups change sides, but left stays left of right
            across = -across if across < 0 else across - PLACES["left"][0] - PLACES["right"][0]
        x = safe.x + across * finger + (safe.width if across < 0 else 0)
        discs[name] = Disc(int(x), int(floor - up * finger), int(diameter * finger / 2))
    # In the corner, or just below it where the stage's own figures are there.
    radius = max(10, screen.finger * 2 // 5)
    clear = screen.width - WIDTH > 4 * radius or screen.height - HEIGHT > 6 * radius
    top = safe.y + (3 if clear else (screen.height - HEIGHT) // 2 + FIGURES_HEIGHT)
    discs["pause"] = Disc(safe.x + safe.width - radius - 3, top + radius, radius)
    return discs


class TouchControls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.screen = Screen(WIDTH, HEIGHT, Box(0, 0, WIDTH, HEIGHT), finger=24)
        self.running = False  # run is a switch, since one thumb cannot hold it and jump
        self._fingers: dict[
            int, str | None
        ] = {}  # those that began on a button, and where they are

    def discs(self) -> dict[str, Disc]:
        return _place(self.screen, self._settings.touch_size, self._settings.touch_mirror)

    def owns(self, pointer: Pointer) -> bool:
        return pointer.finger in self._fingers

    def follow(self, pointer: Pointer, shown: bool) -> str | None:
        """The control that this finger is on now."""
        if pointer.phase in ("up", "cancel") or not shown:
            self._fingers.pop(pointer.finger, None)
            return None
        if pointer.phase == "move" and not self.owns(pointer):
            return None
        nearness, name = min(
            (((pointer.x - x) ** 2 + (pointer.y - y) ** 2) ** 0.5 / radius, name)
            for name, (x, y, radius) in self.discs().items()
        )
        control = name if nearness <= REACH else None
        if control or self.owns(pointer):
            self._fingers[pointer.finger] = control
        if control == "run":
            self.running ^= pointer.phase == "down"
            return None
        return control

    def release_all(self) -> None:
        self._fingers.clear()

    def draw(self, picture: DrawList) -> None:
        disc = SPRITES["touch.round"][0]
        for name, (x, y, radius) in self.discs().items():
            lit = self.running if name == "run" else name in self._fingers.values()
            picture.alpha(190 if lit else 130)
            picture.ink(style.BRIGHT_SHADE if lit else style.RIM)
            picture.stretch(disc, x - radius, y - radius, 2 * radius, 2 * radius)
            picture.ink()
            picture.alpha(220)
            style.icon(picture, f"touch.{name}", x, y)
        picture.alpha()
