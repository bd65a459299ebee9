"""Watches the mover at work on the bird, for the physics lab. Play never comes through here."""

from collections.abc import Callable
from typing import NamedTuple

from game.physics.grid import Point, TileGrid
from game.sim.player import Player
from game.sim.world import World


class Sweep(NamedTuple):
    """One axis of one substep."""

    axis: str  # "x" or "y"
    points: tuple[Point, Point]  # that the mover sampled
    correction: int  # how far the bird was put back
    hit: bool  # true even with no correction, when feet just touch a floor


class _ProbedGrid(TileGrid):
    points: tuple[Point, Point]

    def sample(self, x1: int, y1: int, x2: int, y2: int) -> int:
        self.points = (x1, y1), (x2, y2)
        return super().sample(x1, y1, x2, y2)


class _ProbedPlayer(Player):
    sweeps: list[Sweep]

    def move_x(self, grid: TileGrid, dx: int) -> int:
        return self._log("x", dx, grid, lambda probed: Player.move_x(self, probed, dx))

    def move_y(self, grid: TileGrid, dy: int, floors: int) -> int:
        return self._log("y", dy, grid, lambda probed: Player.move_y(self, probed, dy, floors))

    def _log(self, axis: str, by: int, grid: TileGrid, move: Callable[[TileGrid], int]) -> int:
        probed, wanted = _ProbedGrid(grid.columns, grid.traits), getattr(self, axis) + by
        contacts = move(probed)
        self.sweeps.append(Sweep(axis, probed.points, getattr(self, axis) - wanted, bool(contacts)))
        return contacts


def probed_step(world: World, buttons: int) -> tuple[Sweep, ...]:
    """Do as `World.step` does, and give the bird's sweeps in order."""
    world.player = probed = world.player.copy_into(object.__new__(_ProbedPlayer))
    probed.sweeps = []
    world.step(buttons)
    world.player = world.player.copy()
    return tuple(probed.sweeps)
