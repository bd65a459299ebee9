"""The sprite that each kind of cell shows, worked out from the pieces' traits and the atlas.

A piece needs only its art here: a sprite named "piece.NAME".
"""

from game.physics.units import TILE_PIXELS as TILE
from game.sim.pieces import BY_CODE, CREATURE, MADE, MARK, ROLLS, SHIFTS, SOLID, Piece
from game.sim.terrain import Terrain
from game.view.atlas import SPRITES, size
from game.view.joins import AIR_FRAMES, AIR_STEP
from game.view.tiles import AIRS, GROUND, LADDERS, PLATFORM, scatter

FRAME_TICKS, QUICK_FRAME_TICKS = 8, 4
# A look is a cell's code, with the number of frames that it runs ahead in the bits above.
CODE_BITS = 7
CODE_MASK = (1 << CODE_BITS) - 1


def _sprite(piece: Piece) -> str:
    return f"piece.{piece.name.removesuffix('_waiting')}"


# Cell code -> its frames. Ground, platforms and ladders go by the theme, and are not here.
FRAMES = {
    code: SPRITES[_sprite(piece)]
    for code, piece in BY_CODE.items()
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
    and _sprite(BY_CODE[code]) not in _WITH_POSES
    and BY_CODE[code] not in MADE
)
# Cell code -> the frame of a gate, bridge or beat block that is not solid.
OPEN = {
    code: SPRITES[f"{_sprite(piece)}.off"][0]
    for code, piece in BY_CODE.items()
    if piece.traits & SHIFTS
}
_FRAME_TICKS = {
    code: QUICK_FRAME_TICKS if piece.traits & ROLLS or piece in MADE else FRAME_TICKS
    for code, piece in BY_CODE.items()
} | dict.fromkeys(AIRS, 1)


def look_of(code: int, column: int, row: int) -> int:
    """Moving air joins up along its way, and each lane of it is out of step with the next."""
    if code not in AIRS:
        return code
    across, down = BY_CODE[code].heading
    along, lane = across * column + down * row, row if across else column
    return code | (scatter(lane, 0) // 3 * 3 - along * TILE // AIR_STEP) % AIR_FRAMES << CODE_BITS


def frame_at(terrain: Terrain, look: int, tick: int, still_air: bool = False) -> int:
    code = look & CODE_MASK
    if still_air and code in AIRS:
        tick = 0
    if code in OPEN and not terrain.traits[code] & SOLID:
        return OPEN[code]
    frames = FRAMES[code]
    return frames[(tick // _FRAME_TICKS[code] + (look >> CODE_BITS)) % len(frames)]
