"""The example game as it is published: a player makes a level in it, and a friend races that."""

import os
import shutil
from pathlib import Path

import pytest

from game.assets import PROJECT
from game.tools import bundle
from tests.browser.driver import serve_folder
from tests.browser.test_editor import open_editor, place_of
from tests.tools.running import output

PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, "has_touch": True}


@pytest.fixture
def moon_robot(built, tmp_path, monkeypatch):
    """Its address. A build writes to pack.toml, so it is made from a copy."""
    monkeypatch.setattr(bundle, "cached_build", lambda: built)
    folder = shutil.copytree(PROJECT / "examples" / "moon_robot", tmp_path / "game")
    output("build", "--pack", folder / "main.py", "--out", tmp_path / "dist")
    with serve_folder(tmp_path / "dist" / "web") as url:
        yield url


def save_picture(game, name):
    if folder := os.environ.get("LEDGELING_PICTURES"):
        game.screenshot(Path(folder, f"moon-robot-{name}.png"))


def test_a_level_with_its_piece_creature_and_move_is_rated_shared_and_raced(new_game, moon_robot):
    maker = new_game(moon_robot).open()
    open_editor(maker.choose("More")).choose("Hide these prompts")
    maker.choose("Rail").click(*place_of(maker, 6, 6))
    maker.choose("Saucer").click(*place_of(maker, 17, 5))
    maker.choose("Can it be won?")
    verdict = maker.wait_until("state.difficulty && state.traps")
    save_picture(maker, "verdict")
    assert verdict["verdict"] == "winnable" and "a player may" in verdict["difficulty"]

    maker.choose("OK", "Share").wait_for_scene("dialog")
    maker.choose("Play").wait_for_scene("play")
    start = maker.state()["y"]
    with maker.holding("Space"):
        maker.wait_until(f"state.y < {start} - 8")
        with maker.holding("KeyX"):
            maker.wait_until(f"state.y < {start} - 80")  # higher than any jump
    save_picture(maker, "flying")
    with maker.holding("ArrowRight"):
        won = maker.wait_until("state.outcome === 'won'")
    maker.wait_for_scene("ask")
    maker.hesitate()
    link = maker.choose("OK").wait_for_scene("share")["link"]
    save_picture(maker, "share")
    assert link.startswith(moon_robot)
    maker.page.close()

    friend = new_game(moon_robot, is_new=True, **PHONE).open(link.partition("#")[2])
    card = friend.wait_until("state.card && state.standings?.[0]?.ticks")
    save_picture(friend, "card")
    assert card["standings"][0]["ticks"] == won["tick"]
    friend.touch({0: friend.target("right")})
    friend.wait_until("state.ghosts.length === 1")
    save_picture(friend, "race")
    results = friend.wait_for_scene("results")
    save_picture(friend, "results")
    assert len(results["standings"]) == 2
