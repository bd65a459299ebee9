"""The sprite that each kind of cell shows, worked out from the pieces' traits and the atlas.

A piece needs only its art here: a sprite named "piece.NAME".
"""

from game.sim.pieces import BY_CODE, CREATURE, MADE, MARK, ON_BEAT, ROLLS, SOLID, Piece
from game.sim.shifting import BEAT_TICKS
from game.sim.terrain import Terrain
from game.sim.units import TILE_PIXELS as TILE
from game.view.atlas import SPRITES, size
from game.view.tiles import GROUND, LADDERS, PLATFORM

FRAME_TICKS, QUICK_FRAME_TICKS = 8, 4
WARNING_TICKS = 36  # before a switch, the blocks that are about to vanish flicker
FLICKER_TICKS, FLICKER_OFF_TICKS = 12, 4


def _sprite(piece: Piece) -> str:
    return f"piece.{piece.name.replace('_waiting', '_block')}"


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
_OFF = {
    code: SPRITES[f"{_sprite(piece)}.off"][0]
    for code, piece in BY_CODE.items()
    if piece.traits & ON_BEAT
}
_QUICK = {code for code, piece in BY_CODE.items() if piece.traits & ROLLS or piece in MADE}


def frame_at(terrain: Terrain, code: int, tick: int) -> int:
    if code in _OFF:
        ticks_left = BEAT_TICKS - tick % BEAT_TICKS
        flickering = ticks_left < WARNING_TICKS and ticks_left % FLICKER_TICKS < FLICKER_OFF_TICKS
        if flickering or not terrain.traits[code] & SOLID:
            return _OFF[code]
    frames = FRAMES[code]
    return frames[tick // (QUICK_FRAME_TICKS if code in _QUICK else FRAME_TICKS) % len(frames)]
