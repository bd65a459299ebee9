"""Bars that run down while a timed switch holds its channel on."""

from game.physics.grid import Point
from game.physics.units import PIXEL
from game.sim.properties import CHANNELS
from game.sim.world import World
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import DrawList

BAR_WIDTH, BAR_HEIGHT, BAR_GAP = 18, 2, 8
OVER_BIRD, OVER_SWITCH = 24, 14  # px from the middle of each
_SWITCH_BITS = {f"{name}_switch": 1 << bit for bit, name in enumerate(CHANNELS)}
_BAR_COLOURS = {"red": "red", "green": "grass", "yellow": "yellow"}


class Timers:
    """One over the switch, and one over the bird, which soon leaves the switch behind."""

    def __init__(self, world: World) -> None:
        self._lengths = dict(world.timers)  # by a channel's bit
        self._switches: dict[int, Point] = {}

    def tick(self, world: World) -> None:
        for event in world.events:
            if event.type == "press" and (bit := _SWITCH_BITS.get(event.subject)):
                self._lengths[bit] = dict(world.timers).get(bit, 0)
                self._switches[bit] = event.x // PIXEL, event.y // PIXEL

    def draw(self, picture: DrawList, world: World, x: int, y: int) -> None:
        """The bird's middle is at x, y."""
        for number, (bit, left) in enumerate(world.timers):
            channel = CHANNELS[bit.bit_length() - 1]
            filled = -(-BAR_WIDTH * left // max(left, self._lengths.get(bit, 0)))
            top = y - OVER_BIRD - number * BAR_GAP
            _draw_bar(picture, x, top, filled, channel)
            mark = SPRITES[f"fx.mark.{channel}"][0]
            width, height = size(mark)
            picture.sprite(mark, x - BAR_WIDTH // 2 - width, top + (BAR_HEIGHT - height) // 2)
            if switch := self._switches.get(bit):
                _draw_bar(picture, switch[0], switch[1] - OVER_SWITCH, filled, channel)


def _draw_bar(picture: DrawList, middle: int, top: int, filled: int, channel: str) -> None:
    left = middle - BAR_WIDTH // 2
    picture.rect(left - 1, top - 1, BAR_WIDTH + 2, BAR_HEIGHT + 2, COLOURS["ink"])
    picture.rect(left, top, BAR_WIDTH, BAR_HEIGHT, COLOURS["dusk"])
    picture.rect(left, top, filled, BAR_HEIGHT, COLOURS[_BAR_COLOURS[channel]])
