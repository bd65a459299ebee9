"""Ledgeling from Python: read, play, solve, rate, generate and share levels, and add pieces.

docs/python.md has a worked example. Everything here is implemented in the package `game`.
"""

from game.levels.runs.script import format_script, parse_script
from game.physics.grid import Cell
from game.physics.mover import CEILING, FLOOR, WALL
from game.sim.creatures.creature import Creature
from game.sim.creatures.walker import Walker
from game.sim.interface import Variable, WorldInterface
from game.sim.level import Level
from game.sim.move import Move
from game.sim.piece import EACH_CELL, ON_ENTRY, ONCE_A_TICK, Piece
from game.sim.pieces import BUILT_IN
from game.sim.properties import Option
from game.sim.registry import Registry
from game.sim.sound import Sound
from game.sim.world import World
from game.strings import InputError
from ledgeling import buttons, traits, units
from ledgeling.own_game import Game
from ledgeling.repeatable import roll, wave
from ledgeling.verbs import (
    convert,
    generate,
    open_window,
    play,
    rate,
    read,
    render,
    replay,
    share,
    solve,
    write,
)

__all__ = [
    "BUILT_IN", "CEILING", "EACH_CELL", "FLOOR", "ONCE_A_TICK", "ON_ENTRY", "WALL",
    "Cell", "Creature", "Game", "InputError", "Level", "Move", "Option", "Piece", "Registry",
    "Sound", "Variable", "Walker", "World", "WorldInterface",
    "buttons", "convert", "format_script", "generate", "open_window", "parse_script", "play",
    "rate", "read", "render", "replay", "roll", "share", "solve", "traits", "units", "wave",
    "write",
]  # fmt: skip
