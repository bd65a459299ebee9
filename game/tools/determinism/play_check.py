"""The faults that show in play: state that is kept outside the world, and replays that differ."""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping
from random import Random
from types import FunctionType, ModuleType

from game.levels.rng import Rng
from game.levels.solver.moves import random_move
from game.physics.grid import SOLID, Cell
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.pieces import CODE
from game.sim.run import play_on, world_from
from game.sim.world import World
from game.tools.determinism.source_check import SHARED_STATE
from game.user_code.errors import at_line, is_makers
from game.user_code.loader import LoadedGame

TRIAL_TICKS = 240
PLACES_FOR_A_PIECE = 3  # in each level
APPROACHES = ((0, -1), (-1, 0), (1, 0), (0, 1))  # from a piece, to where a trial starts
DEEPEST = 4  # levels of containers and objects that are looked into


def faults(game: LoadedGame, trees: Mapping[str, ast.Module], levels: Iterable[Level]) -> list[str]:
    before, differing = _globals_of(game), []
    for level in levels:
        compiled = CompiledLevel(level._replace(registry=game.registry))
        for cell in _starts(compiled):
            inputs = _random_inputs(Rng(*cell))
            first, second = (_trace(world_from(compiled, cell), inputs) for _ in range(2))
            if first != second:
                differing.append((level.title or "a level", cell))
    after = _globals_of(game)
    changed = [
        at_line(
            file, _line_of(trees[file], name), f"{name} changes during play, so it {SHARED_STATE}"
        )
        for (file, name), state in before.items()
        if state != after.get((file, name))
    ]
    return changed or [
        f"The same buttons gave two different runs, from column {column + 1}, row {row + 1} of "
        f"{title}. A rule may read only the world, and keep state only in a ledgeling.Variable, "
        "a creature's fields or the cells."
        for title, (column, row) in differing[:1]
    ]


def _starts(compiled: CompiledLevel) -> Iterator[Cell]:
    """Beside the maker's own pieces, since random play from the start would seldom reach them."""
    yield compiled.start
    level = compiled.level
    for piece in level.registry.placeable:
        cells = [] if piece.name in CODE else level.cells_of(piece.name)
        for column, row in cells[:PLACES_FOR_A_PIECE]:
            for across, down in APPROACHES:
                x, y = cell = column + across, row + down
                is_inside = 0 <= x < level.width and 0 <= y < level.height
                if is_inside and not compiled.terrain.traits_of(cell) & SOLID:
                    yield cell


def _random_inputs(rng: Rng) -> bytes:
    inputs = b""
    while len(inputs) < TRIAL_TICKS:
        buttons, ticks = random_move(rng, inputs[-1] if inputs else 0, max_feathers=1)
        inputs += bytes([buttons]) * ticks
    return inputs[:TRIAL_TICKS]


def _trace(start: World, inputs: bytes) -> list[object]:
    return [
        (
            [(body.x, body.y, body.dx, body.dy) for body in (world.player, *world.creatures)],
            world.terrain.columns,
            world.variables,
            world.outcome,
        )
        for world in play_on(start, inputs)
    ]


def _globals_of(game: LoadedGame) -> dict[tuple[str, str], object]:
    return {
        (file, name): _state(value)
        for file, module in game.modules.items()
        for name, value in vars(module).items()
        if not name.startswith("__") and not _is_imported(value, module)
    }


def _is_imported(value: object, module: ModuleType) -> bool:
    is_defined = isinstance(value, type | FunctionType)
    return isinstance(value, ModuleType) or (is_defined and value.__module__ != module.__name__)


def _state(value: object, depth: int = DEEPEST) -> object:
    """A copy of whatever in a value could change. Our own objects and caches count as constant."""
    inside: Iterable[object]
    if isinstance(value, Random):
        return value.getstate()
    if isinstance(value, int | float | str | bytes | bytearray | None):
        return repr(value)
    if isinstance(value, Mapping):
        inside = value.items()
    elif isinstance(value, FunctionType):
        inside = vars(value), value.__defaults__
    elif isinstance(value, type) or is_makers(type(value).__module__):
        inside = [it for it in getattr(value, "__dict__", {}).items() if not it[0].startswith("__")]
    elif isinstance(value, Collection) and not isinstance(value, range):
        inside = value
    else:
        return None
    return [_state(it, depth - 1) for it in inside] if depth else None


def _line_of(tree: ast.Module, name: str) -> int:
    """Where a global is first given a value."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(ctx=ast.Store()) if node.id == name:
                return node.lineno
            case ast.FunctionDef() | ast.ClassDef() | ast.alias() if node.name == name:
                return node.lineno
    return 1
