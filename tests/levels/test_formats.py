"""What version 1 wrote must read the same for ever, and the manual must match the tables."""

import json
import re

from game.assets import PROJECT
from game.levels.file import format_level, parse_level, read_level
from game.levels.link import Shared, decode, encode
from game.levels.script import parse_script
from game.sim.level import LESSONS, THEMES
from game.sim.pieces import PIECES
from game.sim.run import Run, final_world
from game.sim.tuning import ADDITIONS, DIALS

SAMPLES = PROJECT / "tests" / "data" / "version-1"
LEVEL = read_level((SAMPLES / "level.toml").read_bytes())
LINKS = json.loads((SAMPLES / "links.json").read_bytes())
INPUTS = parse_script(LINKS["script"])
MANUAL = (PROJECT / "docs" / "formats.md").read_text("utf-8")


def test_a_version_1_level_file_is_written_as_it_was_read():
    assert format_level(LEVEL) == (SAMPLES / "level.toml").read_text("utf-8")


def test_version_1_links_read_as_they_were_made():
    wide = LEVEL._replace(rows=tuple(row.ljust(2000, ".") for row in LEVEL.rows))
    assert decode(LINKS["custom"]) == (LEVEL, "", Run(INPUTS))
    assert decode(LINKS["challenge"]) == (None, "daily=2027-01-02", Run(INPUTS, assisted=True))
    assert decode(LINKS["bulky"]) == (wide, "", Run(b"\1\2" * 600, invincible=True))


def test_a_link_of_ordinary_size_is_spelled_the_same_on_every_machine():
    assert encode(Shared(LEVEL, "", Run(INPUTS))) == LINKS["custom"]


def test_a_version_1_run_still_wins_on_its_last_tick():
    world = final_world(LEVEL, Run(INPUTS))
    assert (world.outcome, world.tick) == ("won", len(INPUTS))


def test_the_manual_has_the_piece_table():
    rows = [f"| `{piece.glyph}` | {piece.name} | {piece.about} |" for piece in PIECES]
    assert "\n".join(rows).replace("`|`", "`\\|`") + "\n\n" in MANUAL


def test_the_manual_has_every_dial_addition_theme_and_lesson():
    for name, (unit, least, most, classic, modern, _) in DIALS.items():
        assert f"| `{name}` | {unit} | {least} to {most} | {classic} | {modern} |" in MANUAL
    assert [name for name in (*ADDITIONS, *THEMES, *LESSONS) if f"`{name}`" not in MANUAL] == []


def test_the_manual_s_example_is_a_level():
    assert parse_level(re.search(r"(?s)```toml\n(.*?)```", MANUAL)[1]).title == "First hop"
