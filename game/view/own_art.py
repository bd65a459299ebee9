"""Turns the `art` of a piece, creature or move into frames, and derives what it leaves out."""

from game.look.cells import SPARE
from game.physics.units import PIXEL
from game.physics.units import TILE_PIXELS as TILE
from game.sim.creatures.creature import Creature
from game.sim.level import THEMES
from game.sim.move import Move
from game.sim.piece import Piece
from game.sim.registry import WAITING
from game.view import atlas, grids
from game.view.atlas import COLOURS, LEGEND, SPRITES
from game.view.grids import CLEAR, ArtError, Grid, Grids
from game.view.skin.spare import spare_sprite

PLACEHOLDER_SQUARE = 4  # px

_creatures: dict[type[Creature], dict[str, list[int]]] = {}


def of_piece(piece: Piece) -> dict[str, list[int]]:
    if piece.name.endswith(WAITING) and not piece.art:  # it looks like the piece that it will be
        return {}
    if piece.creature:
        sprites = of_creature(piece.creature)
        return sprites | {f"icon.{piece.name}": sprites[f"icon.{piece.creature.name}"]}
    if piece.art in SPARE:
        uses = {f"{prefix}.{piece.name}": "piece" for prefix in ("piece", *THEMES)}
        uses |= {f"piece.{piece.name}.off": "off", f"icon.{piece.name}": "icon"}
        return {name: spare_sprite(piece.art, use) for name, use in uses.items()}
    name, art = f"piece.{piece.name}", _read(piece.art, piece.name)
    if art and name not in art:
        heading = next(grids.blocks(piece.art, _source(piece.name)))
        raise ArtError(f"{heading.place}: one heading must be ': {name}'")
    frames = art.setdefault(name, [_placeholder(TILE, TILE)])
    art.setdefault(f"{name}.off", [_dotted(frames[0])])
    art.setdefault(f"icon.{piece.name}", [_icon(frames[0])])
    # Otherwise a piece named "wall" would show as the atlas's "meadow.wall".
    for theme in THEMES:
        art.setdefault(f"{theme}.{piece.name}", frames)
    return _numbered(art)


def of_creature(kind: type[Creature]) -> dict[str, list[int]]:
    """It always has the sprites "NAME" and "icon.NAME". The art of each kind is read once."""
    if kind not in _creatures:
        _creatures[kind] = _read_creature(kind)
    return _creatures[kind]


def _read_creature(kind: type[Creature]) -> dict[str, list[int]]:
    if kind.art in SPARE:
        # A subclass of one of ours names our animations, which must not show instead.
        shown = kind.name, *(name for name, _ in kind.animations.values())
        uses = dict.fromkeys(shown, "") | {f"{name}.left": "left" for name in shown}
        uses |= {f"icon.{kind.name}": "icon", f"{kind.name}.beaten": "beaten"}
        return {name: spare_sprite(kind.art, use) for name, use in uses.items()}
    art = _read(kind.art, kind.name)
    waking = *kind.animations.get(kind.states[0], ())[:1], f"{kind.name}.{kind.states[0]}"
    if not art and (borrowed := next((name for name in waking if name in SPRITES), "")):
        # A subclass of one of ours keeps its animations, such as "snail.walking".
        icon = SPRITES.get(f"icon.{borrowed.partition('.')[0]}", SPRITES[borrowed])
        return {kind.name: SPRITES[borrowed], f"icon.{kind.name}": icon}
    drawn = [art[name] for name in (*waking, kind.name, *art) if name in art]
    first = drawn[0] if drawn else [_placeholder(kind.width // PIXEL, kind.height // PIXEL)]
    art.setdefault(kind.name, first)
    _add_mirrored(art)
    art.setdefault(f"icon.{kind.name}", [_icon(first[0])])
    return _numbered(art)


def of_move(move: Move) -> dict[str, list[int]]:
    name = f"move.{move.name}"
    if move.art in SPARE:
        return {name: spare_sprite(move.art), f"{name}.left": spare_sprite(move.art, "left")}
    art = _read(move.art, move.name)
    if art and art.keys().isdisjoint((name, f"{name}.behind")):
        heading = next(grids.blocks(move.art, _source(move.name)))
        raise ArtError(f"{heading.place}: one heading must be ': {name}' or ': {name}.behind'")
    _add_mirrored(art)
    return _numbered(art)


def _add_mirrored(art: Grids) -> None:
    for name, frames in list(art.items()):
        if not name.endswith(".left"):
            art.setdefault(f"{name}.left", [grids.mirrored(frame) for frame in frames])


def _source(owner: str) -> str:
    return f"The art of {owner!r}, line "


def _read(art: str, owner: str) -> Grids:
    if art.lower().startswith("own"):
        raise ArtError(f"The art of {owner!r} names no spare cell. Use {SPARE[0]} to {SPARE[-1]}")
    return grids.read_grids(grids.blocks(art, _source(owner)), LEGEND)


def _numbered(art: Grids) -> dict[str, list[int]]:
    return {name: [_frame(grid) for grid in frames] for name, frames in art.items()}


def _frame(grid: Grid) -> int:
    return atlas.add_frame(*grids.size_of(grid), grids.rgba(grid, LEGEND, COLOURS))


def _placeholder(width: int, height: int) -> Grid:
    """Pink and black squares, for what has no art."""
    columns, rows = range(max(width, PLACEHOLDER_SQUARE)), range(max(height, PLACEHOLDER_SQUARE))
    return tuple(
        "".join("pk"[(x // PLACEHOLDER_SQUARE + y // PLACEHOLDER_SQUARE) % 2] for x in columns)
        for y in rows
    )


def _dotted(grid: Grid) -> Grid:
    """One pixel in four, for a block that is not solid at the moment."""
    return tuple(
        "".join(CLEAR if x % 2 or y % 2 else letter for x, letter in enumerate(row))
        for y, row in enumerate(grid)
    )


def _icon(grid: Grid) -> Grid:
    """The size of a cell. A larger frame is shrunk by leaving out rows and columns."""
    width, height = grids.size_of(grid)
    longest = max(width, height, TILE)
    places = [step * longest // TILE for step in range(TILE)]
    shrunk = tuple("".join(grid[y][x] for x in places if x < width) for y in places if y < height)
    return grids.standing(shrunk, TILE, TILE)
