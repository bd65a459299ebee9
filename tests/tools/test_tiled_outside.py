"""Tiled maps of levels that need pieces from outside the package."""

from pathlib import Path

import pytest

from game.levels.files.level_file import parse_level
from game.levels.files.piece_names import MissingPieceError
from game.sim.piece import Piece
from game.sim.pieces import BUILT_IN
from game.sim.properties import Option
from game.tools.tiled.kit import KIT, TILESET_FILES, more_tileset
from game.tools.tiled.reading import read_map
from game.tools.tiled.writing import format_map, write_tilesets
from tests.levels.outside_level import LEVEL, SHUFFLED, WITHOUT_BELL, by_name
from tests.outside import REGISTRY


def through_tiled(level, registry):
    found, notes = read_map(format_map(level).encode(), Path(), registry=registry)
    assert notes == []
    return found


def test_a_map_opens_in_any_game_that_has_its_pieces():
    assert through_tiled(LEVEL, REGISTRY) == LEVEL
    assert by_name(through_tiled(LEVEL, SHUFFLED)) == by_name(LEVEL)


def test_a_game_says_which_piece_it_lacks_but_only_if_the_map_uses_it():
    with pytest.raises(MissingPieceError, match="'bell'"):
        through_tiled(LEVEL, WITHOUT_BELL)
    assert through_tiled(parse_level('map = "PF"', registry=REGISTRY), BUILT_IN).rows == ("PF",)


@pytest.mark.parametrize("name", ["coin", "gems", "spring_2", "back_tree", "hint", "air"])
def test_a_piece_is_not_taken_for_another_with_a_like_name(name):
    registry = BUILT_IN.extended(Piece(name, "Q", options={"lean": Option(0, range(-9, 9))}))
    text = 'map = "PQQ*F"\nproperties = [{ at = [1, 0], lean = -4 }]'
    level = parse_level(text, registry=registry)
    assert through_tiled(level, registry) == level
    with pytest.raises(MissingPieceError):
        through_tiled(level, BUILT_IN)


def test_further_pieces_get_files_of_their_own_beside_the_released_ones(tmp_path):
    write_tilesets(tmp_path, WITHOUT_BELL)
    write_tilesets(tmp_path, REGISTRY)
    assert len(list(tmp_path.glob("ledgeling-more-*"))) == 4
    assert all((tmp_path / it).read_bytes() == (KIT / it).read_bytes() for it in TILESET_FILES)
    linked = format_map(LEVEL, embed=False)
    assert more_tileset(REGISTRY).file in linked
    assert read_map(linked.encode(), tmp_path, registry=REGISTRY)[0] == LEVEL
