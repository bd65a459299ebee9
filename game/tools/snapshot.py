"""Turns a draw list into a picture, with the desktop's own painter and no window."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # or importing pygame writes to standard output

import pygame
from PIL import Image

from game.hosts import pygame_window
from game.hosts.pygame_painter import Painter
from game.view.camera import USUAL_HEIGHT, USUAL_WIDTH
from game.view.draw import DrawList

_PAINTER = Painter()


def snapshot(
    picture: DrawList, width: int = USUAL_WIDTH, height: int = USUAL_HEIGHT
) -> Image.Image:
    surface = pygame.Surface((width, height))
    _PAINTER.paint(picture, surface)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def pixels_of(picture: DrawList, width: int, height: int) -> bytes:
    """As a host's `snapshot`, with labels."""
    return pygame_window.snapshot(picture, width, height)


def enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def indexed(image: Image.Image) -> Image.Image:
    """The same picture with a palette, which makes a far smaller file."""
    return image.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
