"""The paste box, the page's address and opened files, which share one reader."""

import pytest

from game.hosts.host import OpenedFile
from game.levels.links.link import encode, fragment_of
from game.levels.reference import LevelRef
from game.levels.sources import parse_source
from game.scenes import routes
from tests.scenes.console import Console
from tests.scenes.playing import SHORT, racer, traced


def paste(console, text):
    console.open(routes.AskForLink())
    console.enter_text(text)


def drop(console, text):
    console.send(OpenedFile("chat.txt", text.encode()))


@pytest.mark.parametrize("bring", [paste, drop, Console.visit])
def test_chat_with_two_replies_brings_both_and_says_what_was_left_out(bring):
    ana, bo = (
        encode(LevelRef(SHORT, racers=(racer(name, 5),), race_id=9)) for name in ("Ana", "Bo")
    )
    console = Console()
    bring(console, f"Ana: {ana}\nBo: {bo} or #climb=7")
    assert console.state["toast"] == "Left out: #climb=7"
    assert {it["name"] for it in traced(console).state["standings"]} == {"Ana", "Bo"}


def test_a_link_before_the_name_of_a_screen_opens_the_link():
    console = Console()
    paste(console, f"https://example.test/#{encode(LevelRef(SHORT))} #map")
    assert (console.scene, console.state["toast"]) == ("play", "Left out: #map")


def test_a_level_of_a_pack_is_found_in_a_sentence():
    console = Console()
    paste(console, "Try https://example.test/#pack=ledges/1, it is short")
    assert console.state["level"] == Console("pack=ledges/1").state["level"]


def test_a_shared_climb_opens_as_its_address_does():
    shared, typed = (
        Console(fragment_of(LevelRef(source=parse_source("climb=7")))),
        Console("climb=7"),
    )
    for console in shared, typed:
        console.wait_for("play")
        console.frames()
    assert shared.state["level"] == typed.state["level"]
    assert shared.host.history.addresses[-1] == "climb=7"


def test_a_text_file_opened_as_a_backup_is_said_to_hold_none():
    console = Console()
    console.open(routes.Backup())
    drop(console, "Shopping list: eggs, milk\n")
    assert "no level, link or backup" in console.top.message
