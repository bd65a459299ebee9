"""A level file's legend, and the digest of a level that needs pieces from outside."""

import pytest

from game.levels.files.digest import level_digest
from game.levels.files.level_file import format_level, parse_level
from game.levels.files.limits import MAX_MOVERS
from game.levels.files.piece_names import RELEASED_GLYPHS
from game.sim.piece import Piece
from game.sim.pieces import BUILT_IN
from game.sim.properties import Option
from game.strings import InputError
from tests.levels.outside_level import LEVEL, SHUFFLED, TEXT, WITHOUT_BELL, by_name
from tests.outside import REGISTRY


def read(row, legend, registry=REGISTRY):
    return parse_level(f"map = '''\n{row}\n'''\n{legend}\n", registry=registry)


def names(level):
    return by_name(level).rows[0]


def test_a_legend_gives_a_glyph_to_a_piece_in_that_level_alone():
    assert LEVEL.cells_of("bell") == [(1, 2)]
    assert LEVEL.number_of("brick") == 0
    assert LEVEL.number_of("marble") == 13
    assert names(read("PBF", "")) == ["player", "brick", "flag"]


@pytest.mark.parametrize("glyph", ["b", "B", "#", "0", "=", "é", "钟", "🔔"])
def test_any_visible_character_can_be_a_glyph(glyph):
    level = read(f"PF{glyph}", f'[legend]\n"{glyph}" = " Bell"')
    assert names(level) == ["player", "flag", "bell"]


def test_a_letter_stands_for_its_piece_in_either_case():
    assert names(read("PFbB", 'legend = { b = "bell" }'))[2:] == ["bell", "bell"]


def test_two_glyphs_can_change_places():
    assert read("PF", 'legend = { P = "flag", F = "player" }', BUILT_IN).rows == ("FP",)


def test_spaces_and_the_ends_of_short_rows_stay_empty():
    level = read("P F.\n#", 'legend = { "." = "bell" }')
    assert level.cells_of("bell") == [(3, 0)]


def test_glyphs_beyond_ascii_after_a_hash_are_no_comment():
    assert read("PF\n# ééé", 'legend = { "é" = "bell" }').number_of("bell") == 3


@pytest.mark.parametrize(
    ("row", "legend", "message"),
    [
        ("PF0", '[legend]\nB = "bell"', "Line 2, column 3: Unknown glyph '0'"),
        ("PF\x80", '[legend]\nB = "bell"', "Line 2, column 3: Unknown glyph"),
        ("PF", '[legend]\nB = "bell"\n  G = "gong"', "Line 6, column 3: .* another game.*'gong'"),
        ("PF", 'legend = { B = "bell", BB = "bell" }', "Line 4, column 24: 'BB' cannot be a glyph"),
        ("PF", '[legend]\n" " = "bell"', "Line 5, column 1: ' ' cannot be a glyph"),
        ("PF", '[legend]\n"\\t" = "bell"', "Line 4, column 1: .* cannot be a glyph"),
        ("PF", '[legend]\nB = "bell"\nb = "toad"', "Line 6, column 1: A map reads 'b' as 'B'"),
        ("PF", '[legend]\nB = "bell"\nB = "toad"', "line 6, .*'B' is given twice"),
        ("PF", '[legend]\nB = "bell."', "Line 5, column 1: Give 'B' the name of a piece"),
        ("PF", "[legend]\nB = 3", "Line 5, column 1: Give 'B' the name of a piece"),
        ("PF", '[legend]\nB = "ladder_top"', "Line 5, column 1: ladder_top is made only in play"),
        ("PF", '[legend]\n@ = "bell"', 'line 5, column 1. Put the glyph in quotes: "@"'),
        ("PF", '[legend]\nB = "bell"\n# = "marble"', 'Line 6, column 1: .* in quotes: "#"'),
        ("PF", 'legend = "bell"', "Line 4, column 1: legend must be a table"),
    ],
)
def test_a_mistake_is_named_with_its_place(row, legend, message):
    with pytest.raises(InputError, match=message):
        read(row, legend)


def test_a_game_names_the_pieces_that_it_lacks():
    with pytest.raises(InputError, match=r"lacks: 'bell'\. If .* spelling"):
        parse_level(TEXT, registry=WITHOUT_BELL)
    with pytest.raises(InputError, match="'bell', 'hatch', 'marble', 'toad'"):
        parse_level(format_level(LEVEL))


def test_a_written_level_is_the_same_in_any_game_that_has_its_pieces():
    text = format_level(LEVEL)
    assert 'Q = "marble"' in text
    assert parse_level(text, registry=REGISTRY) == LEVEL
    elsewhere = parse_level(text, registry=SHUFFLED)
    assert elsewhere.rows != LEVEL.rows
    assert by_name(elsewhere) == by_name(LEVEL)
    assert level_digest(elsewhere) == level_digest(LEVEL)


def test_a_level_of_released_pieces_is_written_and_digested_as_in_any_game():
    plain, extended = read("P*F", "", BUILT_IN), read("P0F", 'legend = { 0 = "gem" }')
    assert format_level(extended) == format_level(plain)
    assert "legend" not in format_level(plain)
    assert level_digest(extended) == level_digest(plain)
    assert RELEASED_GLYPHS.issubset(BUILT_IN.by_glyph)


def test_the_digest_tells_outside_pieces_apart():
    bell, toad = (read("PFB", f'legend = {{ B = "{name}" }}') for name in ("bell", "toad"))
    assert level_digest(bell) != level_digest(toad)


def test_the_fullest_registry_can_be_written():
    with_glyphs = [Piece(f"own_{ord(glyph)}", glyph) for glyph in "\"',09;Q`"]
    room = 256 - max(BUILT_IN.by_code) - 1
    registry = BUILT_IN.extended(*with_glyphs, *(Piece(f"more_{n}") for n in range(room)))
    row = "".join(registry.character(piece.name) for piece in registry.placeable)
    level = read("PF", "", registry)._replace(rows=(row.replace("D", "") + "'''",))
    assert parse_level(format_level(level), registry=registry) == level


def test_text_keeps_its_case_and_counts_in_the_digest_on_a_makers_piece():
    options = {"text": Option(""), "motto": Option(""), "pitch": Option("A", words=("A", "B"))}
    registry = BUILT_IN.extended(Piece("gate", "Q", options=options))
    entry = 'properties = [{{ at = [2, 0], text = "{}", motto = "Up", pitch = "b" }}]'
    one, other = (read("PFQ", entry.format(word), registry) for word in ("Oak", "Ash"))
    assert [it.value for it in one.properties] == ["Up", "B", "Oak"]
    assert level_digest(one) != level_digest(other)


def test_limits_hold_for_outside_pieces():
    with pytest.raises(InputError, match="rings must be a whole number from 1 to 9"):
        parse_level(TEXT.replace("rings = 1", "rings = 10"), registry=REGISTRY)
    with pytest.raises(InputError, match="1,001 creatures"):
        read("PF" + "T" * (MAX_MOVERS + 1), 'legend = { T = "toad" }')
