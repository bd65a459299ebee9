"""A pack is one thing through its editions, backups and exports, and its levels are its own."""

import io
import json
import zipfile

import pytest

from game.levels.jobs import finish
from game.levels.links.pack_link import decoding
from game.levels.packs.campaign import campaign, find_level, shipped_catalog
from game.levels.reference import LevelRef, resolve, resolve_entry
from game.scenes import routes
from game.store.backup import export_backup, import_backup, read_backup
from game.store.pack_drafts import PackDrafts
from game.store.packs import Packs
from game.store.progress import Progress
from game.store.results import Result, Results
from tests.corpus.test_makers import EXPECTED, EXPORTED, MAKER
from tests.packs import PACK_ID, MemorySite, cleared, pack_of, release_of, walk, walks
from tests.scenes.console import Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.maker import Maker
from tests.scenes.test_pack_making import add_drafts, begin_pack, opened, walk_to_the_flag
from tests.store.storage import Storage, store_on

FIRST, SECOND = walks(2, 3, id=PACK_ID, edition=1), walks(2, 6, id=PACK_ID, edition=2)
TWINS = [cleared(walk(2)), cleared(walk(2, "In the snow")._replace(theme="frost"))]


def kept(console):
    return Packs(console.ctx.store).opened()


def making(*levels):
    """A maker, in the editor of a pack of these."""
    maker = Maker()
    add_drafts(maker, *levels)
    begin_pack(maker, *(level.title for level in levels))
    return maker


def shared(maker):
    maker.choose("editor.share", "making.link")
    maker.wait_for("share")
    pack = finish(decoding(maker.state["link"]))
    maker.choose("app.back")
    return pack


def set_detail(maker, field, words):
    maker.choose("making.details", field)
    maker.enter_text(words)
    maker.choose("making.done")


def exported(maker, address=None):
    maker.host.files.site = MemorySite()
    maker.choose("editor.share", "export.heading")
    if maker.scene == "ask" and maker.top.heading == "Title":
        maker.choose("app.ok")
    if address is not None:
        maker.enter_text(address)
    maker.wait_for("exported")
    maker.choose("export.save_zip", "app.back")
    archive = zipfile.ZipFile(io.BytesIO(maker.host.files.saved.popitem()[1]))
    return release_of({"index.html": archive.read("index.html")})


def test_the_first_editions_link_leaves_the_second_and_offers_it():
    console = opened(FIRST, storage=opened(SECOND).host.storage)
    assert kept(console) == [SECOND, FIRST]
    console.choose("packs.open_newer")
    assert console.ctx.stack.address == f"pack={SECOND.name}"


def test_released_links_do_not_say_which_is_newer_so_neither_replaces_the_other():
    first, second = (finish(decoding(it["link"])) for it in EXPECTED["editions"])
    assert {*kept(opened(first, storage=opened(second).host.storage))} == {first, second}


def test_an_edition_that_was_replaced_can_be_kept_after_all():
    console = opened(SECOND, storage=opened(FIRST).host.storage)
    assert kept(console) == [SECOND]
    console.choose("packs.keep_both")
    assert kept(console) == [SECOND, FIRST]


def test_an_edition_that_storage_refuses_replaces_nothing_and_is_marked():
    console = opened(FIRST)
    console.host.storage.refuses = ("store",)
    console.open(routes.OpenPack(SECOND))
    console.open(routes.MoreLevels())
    assert "Not saved" in [getattr(it, "words", "") for it in console.top.page.widgets]
    assert kept(console.reloaded()) == [FIRST]


def test_strangers_packs_of_one_title_are_not_editions():
    by_title = walks().lasting_id
    packs = [FIRST, walks(2, 3, id="b" * 12, edition=2)]
    packs += [walks(7, id=by_title, edition=3), walks(8, id=by_title, edition=4)]
    console = Console()
    for pack in packs:
        console.open(routes.OpenPack(pack))
    assert {*kept(console)} == {*packs}


