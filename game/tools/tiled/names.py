"""Which piece a class or name stands for, however it is spelled."""

import re
from functools import cache

from game.sim.pieces import BY_NAME, PIECES, Piece

# What other people's maps call our pieces.
OTHER_NAMES = {
    "empty": ("air", "background", "decoration", "decor", "deco"),
    "ground": ("solid", "wall", "floor", "terrain", "collision", "collider"),
    "platform": ("one way", "one way platform"),
    "player": ("start", "spawn", "hero", "player start", "player spawn", "spawn point"),
    "flag": ("goal", "exit", "finish", "end"),
    "gem": ("coin", "diamond"),
    "spikes": ("hazard", "lava"),
    "snail": ("enemy", "enemies"),
}
_SCENERY = re.compile(
    r"back ?(ground|drop)|parallax|deco|scenery|shad(ing|ow)|\b(bg|sky|back|clouds?|lights?)\b"
)


def _stem(name: str) -> str:
    """The same for "Feather Blocks 2", "featherBlock" and "feather_block"."""
    return re.sub(r"[\W\d_]", "", name.lower()).removesuffix("s")


_BY_STEM = {_stem(piece.name): piece for piece in PIECES} | {
    _stem(other): BY_NAME[name] for name, others in OTHER_NAMES.items() for other in others
}


@cache
def piece_named(*names: str) -> Piece | None:
    """The piece of the first name that has one."""
    return next((_BY_STEM[stem] for stem in map(_stem, names) if stem in _BY_STEM), None)


def is_scenery(name: str) -> bool:
    return bool(_SCENERY.search(re.sub(r"[\W\d_]+", " ", name.lower())))
