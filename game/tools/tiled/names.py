"""Which piece a class or name stands for, however it is spelled."""

import re

from game.sim.piece import Piece
from game.sim.registry import Registry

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
# Other games mean other things by these: a door is a way out, and a track is a floor.
AMBIGUOUS = ("door", "sign", "track", "seed")
_BACKGROUND = re.compile(r"back ?(ground|drop)|parallax|scenery|\b(bg|deco(s|r\w*)?)\b")
# "Far Clouds" is scenery, but "Sky Islands" and "Shadow Temple" are places to stand.
_SCENERY_WORDS = {"sky", "cloud", "back", "light", "lighting", "shading", "shadow"}
_NEUTRAL_WORDS = {
    *("layer", "tile", "and", "far", "near", "mid", "front", "top", "bottom", "day", "night"),
    *("blue", "gradient", "ray", "star", "sun", "tree", "hill", "mountain", "wall"),
}


def _stem(name: str) -> str:
    """The same for "Feather Blocks 2", "featherBlock" and "feather_block"."""
    return re.sub(r"[\W\d_]", "", name.lower()).removesuffix("s")


class PieceNames:
    def __init__(self, registry: Registry) -> None:
        self._exact = {piece.name: piece for piece in registry.placeable}
        # Where two pieces share a stem, it goes to the one that was registered first.
        self._by_stem = {
            _stem(other): registry.by_name[name]
            for name, others in OTHER_NAMES.items()
            for other in others
        } | {_stem(piece.name): piece for piece in reversed(registry.placeable)}

    def find(self, name: str) -> Piece | None:
        return self._exact.get(name.lower()) or self._by_stem.get(_stem(name))


def is_background(name: str) -> bool:
    """Whether a layer's name says outright that it is no part of the level."""
    return bool(_BACKGROUND.search(" ".join(_words(name))))


def suggests_scenery(name: str) -> bool:
    words = {word.removesuffix("s") for word in _words(name)} - _NEUTRAL_WORDS
    return bool(words) and words <= _SCENERY_WORDS


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
