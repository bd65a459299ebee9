"""Dust, sparkles, debris and rising numbers. Positions are pixels in the level.

A particle's path is a formula of its age, so a tick does no work on it, and a frame between
two ticks is exact.
"""

from math import cos, sin, tau
from typing import NamedTuple

from game.view import text
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import DrawList
from game.view.sprites import Sprites

MOST_PARTICLES = 120
MOST_POPUPS = 6
POPUP_TICKS, POPUP_RISE = 40, 14
GOLDEN = 0.618034  # stepping by this spreads values evenly, with no pattern to be seen


class Burst(NamedTuple):
    """Particles of one sprite, fanned out from a point. Angles are turns clockwise from up."""

    sprite: str
    number: int = 1
    life: int = 18  # ticks
    speed: float = 0  # px a tick, at first
    fan: float = 1
    heading: float = 0  # mirrored when the burst faces left
    gravity: float = 0
    slows: bool = True  # to a stop, by the end of its life


class Particle(NamedTuple):
    frames: list[int]
    born: int
    life: int
    x: float
    y: float
    dx: float
    dy: float
    pull_x: float  # half the acceleration
    pull_y: float


class ScorePopup(NamedTuple):
    words: str
    born: int
    x: int
    y: int


class Particles:
    def __init__(self, sprites: Sprites = SPRITES) -> None:
        self._sprites = sprites
        self.live: list[Particle] = []
        self._popups: list[ScorePopup] = []
        self._now = 0
        self._spread = 0.0

    def burst(self, burst: Burst, x: float, y: float, facing: int = 1) -> None:
        """It shows nothing if there is no such sprite, as for a creature with no ".beaten"."""
        if not (frames := self._sprites.get(burst.sprite)):
            return
        width, height = size(frames[0])
        for index in range(burst.number):
            self._spread = (self._spread + GOLDEN) % 1
            vigour = 0.7 + 0.6 * self._spread if burst.number > 1 else 1
            angle = tau * (burst.heading + burst.fan * ((index + 0.5) / burst.number - 0.5))
            dx, dy = facing * sin(angle) * burst.speed * vigour, -cos(angle) * burst.speed * vigour
            life = round(burst.life * (1 + vigour) / 2)
            drag = -0.5 / life if burst.slows else 0
            path = (x - width // 2, y - height // 2, dx, dy)
            pull = (dx * drag, dy * drag + burst.gravity / 2)
            self.live.append(Particle(frames, self._now, life, *path, *pull))
        del self.live[:-MOST_PARTICLES]

    def popup(self, words: str, x: int, y: int) -> None:
        self._popups = [*self._popups, ScorePopup(words, self._now, x, y)][-MOST_POPUPS:]

    def tick(self) -> None:
        self._now = now = self._now + 1
        if self.live:
            self.live = [each for each in self.live if now - each.born + 1 <= each.life]
        if self._popups:
            self._popups = [popup for popup in self._popups if now - popup.born < POPUP_TICKS]

    def draw(self, picture: DrawList, blend: float) -> None:
        now = self._now + blend
        words: list[int] = []
        for frames, born, life, x, y, dx, dy, pull_x, pull_y in self.live:
            age = now - born
            words += (
                frames[int(age * len(frames) / (life + 1))],
                int(x + (dx + pull_x * age) * age),
                int(y + (dy + pull_y * age) * age),
            )
        picture.extend(words)
        for popup in self._popups:
            y = popup.y - text.LINE - min(self._now - popup.born, POPUP_RISE)
            text.write(picture, popup.words, popup.x, y, COLOURS["white"], "center", COLOURS["ink"])
