"""What a maker seems to have forgotten. None of it stops the game, so it would pass unseen."""

import ast
from collections.abc import Container, Iterable, Iterator

from game.look.cells import SPARE
from game.look.look import Picture
from game.sim.move import Move
from game.sim.move_mistakes import OUR_SOUNDS
from game.sim.piece import Piece
from game.sim.registry import Registry
from game.sim.sound import Sound
from game.tools.commands.game_file import GameFile
from game.user_code.errors import at_line


def find_omissions(game: GameFile, pictures: Iterable[Picture] | None) -> list[str]:
    """`pictures` are those of its look, or None if it is not known which look it will have."""
    loaded, trees = game.run(), game.trees()
    drawn = set(SPARE) if pictures is None else {picture.name for picture in pictures}
    return [
        at_line(file, line, message)
        for file, module in loaded.modules.items()
        for line, message in sorted(_find(trees[file], vars(module), loaded.registry, drawn))
    ]


def _find(
    tree: ast.Module, names: dict[str, object], registry: Registry, drawn: set[str]
) -> Iterator[tuple[int, str]]:
    for node in tree.body:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]) if _is_unlisted(names.get(name), registry):
                yield node.lineno, f"{name} is not in the game. List it in ledgeling.Game(...)."
    for part in ast.walk(tree):
        match part:
            case ast.Call(ast.Attribute(attr="emit" | "emit_at"), [ast.Constant(str(event)), *_]):
                if event not in registry.sounds and event not in OUR_SOUNDS:
                    yield part.lineno, f"The game has no Sound named {event!r}, so this is silent."
            case ast.Constant(str(cell)) if cell in SPARE and cell not in drawn:
                yield part.lineno, f"The look's cell {cell} is blank, so it shows as pink squares."


def _is_unlisted(value: object, registry: Registry) -> bool:
    listed: dict[type, Container[str]] = {
        Piece: registry.by_name,
        Move: registry.moves,
        Sound: registry.sounds,
    }
    return isinstance(value, Piece | Move | Sound) and value.name not in listed[type(value)]
