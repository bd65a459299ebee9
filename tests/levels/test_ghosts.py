"""The ghosts that the campaign ships, and which of them is next to beat."""

import pytest

from game.levels.packs.campaign import campaign, campaign_level, find_level
from game.levels.packs.ghosts import RANKS, format_ghosts, ghost_file, ghosts_of, next_rank
from game.levels.solver.fastest import wins_cleanly
from game.sim.compiled_level import CompiledLevel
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


@pytest.mark.parametrize("level", campaign().levels, ids=lambda level: level.name)
def test_each_ghost_wins_cleanly_and_earns_its_own_medal_and_the_ace_is_quickest(level):
    ghosts, compiled = ghosts_of(level), CompiledLevel(campaign_level(level.source))
    assert tuple(ghosts) == RANKS
    assert all(wins_cleanly(compiled, ghost.inputs) for ghost in ghosts.values())
    *medals, ace = (len(ghost.inputs) for ghost in ghosts.values())
    assert [level.medal_for(ticks) for ticks in medals] == list(RANKS[:-1])
    assert ace < min(medals)


def test_no_edition_that_has_left_the_map_keeps_a_file():
    files = set(ghost_file(LEVEL).parent.iterdir())
    assert files == {ghost_file(level) for level in campaign().levels}
