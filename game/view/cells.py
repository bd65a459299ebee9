"""The sprite that each kind of cell shows, worked out from the pieces' traits and their art.

A piece needs only a sprite named "piece.NAME". A theme may replace it with "THEME.NAME".
"""

from functools import cache

from game.physics.grid import ONE_WAY, SOLID
from game.physics.units import TILE_PIXELS as TILE
from game.sim.piece import BEAT, MADE_IN_PLAY, Piece
from game.sim.properties import CHANNELS
from game.sim.registry import WAITING, Registry
from game.sim.terrain import Terrain
from game.sim.traits import CREATURE, MARK, ROLLS, SHIFTS
from game.view.atlas import SPRITES, size
from game.view.clouds import CLOUD
from game.view.sprites import sprites_of
from game.view.tiles import GROUND, LADDERS, PLATFORM

FRAME_TICKS, QUICK_FRAME_TICKS = 8, 4

_WITH_POSES = {name.rpartition(".")[0] for name in SPRITES}  # as "piece.spring.sprung" is one


class CellSprites:
    """Tables by cell code. Ground, platforms, ladders, ice and air join up, and are not here."""

    def __init__(self, registry: Registry) -> None:
        self._sprites = sprites = sprites_of(registry)
        self._pieces = pieces = {
            code: piece
            for code, piece in registry.by_code.items()
            if _sprite(piece) in sprites
            and not piece.traits & (CREATURE | MARK)
            and code not in (GROUND, PLATFORM, *LADDERS)
        }
        self.frames = {code: sprites[_sprite(piece)] for code, piece in pieces.items()}
        # Those that always look the same and fit their cell, so they can be part of a stamp.
        self.still = frozenset(
            code
            for code, piece in pieces.items()
            if len(self.frames[code]) == 1
            and max(size(self.frames[code][0])) <= TILE
            and _sprite(piece) not in _WITH_POSES
            and not piece.traits & SHIFTS
            and piece.group != MADE_IN_PLAY
        )
        # The frame of a gate, bridge or beat block while it is not solid.
        self.open = {
            code: sprites[f"{_sprite(piece)}.off"][0]
            for code, piece in pieces.items()
            if piece.traits & SHIFTS
        }
        # The codes that the beat, and each channel, swaps between solid and open.
        self.turned_by = {
            cause: [code for code, piece in pieces.items() if piece.turned_by == cause]
            for cause in (BEAT, *CHANNELS)
        }
        self.one_way = {code for code, piece in registry.by_code.items() if piece.traits & ONE_WAY}
        self.one_way.remove(CLOUD)  # it has a rim of its own in high contrast
        self._frame_ticks = {code: _frame_ticks(piece) for code, piece in pieces.items()}

    def frames_in(self, theme: str) -> dict[int, list[int]]:
        """As `frames`, with the theme's own art. Several frames of a still piece are variants."""
        return {
            code: self._sprites.get(f"{theme}.{piece.name}") or self.frames[code]
            for code, piece in self._pieces.items()
        }

    def frame_at(self, terrain: Terrain, code: int, frames: list[int], tick: int) -> int:
        if code in self.open and not terrain.traits[code] & SOLID:
            return self.open[code]
        return frames[0 if code in self.still else tick // self._frame_ticks[code] % len(frames)]


@cache
def cell_sprites(registry: Registry) -> CellSprites:
    return CellSprites(registry)


def corner_in_cell(frame: int, column: int, row: int) -> tuple[int, int]:
    """Where a frame goes, in pixels, to stand in the middle of a cell's floor."""
    width, height = size(frame)
    return column * TILE + (TILE - width) // 2, (row + 1) * TILE - height


def _sprite(piece: Piece) -> str:
    return f"piece.{piece.name.removesuffix(WAITING)}"


def _frame_ticks(piece: Piece) -> int:
    is_quick = piece.traits & ROLLS or piece.group == MADE_IN_PLAY
    return QUICK_FRAME_TICKS if is_quick else FRAME_TICKS
