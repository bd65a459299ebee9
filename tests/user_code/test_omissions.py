"""`check` points out what a maker has forgotten, and says where to put it."""

import pytest

from tests.tools.running import ledgeling, refusal
from tests.user_code.games import LEVEL, touching, write_game


@pytest.mark.parametrize(
    ("before", "statement", "message"),
    [
        ("DING = ledgeling.Sound('ding', 'C5')", "pass", "line 2: DING is not in the game"),
        ("TAR = ledgeling.Piece('tar')", "pass", "line 2: TAR is not in the game"),
        ("pass", "world.emit('dnig', world.player)", "line 4: The game has no Sound named 'dnig'"),
        ("ART = 'own9'", "pass", "line 2: The look's cell own9 is blank"),
        ("pass", "world.emit('spring', world.player)", ""),
    ],
)
def test_an_omission_is_named_and_does_not_fail_the_check(tmp_path, before, statement, message):
    status, _, err = ledgeling("check", write_game(tmp_path, touching(statement, before)))
    assert (status, message in err, err.count("\n")) == (0, True, bool(message))


@pytest.mark.parametrize("level", [LEVEL.replace("mud", "tar"), f"move = 'swim'\n{LEVEL}"])
def test_a_level_that_needs_an_unlisted_definition_says_where_to_list_it(tmp_path, level):
    game = write_game(tmp_path, touching("pass"))
    (tmp_path / "1.toml").write_text(level)
    assert "list it in ledgeling.Game(...)" in refusal("check", game)


def test_a_misspelt_piece_is_given_its_likely_name(tmp_path):
    game = write_game(tmp_path, touching("pass"))
    (tmp_path / "1.toml").write_text(LEVEL.replace("mud", "mudd"))
    assert "Did you mean 'mud'?" in refusal("check", game)


@pytest.mark.parametrize(("base", "method"), [("Creature", "update"), ("Walker", "decide")])
def test_a_creature_that_lacks_its_method_is_refused_as_the_game_loads(tmp_path, base, method):
    before = f"ledgeling.Game(type('Crab', (ledgeling.{base},), {{'name': 'crab'}}))"
    game = write_game(tmp_path, touching("pass", before))
    assert f"line 2: ValueError: Crab needs a method {method}(" in refusal("check", game)
