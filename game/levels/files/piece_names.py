"""How pieces are identified outside the running game, in files, links, drafts and digests.

The pieces of release 0.2.0 go by their glyphs. Any other goes by its name, because its code in a
level's rows depends on the game: on its maker's choice of glyph, or the order of registration.
"""

from collections.abc import Iterable, Sequence

from game.physics.grid import CODES
from game.sim.level import glyphs_in
from game.sim.piece import MADE_IN_PLAY, Piece
from game.sim.registry import Registry
from game.strings import InputError

# These two are part of the formats, and never change.
RELEASED_GLYPHS = frozenset(r"!#$%&()*+-./12345678:<=>?@ABCDEFGHIJKLMNOPRSTUVWXYZ[\]^_{|}~")
# Where cells are stored beside a list of names, the first of these stands for the first name.
LISTED_CODES = "".join(chr(code) for code in range(CODES) if chr(code) not in RELEASED_GLYPHS)

MOST_NAMES_SHOWN = 5

Rows = tuple[str, ...]


class MissingPieceError(InputError):
    """The level may be sound, but it was made for a game that has more pieces than this one."""

    def __init__(self, names: Sequence[str], place: tuple[int, int] | None = None) -> None:
        """`place` is the line and column where a file names the first of them."""
        shown = [repr(name[:40]) for name in names[:MOST_NAMES_SHOWN]]
        shown += ["..."] * (len(names) > MOST_NAMES_SHOWN)
        self.names, self.shown = tuple(names), ", ".join(shown)
        if place:
            mistake = MissingPieceError(names)
            super().__init__("level.missing_at", line=place[0], column=place[1], mistake=mistake)
        else:
            super().__init__("level.missing_piece", pieces=self.shown)


class MissingMoveError(MissingPieceError):
    """The same, for the level's move."""

    def __init__(self, name: str) -> None:
        self.names, self.shown = (name,), repr(name[:40])
        InputError.__init__(self, "level.missing_move", move=self.shown)


def check_move(name: str, registry: Registry) -> None:
    if name and name not in registry.moves:
        raise MissingMoveError(name)


def named_pieces(cells: Iterable[str], registry: Registry) -> list[Piece]:
    """The pieces in these cells that must go by name, in the order of their names."""
    characters = set(cells) - RELEASED_GLYPHS
    return sorted((registry.by_code[ord(it)] for it in characters), key=lambda piece: piece.name)


def characters_of(names: Sequence[str], registry: Registry) -> str:
    """What stands for each of these pieces in a level's rows."""
    if missing := [name for name in dict.fromkeys(names) if name not in registry.by_name]:
        raise MissingPieceError(missing)
    for name in names:
        if registry.by_name[name].group == MADE_IN_PLAY:
            raise InputError("level.not_placeable", piece=name)
    return "".join(map(registry.character, names))


def to_listed(rows: Rows, registry: Registry) -> tuple[Rows, tuple[str, ...]]:
    """Rows that are the same in every game, and the list of names that goes with them."""
    names = tuple(piece.name for piece in named_pieces(glyphs_in(rows), registry))
    if not names:
        return rows, names
    table = str.maketrans(characters_of(names, registry), LISTED_CODES[: len(names)])
    return tuple(row.translate(table) for row in rows), names


def from_listed(rows: Rows, names: Sequence[str], registry: Registry) -> Rows:
    """The reverse of `to_listed`. The rows hold only `stored_codes(names)`."""
    table = str.maketrans(LISTED_CODES[: len(names)], characters_of(names, registry))
    return tuple(row.translate(table) for row in rows)


def stored_codes(names: Sequence[str]) -> frozenset[str]:
    """All that a stored cell may hold, beside this list of names."""
    return RELEASED_GLYPHS.union(LISTED_CODES[: len(names)])
