"""Ledgeling's own creatures. Each is one class, and hedgehog.py has the smallest."""

from game.sim.creatures.bat import Bat
from game.sim.creatures.bee import Bee
from game.sim.creatures.frog import Frog
from game.sim.creatures.hare import Hare
from game.sim.creatures.hedgehog import Hedgehog
from game.sim.creatures.hunting_owl import HuntingOwl
from game.sim.creatures.icicle import Icicle
from game.sim.creatures.moth import Moth
from game.sim.creatures.owl import Owl
from game.sim.creatures.snail import Snail
from game.sim.creatures.spider import Spider
from game.sim.creatures.squirrel import Squirrel

# Creatures wake and move in this order, so stored runs depend on it.
CREATURES = (Snail, Moth, Hedgehog, Squirrel, Owl, HuntingOwl, Bee, Bat, Frog, Hare, Icicle, Spider)
