"""The sprites of a game: those in the atlas, and those that its pieces and creatures bring."""

from collections import ChainMap
from collections.abc import Mapping
from functools import cache

from game.sim.creatures.creature import Creature
from game.sim.pieces import CODE
from game.sim.registry import Registry
from game.view.atlas import SPRITES

Sprites = Mapping[str, list[int]]  # name -> the frames of its animation


@cache
def sprites_of(registry: Registry) -> Sprites:
    """It has "icon.NAME" for each piece that a level can hold. Bad art raises `ArtError`."""
    added = [piece for piece in registry.by_name.values() if piece.name not in CODE]
    if not (added or registry.moves):
        return SPRITES
    from game.view import own_art  # a game with only built-in pieces never loads the reader

    sprites = dict(SPRITES)
    for piece in added:
        sprites |= own_art.of_piece(piece)
    for move in registry.moves.values():
        sprites |= own_art.of_move(move)
    return sprites


def creature_animation(kind: type[Creature], state: str) -> tuple[list[int], list[int]]:
    """The frames of a state, facing right and facing left. The kind need not be registered."""
    names = *kind.animations.get(state, ())[:1], f"{kind.name}.{state}", kind.name
    sprites: Sprites = SPRITES
    if kind.art or not any(name in SPRITES for name in names):
        from game.view import own_art

        sprites = ChainMap(own_art.of_creature(kind), SPRITES)
    name = next(name for name in names if name in sprites)
    return sprites[name], sprites.get(f"{name}.left", sprites[name])
