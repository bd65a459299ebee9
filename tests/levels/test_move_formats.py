"""A level's move survives each way of storing it, and a game that lacks it says so."""

import json

import pytest

import ledgeling
from game.levels.files.digest import gameplay_fields, level_digest
from game.levels.files.draft import DraftLevel
from game.store.draft_document import DraftDocument, format_draft, parse_draft
from game.store.drafts import parse_any_draft
from ledgeling import BUILT_IN, InputError
from tests.moves import GAME, level_with

LEVEL = level_with("dash", "P...F\n#####")
PLAIN = LEVEL._replace(move="")
FORMS = {
    "file": ledgeling.write,
    "tiled": lambda level: ledgeling.write(level, to="tmx"),
    "link": lambda level: ledgeling.share(level, "R*60", base="https://example.org/"),
}


@pytest.mark.parametrize("form", FORMS)
def test_it_is_kept_and_a_game_that_lacks_it_names_it(form):
    text = FORMS[form](LEVEL)
    assert ledgeling.read(text, GAME) == LEVEL
    with pytest.raises(InputError, match="needs the move 'dash'"):
        ledgeling.read(text)
    assert "move" not in FORMS[form](PLAIN).partition("<tileset")[0]


def test_its_name_may_be_typed_in_any_case():
    assert level_with(" Dash", "P...F\n#####") == LEVEL


def test_it_is_in_the_digest_only_when_set():
    assert "move" not in gameplay_fields(PLAIN)
    assert len({level_digest(LEVEL._replace(move=name)) for name in ("", "dash", "glide")}) == 3


def test_a_draft_keeps_it_and_a_game_that_lacks_it_leaves_the_draft_whole():
    document = json.loads(json.dumps(format_draft(DraftDocument(DraftLevel.of(LEVEL), 1, 1))))
    assert parse_draft(document, GAME).content.level() == LEVEL
    foreign = parse_any_draft(document, BUILT_IN)
    assert (foreign.missing, foreign[0]) == (("dash",), document)
