"""Pieces from outside the package travel by name, in links and packs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.levels.files.level_file import parse_level
from game.levels.files.piece_names import LISTED_CODES, MissingPieceError
from game.levels.jobs import finish
from game.levels.links import records
from game.levels.links.link import decode, encode
from game.levels.links.pack_link import decoding, encoding, verifying
from game.levels.links.text import to_code
from game.levels.links.values import MOST_CODED_CELLS, Writer
from game.levels.reference import LevelRef, resolve_entry
from game.sim.piece import Piece
from game.sim.pieces import BUILT_IN
from game.sim.properties import Option, Property
from game.strings import InputError
from tests.levels.outside_level import LEVEL, SHUFFLED, TEXT, WITHOUT_BELL, by_name, walk
from tests.outside import REGISTRY
from tests.packs import pack_of

WIDE = LEVEL._replace(rows=tuple(row.ljust(MOST_CODED_CELLS // 8, ".") for row in LEVEL.rows))
OPTIONS = {"speed": Option(0, range(-(10**9), 10**9)), "motto": Option("")}
WITH_GATE = BUILT_IN.extended(Piece("gate", "Q", options=OPTIONS))


@pytest.mark.parametrize("level", [LEVEL, WIDE], ids=["coded", "bulk"])
def test_a_link_opens_in_any_game_that_has_its_pieces(level):
    code = encode(LevelRef(level))
    assert decode(code, REGISTRY).level == level
    elsewhere = decode(code, SHUFFLED).level
    assert by_name(elsewhere) == by_name(level)
    assert encode(LevelRef(elsewhere)) == code


def test_a_game_says_which_pieces_of_a_link_it_lacks():
    with pytest.raises(MissingPieceError, match=r"lacks: 'bell'\.$"):
        decode(encode(LevelRef(LEVEL)), WITHOUT_BELL)


def test_a_level_of_released_pieces_has_the_same_link_in_any_game():
    text = 'map = "PNF"\nproperties = [{ at = [1, 0], text = "Hi" }]'
    plain, extended = (parse_level(text, registry=it) for it in (BUILT_IN, REGISTRY))
    assert encode(LevelRef(extended)) == encode(LevelRef(plain))


@given(st.integers(-(10**9), 10**9 - 1), st.text("aZ 7-é钟", max_size=120))
def test_any_value_of_a_makers_option_travels(speed, motto):
    entry = f'{{ at = [1, 0], speed = {speed}, motto = "{motto}" }}'
    for properties in entry, entry.partition(", motto")[0] + " }":
        level = parse_level(f'map = "PQF"\nproperties = [{properties}]', registry=WITH_GATE)
        assert decode(encode(LevelRef(level)), WITH_GATE).level == level


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"listed_rows": (("PF",), ("bell",) * 500)}, "changed|altered|damaged"),
        ({"listed_rows": (("PF",), ("os.system('x')",))}, "changed|altered|damaged"),
        ({"listed_rows": (("PF",), ("x" * 33,))}, "changed|altered|damaged"),
        ({"listed_rows": (("PF" + LISTED_CODES[1],), ("bell",))}, "newer"),
        ({"listed_rows": (("PF\x80",), ("bell",))}, "newer"),
        ({"listed_rows": (("PF" + LISTED_CODES[0],), ("edge",))}, "only in play"),
        ({"listed_rows": (("PF" + LISTED_CODES[0] * 1001,), ("toad",))}, "1,001 creatures"),
        ({"rows": ("PFQ",)}, "newer"),
        ({"rows": ("PF",), "spelled_properties": (Property(0, 0, "rings", 1),)}, "has none"),
    ],
)
def test_a_link_that_no_game_would_write_is_refused(fields, message):
    writer = Writer()
    finish(records._write_record(writer, records.LINK_FIELDS, {"level": fields}))
    with pytest.raises(InputError, match=message):
        decode(to_code(writer.packed(), records.VERSION), REGISTRY)


def test_a_pack_opens_in_any_game_that_has_its_pieces():
    level, run = walk()
    pack = pack_of([(level, run)])
    code = finish(encoding(pack, REGISTRY))
    assert finish(decoding(code, REGISTRY)) == pack
    [entry] = finish(verifying(finish(decoding(code, SHUFFLED)), SHUFFLED)).levels
    assert entry.digest == pack.levels[0].digest
    assert by_name(resolve_entry(entry, SHUFFLED).level) == by_name(level)
    with pytest.raises(MissingPieceError, match="'bell'"):
        finish(decoding(code, WITHOUT_BELL))


def test_the_makers_glyphs_are_no_part_of_a_link():
    renamed = parse_level(TEXT.replace("T.", "0.").replace("T =", "0 ="), registry=REGISTRY)
    assert encode(LevelRef(renamed)) == encode(LevelRef(LEVEL))
