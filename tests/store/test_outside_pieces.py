"""Drafts and packs that need pieces from outside the package, in games with and without them."""

import json

import pytest

from game.levels.files.draft import DraftLevel
from game.store.backup import export_backup, import_backup, read_backup
from game.store.documents import Store
from game.store.draft_document import DraftDocument, format_draft, parse_draft
from game.store.drafts import Drafts
from game.store.packs import Packs
from game.store.results import Result
from tests.levels.outside_level import LEVEL, SHUFFLED, WITHOUT_BELL, by_name, walk
from tests.outside import REGISTRY
from tests.packs import pack_of
from tests.packs import walk as plain_walk
from tests.store.storage import Storage

PACK = pack_of([walk()])


def makers_storage():
    storage = Storage()
    store = Store(storage, print, REGISTRY)
    Drafts(store).add_clear(Drafts(store).create(DraftLevel.of(LEVEL)), Result(ticks=60))
    Packs(store).keep(PACK)
    return storage


def assert_whole(storage):
    store = Store(storage, print, SHUFFLED)
    [draft] = Drafts(store).all()
    assert by_name(draft.content.level()) == by_name(LEVEL)
    assert Drafts(store).best_clear(draft).ticks == 60
    assert Packs(store).opened() == [PACK]


def test_a_draft_opens_in_any_game_that_has_its_pieces():
    assert_whole(makers_storage())


def test_a_game_that_lacks_a_piece_says_so_and_leaves_the_draft_alone():
    storage, warnings = makers_storage(), []
    backup = read_backup(export_backup(Store(storage, print, REGISTRY), {}), WITHOUT_BELL)
    before, store = dict(storage), Store(storage, warnings.append, WITHOUT_BELL)
    assert Drafts(store).all() == []
    assert import_backup(store, backup)
    assert storage.keys() == before.keys()
    assert_whole(storage)
    [warning] = warnings
    assert "lacks: 'bell'" in str(warning)


def test_backups_carry_them_through_a_game_that_lacks_a_piece():
    storage = makers_storage()
    for registry in WITHOUT_BELL, REGISTRY:
        code, storage = export_backup(Store(storage, print, WITHOUT_BELL), {}), Storage()
        assert import_backup(Store(storage, print, registry), read_backup(code, registry))
        assert_whole(storage)


def test_a_new_draft_takes_the_games_pieces_and_is_stored_as_before():
    drafts, plain = Drafts(Store(Storage(), print, REGISTRY)), DraftLevel.of(plain_walk(2))
    draft = drafts.create(plain)
    assert draft.content.registry is REGISTRY
    assert drafts.save(draft, draft.content._replace(title="Next"))[1] is None
    stored = format_draft(DraftDocument(draft.content, 1, 1))
    assert stored == format_draft(DraftDocument(plain, 1, 1))
    assert "pieces" not in stored


@pytest.mark.parametrize("pieces", [[], ["bell"], ["bell"] * 500, ["edge"] * 4, ["No name"] * 4])
def test_a_list_that_does_not_fit_the_cells_is_damage(pieces):
    stored = json.loads(json.dumps(format_draft(DraftDocument(DraftLevel.of(LEVEL), 1, 1))))
    with pytest.raises(ValueError):
        parse_draft(stored | {"pieces": pieces}, REGISTRY)
