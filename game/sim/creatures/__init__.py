"""Ledgeling's own creatures. Each is one class, and hedgehog.py has the smallest."""

from game.sim.creatures.hedgehog import Hedgehog
from game.sim.creatures.moth import Moth
from game.sim.creatures.owl import Owl
from game.sim.creatures.snail import Snail
from game.sim.creatures.squirrel import Squirrel

# Creatures wake and move in this order, so stored runs depend on it.
CREATURES = (Snail, Moth, Hedgehog, Squirrel, Owl)
