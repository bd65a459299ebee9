"""What a maker's `main.py` ends with."""

from typing import Any

from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry


class Game(Registry):
    """Ledgeling's pieces, and the pieces, creatures, moves and sounds that are listed."""

    def __init__(self, *definitions: Any) -> None:
        ours = BUILT_IN._definitions
        super().__init__(*ours, *definitions, unwatched=len(ours))
