"""A lost chick. The terrain draws it until it is found, and then it follows the bird's trail."""

from collections import deque

from game.physics.grid import Cell
from game.sim.world import World
from game.view.bird import POSE_OF_STATE
from game.view.characters.character import Character
from game.view.characters.places import is_solid, side_of
from game.view.characters.route import Step
from game.view.draw import DrawList

DELAY_TICKS, GAP = 11, 19  # behind the one in front; the gap is in px, when they stand still
GAP_EASE, SLOW = 0.12, 0.5  # a share of the way in each tick; px a tick
CHEER_TICKS = 30


class Chick(Character):
    def __init__(self, cell: Cell, text: str) -> None:
        super().__init__("sibling", cell, text)
        self._plea = text
        self._trail: deque[Step] = deque()
        self._aside = 0j  # from its place on the trail
        self._cheering = 0
        self._number = 0  # in the line, from 1; or 0 while it is lost

    @property
    def is_with_bird(self) -> bool:
        return self._number > 0

    def join(self, number: int, bird: complex, facing: int) -> None:
        """Take a place in the line, and stop calling for help."""
        self._number, self.text, self.spoken_for = number, "", None
        length = DELAY_TICKS * number
        self._trail = deque([Step(bird, facing, "rest")] * length, length)
        self._aside, self._cheering = self.place - bird, CHEER_TICKS

    def rejoin(self, world: World, bird: complex) -> None:
        self._number, self.text = 0, self._plea
        if self.cell in (in_tow := world.chicks_in_tow()):
            self.place = bird
            self.join(in_tow.index(self.cell) + 1, bird, world.player.facing)

    def move(self, world: World, bird: complex) -> None:
        if not self._number:
            return
        player, terrain = world.player, world.terrain
        self._trail.append(Step(bird, player.facing, POSE_OF_STATE[player.state.name]))
        place, self.facing, self.pose = self._trail[0]
        is_slow = abs(self._trail[1].place - place) < SLOW
        # Where the trail bunches up, it steps aside so as not to be hidden behind the bird.
        lacking = max(0, GAP * self._number - abs(bird - place))
        sides = (-self.facing * lacking, self.facing * lacking)
        wanted = next((it for it in sides if not is_solid(terrain, place + it * 1.3)), 0)
        self._aside += (wanted - self._aside) * GAP_EASE
        self.place = place + self._aside
        self._cheering = max(0, self._cheering - 1)
        if is_slow and self.pose == "rest":
            self.wait(terrain, bird, "cheer" if self._cheering else "rest")
        elif self.pose == "air":
            self.pose = "flap"
        elif self.pose in ("slide", "climb"):
            self.pose, self.facing = "flap", side_of(self.place, bird)

    def draw(self, picture: DrawList, lag: float, clock: int) -> None:
        if self._number:
            super().draw(picture, lag, clock)
