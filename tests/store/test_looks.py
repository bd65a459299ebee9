"""A look in storage and in a backup."""

import pytest

from game.levels.packs.look_document import format_look
from game.store.backup import export_backup, import_backup, read_backup
from game.store.pack_drafts import PackDrafts, format_pack_draft
from game.store.packs import Packs, format_kept
from game.strings import InputError
from tests.pack_looks import MOON, with_look
from tests.packs import walks
from tests.store.storage import Storage, store_on
from tests.store.test_backup import EMPTY, code_of

PACK = with_look(walks())
HERO = format_look(MOON)["pictures"]["hero"][1]


def test_a_backup_carries_the_looks_of_opened_packs_and_of_those_being_made():
    home, away = store_on(Storage()), store_on(Storage())
    Packs(home).keep(PACK)
    draft = PackDrafts(home).create("Moon", "Ann")._replace(look=MOON)
    PackDrafts(home).save(draft)
    for _ in range(2):
        assert import_backup(away, read_backup(export_backup(home, {})))
    assert (Packs(away).opened(), PackDrafts(away).all()) == ([PACK], [draft])


@pytest.mark.parametrize(
    "damage",
    [
        {"colours": []},
        {"colours": ["fff0"] * 30},
        {"pictures": {"hero": [0, HERO]}},
        {"pictures": {"hero": [32, HERO]}},
        {"pictures": {"hero": [16, ""]}},
        {"pictures": {"hero": [16, "é"]}},
        {"pictures": {"dragon": [16, HERO]}},
        {"pictures": []},
        {"words": {"hero": 7}},
        {"words": {"hero": "\x1b[2J"}},
    ],
)
def test_a_backup_with_a_damaged_look_is_refused(damage):
    look = {"look": format_look(MOON) | damage}
    kept = format_kept(PACK)
    draft = format_pack_draft(PackDrafts(store_on(Storage())).create("Moon", ""))
    opened = {"packs": [kept | {"pack": kept["pack"] | look}]}
    for part in opened, {"pack_drafts": [draft | look]}:
        with pytest.raises(InputError) as caught:
            read_backup(code_of(EMPTY | {"version": 3} | part))
        assert caught.value.key == "saves.code_damaged"
