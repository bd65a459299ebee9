"""The manual must match the tables."""

import re

from game.assets import PROJECT
from game.levels.files.level_file import parse_level
from game.sim.level import LESSONS, THEMES, TIMES_OF_DAY, TUNES
from game.sim.piece import GROUPS
from game.sim.pieces import BUILT_IN
from game.sim.tuning import ADDITIONS, DIALS

MANUAL = (PROJECT / "docs" / "formats.md").read_text("utf-8")


def test_the_manual_has_the_piece_table():
    pieces = sorted(BUILT_IN.placeable, key=lambda piece: GROUPS.index(piece.group))
    rows = [f"| `{it.glyph}` | {it.name} | {it.about} |".replace("``", "None") for it in pieces]
    assert "\n".join(rows).replace("`|`", "`\\|`") + "\n\n" in MANUAL


def test_the_manual_has_every_dial_addition_theme_and_lesson():
    for name, (unit, least, most, classic, modern, winged, _) in DIALS.items():
        limits = f"{unit} | {least} to {most}"
        if name == "feathers":
            limits = f'swoops | {least} to {most - 1}, or `"no limit"`'
        assert f"| `{name}` | {limits} | {classic} | {modern} | {winged} |" in MANUAL
    assert [name for name in (*ADDITIONS, *THEMES, *LESSONS) if f"`{name}`" not in MANUAL] == []
    words = (
        *TUNES,
        *TIMES_OF_DAY,
        *(name for options in (it.options for it in BUILT_IN.placeable) for name in options),
    )
    assert [word for word in words if f"`{word}`" not in MANUAL] == []


def test_the_manual_s_example_is_a_level():
    assert parse_level(re.search(r"(?s)```toml\n(.*?)```", MANUAL)[1]).title == "First hop"
