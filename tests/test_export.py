"""A pack as a game of its own."""

import gzip
import io
import json
import re
from html import unescape

import pytest
from PIL import Image, ImageChops

from game.export.own_game import exporting
from game.hosts.pygame_window import snapshot
from game.levels.jobs import finish
from game.levels.packs.campaign import shipped_catalog
from game.levels.packs.document import format_pack
from game.levels.packs.folder import PackFile, WorldFile, make_pack
from game.levels.reference import resolve_entry
from game.scenes import routes
from game.store.results import Result
from game.strings import LANGUAGES, InputError, say
from game.tools.bundle import contents
from game.tools.bundle.pack_site import SiteToBuild
from tests.packs import HOSTILE, PACK_ID, MemorySite, cleared, release_of, walk, walks
from tests.scenes.console import Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.maker import Maker
from tests.scenes.memory_host import MemoryHost


def catalog_of(pack):
    return shipped_catalog().with_own_pack(
        json.dumps({"name": pack.name, "facts": format_pack(pack)})
    )


def export(pack=None, site=None):
    return finish(exporting(pack or walks(), site or MemorySite(), snapshot))


def test_it_has_its_own_names_pictures_and_credits_and_keeps_the_notices():
    files, lacks_audio = export()
    assert b"<title>Three walks</title>" in files["index.html"]
    assert json.loads(files["manifest.json"])["name"] == "Three walks"
    assert files["CREDITS.txt"].startswith(b"Three walks\nby Ann\n\n1. Walk 2\n")
    assert (files["NOTICES.txt"], lacks_audio) == (b"licences", False)
    assert Image.open(io.BytesIO(files["cover.png"])).convert("RGB").size == (630, 500)
    assert files["cover.png"] != export(walks(title="Another")).files["cover.png"]
    assert (
        b'src="splash.png"' in files["index.html"] and b"splash.png" in files["service-worker.js"]
    )
    assert b"example.test" not in b"".join(files.values())


def test_its_link_preview_is_at_a_full_address_and_keeps_the_title_when_cropped():
    def preview(title):
        steps = exporting(
            walks(title=title, address="https://ann.test/hop"), MemorySite(), snapshot
        )
        files = finish(steps).files
        assert b'"og:image" content="https://ann.test/hop/preview.png"' in files["index.html"]
        assert b"preview.png" not in files["service-worker.js"]
        return Image.open(io.BytesIO(files["preview.png"])).convert("RGB")

    short, long = preview("Hop"), preview("Wide words " * 5)
    assert short.size == (1200, 630)
    _, top, _, bottom = ImageChops.difference(short, long).getbbox()
    assert top >= 15 and bottom <= 615  # what a crop to 2:1 leaves


def test_the_steps_and_the_credits_say_what_models_made():
    assert b"made by language models" in export().files["CREDITS.txt"]
    for language in LANGUAGES:
        assert "Generative AI disclosure" in say(language, "export.steps", megabytes=9)


def test_a_makers_words_stay_text():
    files, _ = export(walks(title=HOSTILE, author=HOSTILE, opening=HOSTILE))
    page = files["index.html"].decode()
    assert unescape(re.search("<title>(.*?)</title>", page)[1]) == HOSTILE
    assert "<img src=x" not in page
    assert json.loads(release_of(files)["ownPack"])["facts"]["author"] == HOSTILE
    assert json.loads(files["manifest.json"])["name"] == HOSTILE
    assert files.keys() - {it for it in files if it.startswith("site-")} <= export().files.keys()


def test_saves_follow_the_game_through_edits_and_its_offline_copy_does_not():
    first, edited, other = (
        export().files,
        export(walks(2, 5)).files,
        export(walks(id=PACK_ID)).files,
    )
    saves = [release_of(it)["saves"] for it in (first, edited, other, MemorySite().files)]
    assert saves[0] == saves[1]
    assert not any(saves[0].startswith(it) for it in saves[2:])
    assert first["service-worker.js"] != edited["service-worker.js"]


def test_what_a_host_does_to_the_files_is_undone():
    site = MemorySite()
    site.files["index.html"] += b'<script src="https://host.test/added.js"></script>'
    site.files["game-1/code.tar.gz"] = b"code" * 99
    files, _ = export(site=site)
    assert b"host.test" not in files["index.html"]
    assert gzip.decompress(files["game-1/code.tar.gz"]) == b"code" * 99


@pytest.mark.parametrize("content", [None, b"<html>Sign in to the Wi-Fi", b"\x1f\x8bcut"])
def test_a_file_that_is_missing_or_not_the_builds_is_named(content):
    site = MemorySite()
    del site.files["game-1/code.tar.gz"]
    site.files |= {"game-1/code.tar.gz": content} if content else {}
    with pytest.raises(InputError, match=r"game-1/code\.tar\.gz"):
        export(site=site)


def test_audio_that_an_offline_copy_lacks_is_stood_in_for():
    site = MemorySite()
    site.files = {name: it for name, it in site.files.items() if not re.search("mp3|frost", name)}
    files, lacks_audio = export(site=site)
    assert lacks_audio
    assert files["game-1/sound/jump.mp3"] == b"sound/jump ogg"
    assert files["game-1/music/frost.ogg"] == b"music/meadow ogg"
    assert release_of(files)["audio"]["music"]["frost"] == "short"


def test_an_exported_game_can_export_in_its_turn():
    site = MemorySite()
    site.files = export(walks(5, title="First", author="Bo")).files
    files, _ = export(site=site)
    assert b"First" not in files["index.html"] + files["CREDITS.txt"]
    assert files["splash.png"] == export().files["splash.png"]


def test_the_desktop_exports_from_a_build_or_says_why_there_is_none(tmp_path):
    def no_node():
        raise InputError("bundle.no_node", oldest=20, program="node")

    contents.write(MemorySite().files, tmp_path)
    assert export(site=SiteToBuild(lambda: tmp_path)) == export()
    with pytest.raises(InputError, match=r"needs Node\.js"):
        export(site=SiteToBuild(no_node))


@on_every_screen
def test_its_title_and_ending_fit_the_longest_words(console):
    pack = walks(2, title="Wide words " * 5, author="Wide name " * 6, closing="Goodbye. " * 33)
    console.ctx.catalog = catalog_of(pack)
    console.ctx.results.add(resolve_entry(pack.levels[0]), Result(ticks=60))
    console.ctx.settings.choose(reduced_motion=True)  # so that the words are there at once
    for route in (routes.Title(), routes.Ending()):
        console.open(route)
        assert_fits(console, f"own-{console.scene}")
    assert console.say("export.made_with") in console.host.text.spoken[-1]


def test_the_game_opens_on_its_pack():
    host = MemoryHost()
    host.own_pack = release_of(export().files)["ownPack"]
    console = Console(host=host)
    assert "Three walks" in host.text.spoken[0]
    console.choose("title.play")
    assert "Off we go." in console.state["message"]
    console.choose("race.start")
    assert "Walk 2" in console.state["level"]
    console.visit("play=level-2")
    assert "Walk 3" in console.state["level"]


def test_a_level_from_a_file_with_capitals_can_be_copied_into_its_editor():
    world = WorldFile("Mine", "meadow", ("Big Cave.toml",))
    pack = make_pack(PackFile("Mine", "", (world,)), {"Big Cave.toml": cleared(walk(2))})
    maker = Maker()
    maker.ctx.catalog = catalog_of(pack)
    maker.choose("editor.menu", "editor.new", "editor.new.campaign", "Walk 2")
    assert maker.level == walk(2)
