"""What the world tells the view, the sounds and the solver about a tick."""

from typing import NamedTuple

from game.physics.grid import Cell


class Event(NamedTuple):
    type: str  # what happened, which is also the name of its sound
    subject: str  # what it happened to: "bird", or the name of a piece or creature
    x: int  # the subject's middle
    y: int
    points: int = 0  # added to the score: by a prize, or by a stomp that defeats
    speed: int = 0  # of a landing
    source: str = ""  # the block or creature that a prize came out of
    cells: tuple[Cell, ...] = ()  # all the locks that a key opened
    words: tuple[tuple[str, str], ...] = ()  # of a "say": each language, with its line
