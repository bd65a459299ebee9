"""The window, whose pixels are the game's device pixels."""

import warnings
from collections.abc import Sequence

import pygame

from game.assets import ASSETS
from game.hosts.host import Screen
from game.hosts.pygame_lettering import line
from game.hosts.pygame_painter import Painter
from game.view.draw import Box, DrawList, Label, Layer

TITLE = "Ledgeling"
ICON = ASSETS / "built" / "favicon.png"
FIRST_SHAPE = 16, 9
DESKTOP_SHARE = 0.8  # the most of the desktop that a new window takes
LABEL_SIZE = 0.8  # of the label's height
_ANCHORS = {"left": "midleft", "center": "center", "right": "midright"}


class Window:
    def __init__(self) -> None:
        pygame.display.init()
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(pygame.image.load(ICON))
        self._painter = Painter()
        (width, height), (across, down) = pygame.display.get_desktop_sizes()[0], FIRST_SHAPE
        unit = int(min(width / across, height / down) * DESKTOP_SHARE)
        _open((across * unit, down * unit))

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None, "the window is closed"
        return surface

    @property
    def screen(self) -> Screen:
        width, height = (max(1, side) for side in self.surface.size)
        return Screen(width, height, Box(0, 0, width, height), ratio=1.0)

    def paint(self, layers: Sequence[Layer]) -> None:
        self._painter.paint_layers(layers, self.surface)
        for layer in layers:
            for label in layer.screen_labels():
                paint_label(self.surface, label)


def snapshot(picture: DrawList, width: int, height: int) -> bytes:
    """RGB pixels. It needs no window."""
    surface = pygame.Surface((width, height))
    Painter().paint(picture, surface)
    for label in picture.labels:
        paint_label(surface, label)
    return pygame.image.tobytes(surface, "RGB")


def paint_label(surface: pygame.Surface, label: Label) -> None:
    area = pygame.Rect(label.box)
    letters = line(label.text, max(1, round(area.height * LABEL_SIZE)), label.colour)
    anchor = _ANCHORS[label.align if letters.width <= area.width else "left"]
    surface.set_clip(label.box.intersection(label.clip))
    surface.blit(letters, letters.get_rect(**{anchor: getattr(area, anchor)}))
    surface.set_clip(None)


def _open(size: tuple[int, int]) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):  # drawing without a GPU is quick enough
            pygame.display.set_mode(size, pygame.RESIZABLE, vsync=1)
    except pygame.error:  # not every driver can wait for the display
        pygame.display.set_mode(size, pygame.RESIZABLE)
