"""Frames as a file: a PNG of one, or a GIF of many."""

from io import BytesIO
from typing import TYPE_CHECKING

import pygame

from game.hosts.pygame_painter import Painter
from game.hosts.pygame_window import paint_label
from game.view.draw import Box, Layer

if TYPE_CHECKING:
    from PIL.Image import Image

CLIP_SCALE = 2  # a GIF at a picture's scale is too large for chats


class Recorder:
    def __init__(self) -> None:
        self._painter = Painter()
        self._frames: list[Image] = []
        self._hundredths: list[int] = []  # for which each shows
        self._seconds = 0.0
        self.suffix, self.content = "", b""

    def add(self, frame: Layer, seconds: float) -> None:
        if seconds:
            frame = Layer(
                frame.picture, Box(0, 0, *(it * CLIP_SCALE for it in frame.size)), CLIP_SCALE
            )
        surface = pygame.Surface(frame.box[2:])
        self._painter.paint_layers([frame], surface)
        for label in frame.screen_labels():
            paint_label(surface, label)
        if not seconds:
            pygame.image.save(surface, file := BytesIO(), "picture.png")
            self.suffix, self.content = ".png", file.getvalue()
            return
        from PIL import Image  # which pygbag's runtime lacks

        image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        self._frames.append(image.quantize(method=Image.Quantize.FASTOCTREE))
        self._seconds += seconds
        self._hundredths.append(round(self._seconds * 100) - sum(self._hundredths))

    def finish(self) -> None:
        if self._frames:
            first, *rest = self._frames
            durations = [10 * it for it in self._hundredths]
            file = BytesIO()
            first.save(
                file,
                "GIF",
                save_all=True,
                append_images=rest,
                duration=durations,
                loop=0,
                optimize=False,
            )
            self.suffix, self.content, self._frames = ".gif", file.getvalue(), []
