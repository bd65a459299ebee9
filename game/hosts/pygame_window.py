"""The window: the game's screen, enlarged by a whole number until it covers all of it."""

import math
import warnings

import pygame

from game.assets import ASSETS
from game.hosts.host import Screen
from game.hosts.pygame_lettering import line
from game.hosts.pygame_painter import Painter
from game.view.draw import HEIGHT, WIDTH, Box, DrawList, Label

TITLE = "Ledgeling"
ICON = ASSETS / "built" / "favicon.png"
DESKTOP_SHARE = 0.8  # the most of the desktop that a new window takes
FINGER = 48  # window pixels
LABEL_SIZE = 0.8  # of the label's height
BLACK = (0, 0, 0)
_ANCHORS = {"left": "midleft", "center": "center", "right": "midright"}


class Window:
    def __init__(self) -> None:
        pygame.display.init()
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(pygame.image.load(ICON))
        self._painter = Painter()
        width, height = pygame.display.get_desktop_sizes()[0]
        scale = max(1, int(min(width / WIDTH, height / HEIGHT) * DESKTOP_SHARE))
        _open((WIDTH * scale, HEIGHT * scale))
        self._fit()

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None, "the window is closed"
        return surface

    @property
    def screen(self) -> Screen:
        width, height = self._canvas.size
        return Screen(width, height, Box(0, 0, width, height), math.ceil(FINGER / self.scale))

    def follow_resize(self) -> bool:
        """Whether the window's size has changed since the last call."""
        changed = self.surface.size != self.size
        if changed:
            self._fit()
        return changed

    def _fit(self) -> None:
        self.size = width, height = self.surface.size
        room = min(max(width, 1) / WIDTH, max(height, 1) / HEIGHT)
        self.scale = int(room) or room  # a window smaller than the stage still shows all of it
        covering = (math.ceil(width / self.scale), math.ceil(height / self.scale))
        across, down = covering if room >= 1 else (WIDTH, HEIGHT)
        self._canvas = pygame.Surface((across, down))
        self._enlarged = pygame.Surface(self.area(Box(0, 0, across, down)).size)

    def area(self, box: Box) -> pygame.Rect:
        """From screen pixels to window pixels."""
        return pygame.Rect([round(length * self.scale) for length in box])

    def paint(self, picture: DrawList) -> None:
        self._canvas.fill(BLACK)
        self._painter.paint(picture, self._canvas)
        pygame.transform.scale(self._canvas, self._enlarged.size, self._enlarged)
        if self.scale < 1:
            self.surface.fill(BLACK)
        self.surface.blit(self._enlarged)
        for label in picture.labels:
            self._set(label)

    def _set(self, label: Label) -> None:
        area = self.area(label.box)
        letters = line(label.text, max(1, round(area.height * LABEL_SIZE)), label.colour)
        anchor = _ANCHORS[label.align if letters.width <= area.width else "left"]
        self.surface.set_clip(area)
        self.surface.blit(letters, letters.get_rect(**{anchor: getattr(area, anchor)}))
        self.surface.set_clip(None)


def _open(size: tuple[int, int]) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):  # drawing without a GPU is quick enough
            pygame.display.set_mode(size, pygame.RESIZABLE, vsync=1)
    except pygame.error:  # not every driver can wait for the display
        pygame.display.set_mode(size, pygame.RESIZABLE)
