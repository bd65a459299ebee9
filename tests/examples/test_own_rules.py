"""`ledgeling new`, the tutorial that starts from it, and the example game."""

import ast
import shlex
from pathlib import Path

import pytest

import ledgeling
from game.assets import PROJECT
from game.sim.pieces import CODE
from game.tools.commands.new import TEMPLATE
from game.tools.commands.pack_folder import find_folder
from tests.examples.own_rules import COMMANDS, make_the_edits
from tests.tools.running import output, refusal

MOON_ROBOT = PROJECT / "examples" / "moon_robot" / "main.py"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def levels_of(game):
    return [loaded.level for loaded in find_folder(str(game)).levels()]


def test_the_tutorial_ends_in_a_game_that_needs_its_piece_and_its_move(tmp_path):
    assert shlex.split(output(*COMMANDS["new"]))[1:] == COMMANDS["play"]
    make_the_edits(tmp_path)
    assert output(*COMMANDS["check"]).count(": winnable") == 3
    output(*COMMANDS["render"])
    assert Path("run.gif").read_bytes().startswith(b"GIF")

    level = levels_of("my-game/main.py")[2]
    bell = level.registry.character("bell")
    one_bell = level._replace(rows=tuple(row.replace(bell, ".", 1) for row in level.rows))
    win = ledgeling.solve(level).inputs
    assert ledgeling.play(level, win).outcome == "won"
    assert ledgeling.play(one_bell, win).outcome != "won"
    assert ledgeling.play(level._replace(move=""), win).outcome != "won"


def test_a_new_game_is_named_after_its_folder_and_keeps_its_saves_apart():
    output("new", "a/moon_robot")
    assert output("new", "b/moon robot") == "ledgeling play 'b/moon robot/main.py'\n"
    first, second = (
        find_folder(it).pack() for it in ("a/moon_robot/main.py", "b/moon robot/main.py")
    )
    assert first.title == second.title == "Moon Robot"
    assert first.id != second.id
    assert {"hero", "ground", "own1", "own2"} <= {picture.name for picture in first.look.pictures}


def test_new_replaces_nothing():
    Path("main.py").write_text("mine")
    assert "main.py is there already" in refusal("new", ".")
    assert [(it.name, it.read_text()) for it in Path().iterdir()] == [("main.py", "mine")]


def test_the_new_games_piece_and_creature_are_each_under_twenty_lines():
    *_, behaviour, piece, creature, _ = ast.parse((TEMPLATE / "main.py").read_bytes()).body
    assert (behaviour.name, creature.name) == ("bounce", "Hopper")
    assert piece.end_lineno - behaviour.lineno + 1 < 20
    assert creature.end_lineno - creature.lineno + 1 < 20


def test_the_example_is_short_passes_its_check_and_uses_all_that_it_adds():
    assert len(MOON_ROBOT.read_text("utf-8").splitlines()) < 150
    report = output("check", MOON_ROBOT).splitlines()
    assert len(report) == 4 and all(": winnable" in line for line in report)
    levels = levels_of(MOON_ROBOT)
    own = [piece.name for piece in levels[0].registry.placeable if piece.name not in CODE]
    assert own == ["rail", "saucer"]
    assert all(any(level.number_of(name) for level in levels) for name in own)
    assert {level.move for level in levels} == {"jetpack"}
