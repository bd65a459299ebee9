"""Turns a draw list into a picture, with the desktop's own painter and no window."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # or importing pygame writes to standard output

import pygame
from PIL import Image

from game.hosts import pygame_window
from game.hosts.pygame_painter import Painter
from game.sim.registry import Registry
from game.view.atlas import size
from game.view.camera import USUAL_HEIGHT, USUAL_WIDTH
from game.view.draw import DrawList
from game.view.sprites import sprites_of

_PAINTER = Painter()


def snapshot(
    picture: DrawList, width: int = USUAL_WIDTH, height: int = USUAL_HEIGHT
) -> Image.Image:
    surface = pygame.Surface((width, height))
    _PAINTER.paint(picture, surface)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def sprite_image(registry: Registry, name: str, index: int = 0) -> Image.Image:
    """One frame of a sprite, such as "icon.toad", in RGBA on a clear ground."""
    frame, picture = sprites_of(registry)[name][index], DrawList()
    picture.sprite(frame, 0, 0)
    surface = pygame.Surface(size(frame), pygame.SRCALPHA)
    _PAINTER.paint(picture, surface)
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def pixels_of(picture: DrawList, width: int, height: int) -> bytes:
    """As a host's `snapshot`, with labels."""
    return pygame_window.snapshot(picture, width, height)


def enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def indexed(image: Image.Image) -> Image.Image:
    """The same picture with a palette, which makes a far smaller file."""
    return image.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
