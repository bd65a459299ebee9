"""The awake area. Only what is near the bird moves, so a tick costs the same in any level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.compiled_level import SECTOR

if TYPE_CHECKING:
    from game.sim.world import World


def wake_afresh(world: World) -> None:
    """Put each creature round the bird back at its spawn point."""
    world.creatures, world.spawn_points = [], ()
    follow_player(world)


def follow_player(world: World) -> None:
    """Wake the creatures whose spawn points have come near, and forget those left far behind."""
    compiled, revision = world.compiled, world.compiled.revision
    world.sector = world.player.x // SECTOR, world.player.y // SECTOR
    across, down = focus = compiled.focus(world.sector)
    spawn_points, world.lifts, world.burrs = compiled.around(focus)
    world.creatures = [
        creature
        for creature in world.creatures
        if (
            abs(creature.x // SECTOR - across) <= revision.awake_across + 1
            and abs(creature.y // SECTOR - down) <= revision.awake_down + 1
        )
        or creature.always_awake
    ]
    if spawn_points is not world.spawn_points:
        known = {*world.spawn_points, *(creature.spawn_point for creature in world.creatures)}
        for point in spawn_points:
            if point not in known and not world.defeated & 1 << point.number:
                world.creatures.append(creature := point.kind(point))
                creature.wake(world)
        world.spawn_points = spawn_points
