"""The mole, who comes up out of a molehill to speak."""

from game.physics.grid import Cell
from game.sim.world import World
from game.view.atlas import SPRITES
from game.view.characters.character import EARSHOT, Character
from game.view.characters.places import side_of
from game.view.characters.postures import FEET, draw_standing
from game.view.draw import ENDLESS, DrawList

DEPTHS = (5, 5, 4, 1, -2, -5, -6, -6, -5, -4, -3)  # px, tick by tick. At first it only peeps out
ALERT = EARSHOT * 3 // 2


class Mole(Character):
    def __init__(self, cell: Cell, text: str) -> None:
        super().__init__("mole", cell, text)
        self._risen = 0
        self.view_top = 0  # of the camera, as a clip takes no notice of the picture's origin

    def move(self, world: World, bird: complex) -> None:
        is_up = abs(bird - self.home) < ALERT or self.spoken_for is not None
        self._risen = max(0, min(self._risen + (1 if is_up else -1), len(DEPTHS) - 1))
        self.place, self.facing = self.home + DEPTHS[self._risen] * 1j, side_of(self.home, bird)

    def rejoin(self, world: World, bird: complex) -> None:
        self.move(world, bird)

    def draw(self, picture: DrawList, lag: float, clock: int) -> None:
        floor = self.home + FEET * 1j
        picture.clip(0, 0, ENDLESS, max(0, round(floor.imag) - self.view_top))
        super().draw(picture, lag, clock)
        picture.clip()
        draw_standing(picture, SPRITES["speaker.molehill"][0], floor)
