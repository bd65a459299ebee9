"""A new creature is a file here, a line below and a row in the piece table."""

from game.sim.creatures.creature import STOMP_POINTS, Creature, SpawnPoint
from game.sim.creatures.hedgehog import Hedgehog
from game.sim.creatures.moth import Moth
from game.sim.creatures.owl import Owl
from game.sim.creatures.snail import Snail
from game.sim.creatures.squirrel import Squirrel

__all__ = ["KINDS", "STOMP_POINTS", "Creature", "SpawnPoint"]

KINDS: dict[str, type[Creature]] = {
    kind.name: kind for kind in (Snail, Moth, Hedgehog, Squirrel, Owl)
}
