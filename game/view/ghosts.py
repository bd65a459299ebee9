"""Draws the birds of other runs."""

from collections.abc import Iterable

from game.physics.units import PIXEL_BITS
from game.view.angles import PITCHES
from game.view.bird import POSE_OF_STATE, Ghost, pitch_of, posed
from game.view.draw import DrawList
from game.view.plumage import MEDAL_PLUMAGES, draw_in_plumage

OPACITY, TINT = 150, 150
MEDAL_OPACITY = 205  # such a ghost flies alone, and is there to be followed


class Ghosts:
    """A ghost has no speed, so its pitch comes from where it was last drawn."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[int, int, float]] = {}  # x, y and pitch, in the order given

    def draw(self, picture: DrawList, ghosts: Iterable[Ghost], clock: int) -> None:
        for number, (x, y, facing, state, colour) in enumerate(ghosts):
            pose = POSE_OF_STATE[state]
            was_x, was_y, pitch = self._last.get(number, (x, y, 0))
            if pose in PITCHES and (x, y) != (was_x, was_y):
                pitch = pitch_of(x - was_x, y - was_y)
            self._last[number] = x, y, pitch
            sprite = posed(pose, facing, clock, pitch, x >> PIXEL_BITS, y >> PIXEL_BITS)
            picture.alpha(MEDAL_OPACITY if colour in MEDAL_PLUMAGES else OPACITY)
            if isinstance(colour, str):
                draw_in_plumage(picture, *sprite, colour)
            else:
                picture.sprite(*sprite)
                picture.alpha(TINT)
                picture.ink(colour)
                picture.sprite(*sprite)
                picture.ink()
            picture.alpha()
