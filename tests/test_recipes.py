"""The architecture's recipes for a piece and a creature, followed in a process of their own."""

import json
import re
import subprocess
import sys
from textwrap import dedent

import pytest

from game.assets import PROJECT
from game.sim.tuning import RULES

# The tables are read as other modules are imported, so each is added to before that.
FOLLOWING = """
import json, sys
from pathlib import Path
from game.sim import pieces

mud, toad = [glyph for glyph in "Q09;,`" if glyph not in pieces.BY_GLYPH][:2]
for piece in (
    pieces.Piece(mud, "new_piece", "terrain", pieces.TOUCHED, "Slows the bird."),
    pieces.Piece(toad, "new_creature", "creatures", pieces.CREATURE, "Walks."),
):
    pieces.PIECES += (piece,)
    pieces.BY_GLYPH[piece.glyph] = pieces.BY_NAME[piece.name] = piece
    pieces.BY_CODE[ord(piece.glyph)], pieces.CODE[piece.name] = piece, ord(piece.glyph)

from game.sim import behaviours, creatures
exec("from __future__ import annotations\\n" + sys.stdin.read(), vars(behaviours))
creatures.KINDS["new_creature"] = type("Toad", (creatures.Hedgehog,), {"name": "new_creature"})
from game.view import actors
actors.ANIMATIONS["new_creature"] = actors.ANIMATIONS["hedgehog"]

from game.sim.tuning import RULES
from game.tools.render import render_picture
from game.tools.tiled import kit, writing
from game.tools.tiled.reading import read_map
from tests.rooms import play, room

def picture(glyph):
    render_picture(room(f"P.{glyph}.F #####"), out := Path(sys.argv[1], f"{ord(glyph)}.png"))
    return out.read_bytes()

def ticks(glyph, rules):
    return len(play(room(f"P{glyph * 8}F ##########", rules), "R*600"))

level = room(f"P.{mud}.{toad}F ######")
print(json.dumps({
    "slowing": {rules: ticks(mud, rules) / ticks(".", rules) for rules in RULES},
    "grown": [
        it.name for it in (kit.FIRST, kit.WINGED, kit.BACK)
        if writing.format_tileset(it) != (kit.KIT / it.file).read_text("utf-8")
    ],
    "through_tiled": read_map(writing.format_map(level).encode(), Path())[0].rows == level.rows,
    "rendered": picture(toad) == picture("U") != picture("."),
}))
"""


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    recipe = (PROJECT / "docs" / "architecture.md").read_text("utf-8").split("## Adding a piece")[1]
    example = dedent(re.search(r"(?s)```python\n(.*?) *```", recipe)[1])
    command = [sys.executable, "-c", FOLLOWING, tmp_path_factory.mktemp("pictures")]
    piped = example.replace('"mud"', '"new_piece"')
    printed = subprocess.check_output(command, input=piped, text=True, cwd=PROJECT)
    return json.loads(printed.splitlines()[-1])


@pytest.mark.parametrize("rules", RULES)
def test_the_example_piece_slows_the_bird_under_each_rule_set(followed, rules):
    assert followed["slowing"][rules] > 1.5


def test_a_new_piece_goes_through_tiled_and_grows_no_released_tileset(followed):
    assert (followed["grown"], followed["through_tiled"]) == ([], True)


def test_a_new_creature_is_rendered(followed):
    assert followed["rendered"]
