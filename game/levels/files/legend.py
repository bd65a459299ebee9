"""A level file's legend: the table that says which piece a glyph stands for in that file."""

from string import ascii_lowercase, ascii_uppercase

from game.levels.files.piece_names import MissingPieceError, Rows, characters_of, named_pieces
from game.levels.files.toml_tables import Table
from game.sim.registry import Registry, is_piece_name
from game.strings import InputError

TO_CAPITALS = str.maketrans(ascii_lowercase, ascii_uppercase)

# No released piece has one of these, so each keeps its meaning for whoever edits the file next.
# Quotation marks could close the map, and backticks a block of code in a chat.
_PLAIN_GLYPHS = "Q09;,"
_ACCENTED_LETTERS = "".join(filter(str.isalpha, map(chr, range(ord("À"), ord("ž") + 1))))


class LegendError(InputError):
    """A mistake in the entry for one glyph, which is as it was typed."""

    def __init__(self, glyph: str, mistake: InputError) -> None:
        super().__init__(mistake.key, **mistake.values)
        self.glyph = glyph
        self.mistake = mistake


def read_legend(legend: Table, registry: Registry) -> dict[str, str]:
    """What each glyph of the file's map becomes in the level's rows. Letters are capitals."""
    names: dict[str, str] = {}
    for glyph, name in legend.items():
        try:
            _check_entry(glyph, name, legend)
        except InputError as error:
            raise LegendError(glyph, error) from None
        names[glyph] = name.strip().lower()
    characters = {glyph: glyph for glyph in registry.by_glyph}
    for glyph, name in names.items():
        try:
            characters[glyph.translate(TO_CAPITALS)] = characters_of([name], registry)
        except MissingPieceError:
            missing = [it for it in dict.fromkeys(names.values()) if it not in registry.by_name]
            raise LegendError(glyph, MissingPieceError(missing)) from None
        except InputError as error:
            raise LegendError(glyph, error) from None
    return characters


def _check_entry(glyph: str, name: object, legend: Table) -> None:
    if len(glyph) != 1 or not glyph.isprintable() or glyph.isspace():
        raise InputError("level.legend_key", glyph=repr(glyph[:40]))
    if not isinstance(name, str) or not is_piece_name(name.strip().lower()):
        raise InputError("level.legend_name", glyph=repr(glyph))
    if (capital := glyph.translate(TO_CAPITALS)) != glyph and capital in legend:
        raise InputError("level.legend_case", glyph=repr(glyph), capital=repr(capital))


def with_legend(rows: Rows, registry: Registry) -> tuple[Rows, dict[str, str]]:
    """A level's rows as a file has them, and a legend of the pieces that must go by name."""
    pieces = named_pieces("".join(rows), registry)
    kept = {it.name: it.glyph for it in pieces if it.glyph and it.glyph in _PLAIN_GLYPHS}
    spare = (glyph for glyph in _PLAIN_GLYPHS + _ACCENTED_LETTERS if glyph not in kept.values())
    legend = {kept.get(piece.name) or next(spare): piece.name for piece in pieces}
    table = {registry.codes[name]: glyph for glyph, name in legend.items()}
    return tuple(row.translate(table) for row in rows), legend
