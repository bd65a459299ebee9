"""A ghost that shows the next few seconds, over and over, with its buttons."""

from game.physics.grid import Cell
from game.physics.units import PIXEL, TILE_BITS
from game.scenes.play.teaching.button_badge import ButtonBadge
from game.scenes.play.teaching.trouble import is_near
from game.sim.buttons import JUMP, LEFT, RIGHT, WING
from game.sim.world import World
from game.ui import style
from game.ui.context import Context
from game.view import text
from game.view.atlas import COLOURS
from game.view.bird import HALF_WIDTH, HEIGHT
from game.view.bird import Ghost as Pose
from game.view.draw import Box, DrawList
from game.view.presenter import WorldPresenter

PAUSE_TICKS = 30  # at each end
DOT_TICKS, STRIDE_TICKS = 5, 30
MOST_NUMBERED = 4  # presses
BADGE_RISE = 14  # pixels of the level, above the ghost's middle


class HelpGhost:
    def __init__(self, ctx: Context, start: World, inputs: bytes) -> None:
        self._ctx, self._inputs, self._has_wing = ctx, inputs, bool(start.tuning.feathers)
        self.start = start
        world, self._path = start.copy(), []
        for buttons in inputs:
            world.step(buttons)
            player = world.player
            self._path.append((player.x, player.y, player.facing, player.state.name))
        pressable = JUMP | WING * self._has_wing
        befores = (start.player.held, *inputs)
        self._presses = [at for at, held in enumerate(inputs) if held & ~befores[at] & pressable]
        self._cells = {
            (x >> TILE_BITS, y >> TILE_BITS) for x, y, _, _ in self._path[::STRIDE_TICKS]
        }
        self._age = 0

    def passes_near(self, cell: Cell, cells: int) -> bool:
        return any(is_near(cell, other, cells) for other in self._cells)

    def tick(self) -> None:
        self._age = (self._age + 1) % (len(self._inputs) + 2 * PAUSE_TICKS)

    def rewind(self) -> None:
        self._age = 0

    def pose(self) -> Pose:
        x, y, facing, state = self._path[self._at]
        return x, y, facing, state if self._is_moving else "idle", COLOURS["white"]

    def asks(self) -> list[str]:
        """What it is holding. At rest, that is the way that it is about to go."""
        return self._badge().asks()

    def draw(self, picture: DrawList, presenter: WorldPresenter, room: Box, bird: Box) -> None:
        """Its path, a number at each of its first presses, and its buttons over its head."""
        scale = self._ctx.display.scale

        def on_screen(at: int, rise: int = 0) -> tuple[int, int]:
            x, y, _, _ = self._path[at]
            x, y = presenter.to_screen(x // PIXEL + HALF_WIDTH, y // PIXEL + HEIGHT // 2 - rise)
            return x // scale, y // scale

        for at in range(0, len(self._path), DOT_TICKS):
            if room.holds(*(dot := on_screen(at))):
                picture.rect(dot[0] - 1, dot[1] - 1, 3, 3, style.INK)
                picture.rect(dot[0] - 1, dot[1] - 1, 2, 2, style.TEXT)
        for number, at in enumerate(self._presses[:MOST_NUMBERED], 1):
            x, y = on_screen(at)
            if room.holds(x, y) and not bird.holds(x, y):
                style.rounded(picture, Box(x - 5, y - 6, 11, 13), style.BRIGHT)
                style.rounded(picture, Box(x - 4, y - 5, 9, 11), style.PANEL)
                text.write(picture, str(number), x + 1, y - 5, style.TEXT, "center")
        self._badge().draw(picture, *on_screen(self._at, BADGE_RISE), room)

    def _badge(self) -> ButtonBadge:
        return ButtonBadge(self._ctx, self._held, self._has_wing, self._path[self._at][2])

    @property
    def _at(self) -> int:
        return max(0, min(self._age - PAUSE_TICKS, len(self._inputs) - 1))

    @property
    def _is_moving(self) -> bool:
        return 0 <= self._age - PAUSE_TICKS < len(self._inputs)

    @property
    def _held(self) -> int:
        if self._is_moving:
            return self._inputs[self._at]
        return next((held & (LEFT | RIGHT) for held in self._inputs if held & (LEFT | RIGHT)), 0)
