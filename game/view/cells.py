"""The sprite that each kind of cell shows, worked out from the pieces' traits and the atlas.

A piece needs only its art here: a sprite named "piece.NAME". A theme may replace it with
"THEME.NAME".
"""

from game.physics.grid import SOLID
from game.physics.units import TILE_PIXELS as TILE
from game.sim.piece import MADE_IN_PLAY, Piece
from game.sim.pieces import BUILT_IN, CODE
from game.sim.terrain import Terrain
from game.sim.traits import CREATURE, MARK, ROLLS, SHIFTS
from game.view.atlas import SPRITES, size
from game.view.tiles import GROUND, LADDERS, PLATFORM

FRAME_TICKS, QUICK_FRAME_TICKS = 8, 4


def _sprite(piece: Piece) -> str:
    return f"piece.{piece.name.removesuffix('_waiting')}"


# Cell code -> its frames. Ground, platforms, ladders, ice and air join up, and are not here.
FRAMES = {
    code: SPRITES[_sprite(piece)]
    for code, piece in BUILT_IN.by_code.items()
    if _sprite(piece) in SPRITES
    and not piece.traits & (CREATURE | MARK)
    and code not in (GROUND, PLATFORM, *LADDERS)
}
_WITH_POSES = {name.rpartition(".")[0] for name in SPRITES}  # as "piece.spring.sprung" is one
# Those that always look the same and fit their cell, so they can be part of a stamp.
STILL = frozenset(
    code
    for code, frames in FRAMES.items()
    if len(frames) == 1
    and max(size(frames[0])) <= TILE
    and _sprite(BUILT_IN.by_code[code]) not in _WITH_POSES
    and BUILT_IN.by_code[code].group != MADE_IN_PLAY
)
# Cell code -> the frame of a gate, bridge or beat block that is not solid.
OPEN = {
    code: SPRITES[f"{_sprite(piece)}.off"][0]
    for code, piece in BUILT_IN.by_code.items()
    if piece.traits & SHIFTS
}
_FRAME_TICKS = {
    code: QUICK_FRAME_TICKS if piece.traits & ROLLS or piece.group == MADE_IN_PLAY else FRAME_TICKS
    for code, piece in BUILT_IN.by_code.items()
}


def frames_in(theme: str) -> dict[int, list[int]]:
    """As FRAMES, with the theme's own art. Several frames of a still piece are takes of it."""
    own = {code: SPRITES.get(f"{theme}.{name}") for name, code in CODE.items()}
    return {code: own.get(code) or frames for code, frames in FRAMES.items()}


def frame_at(terrain: Terrain, code: int, frames: list[int], tick: int) -> int:
    if code in OPEN and not terrain.traits[code] & SOLID:
        return OPEN[code]
    return frames[0 if code in STILL else tick // _FRAME_TICKS[code] % len(frames)]
