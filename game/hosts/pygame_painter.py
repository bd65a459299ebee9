"""Paints a draw list onto a pygame surface. It needs no window, so tools can use it too.

Colours are premultiplied by their alpha, as pygame's usual blend is wrong on a see-through target.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import NamedTuple

import pygame

from game.assets import ASSETS
from game.view import atlas, draw
from game.view.draw import DrawList, Layer

KEPT_PIXELS = 4_000_000  # 16 MB for each of the painter's two stores
SMALLEST_COST = 256  # what a tiny picture counts as, since a surface has an overhead
BLACK = (0, 0, 0)


class PictureStore:
    """Keeps the pictures used most recently, up to a number of pixels."""

    def __init__(self, budget: int = KEPT_PIXELS) -> None:
        self.budget = budget
        self.pixels = 0
        self._pictures: dict[Hashable, pygame.Surface] = {}  # the longest unused comes first

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        picture = self._pictures.pop(key, None)
        if picture is None:
            picture = make()
            self.pixels += _cost(picture)
            while self.pixels > self.budget and self._pictures:
                self.pixels -= _cost(self._pictures.pop(next(iter(self._pictures))))
        self._pictures[key] = picture
        return picture


class PaintedLayer(NamedTuple):
    contents: object  # all that the image depends on
    image: pygame.Surface  # enlarged, and only the part that is drawn on
    corner: tuple[int, int]  # of that part, in device pixels from the layer's


class Painter:
    """Labels are not painted here: a host sets them above the enlarged picture."""

    def __init__(self) -> None:
        self.stamps = PictureStore()
        self.silhouettes = PictureStore()
        self._layers: dict[int, PaintedLayer] = {}  # by depth

    def paint_layers(self, layers: Sequence[Layer], screen: pygame.Surface) -> None:
        """Paint a whole frame, in device pixels."""
        screen.fill(BLACK)
        for depth, layer in enumerate(layers):
            _, image, corner = self._painted(depth, layer)
            screen.set_clip(layer.box)
            _blend(screen, image, layer.box.moved(*corner)[:2], draw.OPAQUE)
        screen.set_clip(None)

    def _painted(self, depth: int, layer: Layer) -> PaintedLayer:
        contents = layer.picture.to_array(), layer.size, layer.scale
        if depth not in self._layers or self._layers[depth].contents != contents:
            # Nothing shows through the lowest layer, and an opaque image is quicker to copy.
            image = pygame.Surface(layer.size, pygame.SRCALPHA if depth and not layer.opaque else 0)
            self.paint(layer.picture, image)
            drawn = image.get_bounding_rect()
            enlarged = pygame.transform.scale_by(image.subsurface(drawn), layer.scale)
            corner = drawn.x * layer.scale, drawn.y * layer.scale
            self._layers[depth] = PaintedLayer(contents, enlarged, corner)
        return self._layers[depth]

    def paint(self, picture: DrawList, target: pygame.Surface) -> None:
        """Paint over whatever `target` holds."""
        self._paint(picture.to_array(), target)

    def _paint(self, words: Sequence[int], target: pygame.Surface) -> None:
        left = top = at = 0
        opacity, ink = draw.OPAQUE, draw.NO_INK

        def place(image: pygame.Surface, x: int, y: int) -> None:
            _blend(target, image, (left + x, top + y), opacity)

        while at < len(words):
            match words[at]:
                case frame if frame >= 0:
                    place(self._inked(frame, ink), words[at + 1], words[at + 2])
                    at += 3
                case draw.RECT:
                    x, y, width, height, colour = words[at + 1 : at + 6]
                    _fill(target, pygame.Rect(left + x, top + y, width, height), colour, opacity)
                    at += 6
                case draw.ORIGIN:
                    left, top = words[at + 1 : at + 3]
                    at += 3
                case draw.CLIP:
                    x, y, width, height = words[at + 1 : at + 5]
                    target.set_clip((x, y, width, height))
                    at += 5
                case draw.ALPHA:
                    opacity = max(0, min(words[at + 1], draw.OPAQUE))
                    at += 2
                case draw.INK:
                    ink = words[at + 1]
                    at += 2
                case draw.STRETCH:
                    frame, x, y, width, height = words[at + 1 : at + 6]
                    if width > 0 and height > 0:
                        image = pygame.transform.scale(self._inked(frame, ink), (width, height))
                        place(image, x, y)
                    at += 6
                case draw.STAMP:
                    key, x, y, width, height, length = words[at + 1 : at + 7]
                    at += 7
                    place(self._stamp(key, (width, height), words[at : at + length]), x, y)
                    at += length
                case unknown:
                    raise ValueError(f"unknown drawing operation {unknown} at word {at}")
        target.set_clip(None)

    def _inked(self, frame: int, ink: int) -> pygame.Surface:
        if ink == draw.NO_INK:
            return _frame(frame)
        return self.silhouettes.get((frame, ink), lambda: _silhouette(_frame(frame), ink))

    def _stamp(self, key: int, size: tuple[int, int], words: Sequence[int]) -> pygame.Surface:
        def make() -> pygame.Surface:
            image = pygame.Surface(size, pygame.SRCALPHA)
            self._paint(words, image)
            return image

        return self.stamps.get(key, make)


def rgb(colour: int) -> tuple[int, int, int]:
    red, green, blue = colour.to_bytes(3)
    return red, green, blue


@cache
def _sheet(number: int) -> pygame.Surface:
    return _ready_to_blend(pygame.image.load(ASSETS / "built" / atlas.SHEETS[number]))


def _ready_to_blend(image: pygame.Surface) -> pygame.Surface:
    """A copy in the quickest pixel format. convert_alpha() would need a window."""
    copy = pygame.Surface(image.size, pygame.SRCALPHA)
    copy.blit(image)
    return copy.premul_alpha()


@cache
def _frame(frame: int) -> pygame.Surface:
    sheet, x, y, width, height = atlas.FRAMES[frame]
    if sheet == atlas.NO_SHEET:
        added = pygame.image.frombytes(atlas.ADDED_PIXELS[frame], (width, height), "RGBA")
        return _ready_to_blend(added)
    return _sheet(sheet).subsurface(x, y, width, height)


def _silhouette(image: pygame.Surface, colour: int) -> pygame.Surface:
    shape = image.copy()
    shape.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    shape.fill(rgb(colour), special_flags=pygame.BLEND_RGB_ADD)
    return shape.premul_alpha()


def _fill(target: pygame.Surface, area: pygame.Rect, colour: int, opacity: int) -> None:
    area = area.clip(target.get_clip())
    if opacity == draw.OPAQUE:
        target.fill(rgb(colour), area)
    else:
        veil = pygame.Surface(area.size, pygame.SRCALPHA)
        veil.fill(pygame.Color(*rgb(colour), opacity).premul_alpha())
        _blend(target, veil, area.topleft, draw.OPAQUE)


def _blend(
    target: pygame.Surface, image: pygame.Surface, corner: tuple[int, int], opacity: int
) -> None:
    if opacity != draw.OPAQUE:
        image = image.copy()
        image.fill((opacity,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    has_alpha = image.get_flags() & pygame.SRCALPHA
    target.blit(image, corner, special_flags=pygame.BLEND_PREMULTIPLIED if has_alpha else 0)


def _cost(picture: pygame.Surface) -> int:
    return max(picture.width * picture.height, SMALLEST_COST)