def test_a_backup_adds_a_later_edition_but_not_an_earlier_one():
    old, new = opened(FIRST), opened(SECOND)
    backups = [read_backup(export_backup(it.ctx.store, {})) for it in (new, old)]
    for console, backup in zip((old, new), backups, strict=True):
        import_backup(console.ctx.store, backup)
    assert (kept(old), kept(new)) == ([SECOND, FIRST], [SECOND])


def test_the_edition_counts_up_only_when_what_is_shared_has_changed():
    maker = making(walk(2))
    first, again = shared(maker), shared(maker)
    set_detail(maker, "editor.title", "Mended")
    second = shared(maker)
    assert first == again
    assert [(it.id, it.edition) for it in (first, second)] == [(first.id, 1), (first.id, 2)]


def test_an_edited_pack_that_is_restored_from_a_backup_keeps_its_players_saves():
    maker = making(walk(2))
    before, backup = exported(maker, ""), read_backup(export_backup(maker.ctx.store, {}))
    set_detail(maker, "editor.title", "Mended")
    shared(maker)
    import_backup(maker.ctx.store, backup)
    maker = maker.reloaded()
    maker.choose("editor.menu", "making.heading", "My game")
    assert exported(maker, "")["saves"] == before["saves"]
    set_detail(maker, "making.closing", "Bye")
    assert shared(maker).edition == 3


@pytest.mark.parametrize("restored", [False, True], ids=["in place", "from its backup"])
def test_a_released_game_that_is_exported_again_shows_its_players_their_clears(restored):
    game = json.loads((EXPORTED / "from-the-editor.json").read_bytes())
    maker = Maker(storage={} if restored else json.loads((MAKER / "storage.json").read_bytes()))
    if restored:
        import_backup(maker.ctx.store, read_backup((MAKER / "code.txt").read_text("utf-8")))
    maker.choose("editor.menu", "making.heading", "Strolls 散步")
    set_detail(maker, "editor.title", "Mended")
    release = exported(maker, "")
    pack = shipped_catalog().with_own_pack(release["ownPack"]).campaign
    results = Results(store_on(Storage(game["storage"])))
    assert release["saves"] == game["saves"]
    assert [it and it.ticks for it in map(results.best, pack.levels)] == game["best_ticks"]


def test_a_pack_that_was_begun_elsewhere_is_carried_on_by_its_id():
    maker = making(walk(2))
    Packs(maker.ctx.store).keep(SECOND)
    maker.choose("making.details", "making.id")
    maker.enter_text("mine")
    assert "12 characters" in maker.state["message"]
    maker.enter_text(PACK_ID.upper())
    maker.choose("making.done")
    pack = shared(maker)
    assert (pack.id, pack.edition) == (PACK_ID, 3)


def test_the_export_asks_for_a_title_until_the_pack_has_its_own():
    maker = making(walk(2))
    maker.host.files.site = MemorySite()
    set_detail(maker, "editor.title", "My game 2")
    maker.choose("editor.share", "export.heading")
    assert "called" in maker.state["message"]
    maker.enter_text("Moon Hop")
    maker.enter_text("")
    maker.wait_for("exported")
    maker.choose("export.save_zip", "app.back", "editor.share", "export.heading")
    assert [*maker.host.files.saved] == ["moon-hop-itch.zip"]
    assert "address" in maker.state["message"]


def test_the_export_asks_for_the_games_address_once_and_its_link_keeps_it():
    maker = making(walk(2))
    maker.choose("editor.share", "export.heading", "app.ok")
    maker.enter_text("javascript:alert(1)")
    assert "https://" in maker.state["message"]
    maker.choose("app.cancel")
    assert exported(maker, " ann.test/hop#map ")["shareUrl"] == "https://ann.test/hop"
    assert exported(maker)["shareUrl"] == shared(maker).address == "https://ann.test/hop"


