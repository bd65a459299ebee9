"""The ghosts that the campaign ships, and which of them is next to beat."""

import pytest

from game.levels.packs.campaign import find_level
from game.levels.packs.ghosts import RANKS, format_ghosts, ghost_file, ghosts_of, next_rank
from game.tools.bundle import contents

LEVEL = find_level("1-2")


def test_a_file_holds_the_four_ranks_slowest_first_and_is_downloaded_late():
    ghosts = ghosts_of(LEVEL)
    assert tuple(ghosts) == RANKS
    assert format_ghosts(ghosts) == ghost_file(LEVEL).read_text("utf-8")
    files = [name for name in contents.data() if name.endswith(".ghosts")]
    assert files and all(name.startswith(contents.LATE_DATA) for name in files)


def test_the_next_ghost_is_that_of_the_next_medal_and_after_gold_the_ace():
    limits, ace = LEVEL.medal_ticks(), len(ghosts_of(LEVEL)["ace"].inputs)
    expected = {
        None: "bronze",
        0: "bronze",
        limits["bronze"] + 1: "bronze",
        limits["bronze"]: "silver",
        limits["silver"]: "gold",
        limits["gold"] + 1: "gold",
        limits["gold"]: "ace",
        ace: "ace",
        ace - 1: None,
    }
    assert {ticks: next_rank(LEVEL, ticks) for ticks in expected} == expected


@pytest.mark.parametrize(
    "level",
    [find_level("home/1-2"), find_level("ledges/1-2"), LEVEL._replace(file="map = 'PF'")],
    ids=["an earlier edition", "another shipped pack", "a maker's pack"],
)
def test_other_levels_have_no_ghosts(level):
    assert ghosts_of(level) == {}
    assert next_rank(level, None) is None