def test_back_after_playing_the_pack_returns_to_its_editor_but_only_from_there():
    maker = making(walk(2))
    editor = maker.top
    maker.choose("editor.share", "making.try", "title.play")
    walk_to_the_flag(maker)
    maker.choose("title.map", "app.back")
    assert maker.top is editor
    maker.choose("editor.share", "making.try")
    maker.open(routes.MoreLevels())
    maker.choose("My game", "app.back")
    assert maker.scene == "packs"


def test_each_of_two_levels_that_differ_only_in_looks_is_played():
    console = opened(pack := pack_of(TWINS))
    console.open(routes.PlayInPack(pack, pack.levels[0]))
    walk_to_the_flag(console)
    progress = Progress(console.ctx.results, pack)
    assert (list(progress.results), progress.finished) == ([pack.levels[0]], False)
    console.open(routes.PlayInPack(pack, pack.levels[1]))
    walk_to_the_flag(console)
    restored = store_on(Storage())
    import_backup(restored, read_backup(export_backup(console.ctx.store, {})))
    assert Progress(Results(restored), pack).finished


def test_a_clear_counts_in_no_other_pack_but_is_the_best_on_the_level_alone():
    shipped = resolve_entry(find_level("1-1"))
    clears = [(shipped.level, shipped.solution), cleared(walk(2))]
    pack, other = pack_of(clears), pack_of(clears, "Another")
    results, alone = Results(store_on(Storage())), resolve(LevelRef(walk(2)))
    results.add(alone, Result(90))
    assert results.of_pack(pack) == {}
    for level in pack.levels:
        results.add(level, Result(60))
    assert results.of_pack(other) == results.of_pack(campaign()) == {}
    assert results.best(alone).ticks == 60


@pytest.mark.parametrize(
    ("played", "lengths", "open_now"),
    [(1, (7, 3, 4, 5), 2), (2, (2, 7, 4, 5), 3), (3, (7, 8, 9, 5), 4), (0, (7, 3, 4, 5), 1)],
)
def test_changing_a_cleared_level_locks_nothing_that_was_open(played, lengths, open_now):
    before, after = walks(2, 3, 4, 5, id=PACK_ID), walks(*lengths, id=PACK_ID)
    results = Results(store_on(Storage()))
    results.add(walks(6, title="Another").levels[0], Result(60))
    for level in before.levels[:played]:
        results.add(level, Result(60))
    progress = Progress(results, after)
    assert [progress.is_open(it) for it in after.levels] == [at < open_now for at in range(4)]
    assert not progress.finished


def test_twins_that_a_released_game_showed_as_cleared_stay_cleared():
    game = json.loads((EXPORTED / "from-the-editor.json").read_bytes())
    results = Results(store_on(Storage(game["storage"])))
    results.add(resolve(LevelRef(walk(2))), Result(5))
    assert Progress(results, pack_of(TWINS)).finished


def test_deleting_a_draft_names_its_packs_and_undo_returns_it_to_each():
    maker = making(walk(2), walk(3))
    maker.choose("app.back", "making.new", "making.add", "Walk 2", "making.done")
    before = PackDrafts(maker.ctx.store).all()
    maker.session.return_to_grid()
    maker.choose("editor.menu", "editor.drafts", "Walk 2", "editor.delete")
    assert "It will also leave 2 packs: My game, My game 2" in maker.state["message"]
    maker.choose("editor.delete", "app.back", "making.heading", "My game")
    maker.choose("making.add", "Walk 3", "Walk 3", "making.done", "app.undo")
    maker.frames()
    assert [title for title, _ in maker.state["levels"]] == ["Walk 2", "Walk 3"]
    assert PackDrafts(maker.ctx.store).all() == before


@on_every_screen
def test_a_pack_that_storage_refuses_is_marked(console):
    def words():
        return [getattr(it, "words", "") for it in console.top.page.widgets]

    console.open(routes.Editor())
    console.host.storage.refuses = ("store",)
    console.choose("editor.menu", "making.heading", "making.new")
    assert console.say("making.unsaved") in words()
    assert_fits(console, "pack-unsaved")
    console.choose("app.back")
    assert console.say("editor.not_saved") in words()
