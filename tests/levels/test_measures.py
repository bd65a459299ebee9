"""The measures that levels are held to, and the review that prints them."""

import pytest
from PIL import Image

from game.levels.files.level_file import format_level
from game.levels.packs.campaign import (
    StoredRuns,
    campaign_level,
    find_level,
    read_runs,
    shipped_file,
)
from game.levels.rating import safe_run
from game.levels.runs.runs_file import read_scripts
from game.levels.runs.script import parse_script
from game.levels.solver import WINNABLE, solve
from game.levels.solver.fastest import fastest
from game.levels.solver.handicap import longest_wing_hold
from game.sim.revisions import NEWEST
from game.sim.run import Run
from game.sim.tuning import TAP_TICKS
from tests.levels import review
from tests.levels.measures import cache
from tests.levels.measures.bots import BOT_TRIES, blind_wins, rhythm_result
from tests.levels.measures.checkpoints import stranded_checkpoints
from tests.levels.measures.landings import hidden_landings
from tests.levels.measures.runs import berry_detour, wins_fairly
from tests.levels.measures.shape import roofed_stretches
from tests.levels.test_deep_dive_levels import LIMIT, valley
from tests.levels.test_rating import FLAT, gap, strip


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")


@pytest.fixture
def flat_file(tmp_path):
    (tmp_path / "flat.toml").write_text(format_level(FLAT))
    return tmp_path / "flat.toml"


def reviewed(capsys, path, *options):
    status = review.main([str(path), *options])
    return status, capsys.readouterr().out


def test_the_blind_bot_wins_a_flat_level_and_none_that_turns_back():
    assert blind_wins(FLAT) == BOT_TRIES
    assert blind_wins(strip("F...P....", "#" * 9)) == 0


def test_a_checkpoint_in_a_sealed_cell_is_stranded():
    level = strip(".P..C..F", "#" * 8, "###C####", "#" * 8)
    assert list(stranded_checkpoints(level, [solve(level).inputs])) == [(3, 10)]


def test_a_landing_far_below_is_out_of_view_and_a_long_floor_is_not():
    drop = strip(".P", "####", *[""] * 26, "." * 20 + "F", "#" * 21)
    (hidden,) = hidden_landings(drop, parse_script("R*200"))
    assert hidden.landing[1] == 36 and hidden.pixels > 100
    assert not hidden_landings(gap(9), safe_run(gap(9)))


def test_the_review_writes_runs_and_then_reuses_them(tmp_path, capsys):
    level, path = strip("@.......P....F", "#" * 14), tmp_path / "a.toml"
    path.write_text(format_level(level))
    assert review.main([str(path), "--write"]) == 0
    runs = read_runs(path.with_suffix(".runs").read_text())
    assert wins_fairly(level, runs.berry, berry=True)
    assert berry_detour(StoredRuns(*runs)) > 1
    assert "(solved)" in capsys.readouterr().out
    assert review.main([str(path), "--only", "berry"]) == 0
    printed = capsys.readouterr().out
    assert "(solved)" not in printed and "rating  " not in printed


def test_a_script_is_stored_up_to_its_win_under_the_newest_revision(flat_file, capsys):
    assert reviewed(capsys, flat_file, "--only", "win", "--inputs", ".*9 R*999", "--write")[0] == 0
    win, _ = read_scripts(flat_file.with_suffix(".runs").read_text())
    assert win.revision == NEWEST and win.inputs[:10] == parse_script(".*9 R")
    assert wins_fairly(FLAT, win.inputs) and not wins_fairly(FLAT, win.inputs[:-1])


def test_a_script_that_falls_short_is_not_stored_and_can_be_traced(flat_file, capsys):
    status, printed = reviewed(capsys, flat_file, "--inputs", "R*20", "--write")
    assert status == 1 and "still going at (3, 8)" in printed
    assert not flat_file.with_suffix(".runs").exists()
    _, printed = reviewed(capsys, flat_file, "--only", "trace", "--inputs", "R*20 RJ*3 R*9")
    assert "jump@+1(3,8) SHORTER THAN 6 TICKS" in printed


def test_the_runs_of_a_released_level_are_never_written(capsys):
    status, printed = reviewed(capsys, shipped_file(find_level("home/1-2"), ".toml"), "--write")
    assert status == 1 and "home/1-2 is released" in printed


def test_a_film_has_a_different_frame_for_each_step(flat_file, tmp_path, capsys):
    options = "--only", "film,map", "--inputs", "R*40", "--every", "20", "--out", str(tmp_path)
    assert reviewed(capsys, flat_file, *options)[0] == 0
    with Image.open(tmp_path / "flat-laptop.png") as sheet:
        width = sheet.width // 3
        frames = [sheet.crop((at * width, 20, (at + 1) * width, sheet.height)) for at in range(3)]
    assert len({it.tobytes() for it in frames}) == 3
    assert (tmp_path / "flat-map.png").exists()


def test_a_cached_measure_is_made_once_for_each_level_and_option():
    made = []
    measure = cache.cached(lambda level, extra=0: made.append(1) or level.width + extra)
    retitled = FLAT._replace(title="Another")
    assert [measure(FLAT), measure(retitled, 0), measure(FLAT, extra=1)] == [23, 23, 24]
    assert measure(gap(9)) == gap(9).width and len(made) == 3


def test_a_rhythm_wins_the_released_second_level_and_none_that_is_walled_off():
    assert "repeat" in rhythm_result(campaign_level("home/1-2"))[0]
    assert rhythm_result(strip("P^#F", "####", sky=0))[0] == ""


def test_only_a_solid_tile_within_eight_rows_is_a_roof():
    level = strip("..##", "......##..==", *[""] * 7, "P.............F", "#" * 15)
    (stretch,) = roofed_stretches(level, Run(parse_script("R*200")))
    assert (stretch.first[0], stretch.last[0]) == (5, 8)


def test_taps_cross_a_narrow_valley_and_not_a_wide_one():
    narrow = solve(valley(11), limit=LIMIT, taps_only=True)
    assert narrow.verdict == WINNABLE and longest_wing_hold(narrow.inputs) == TAP_TICKS
    assert solve(valley(24), limit=3 * LIMIT, taps_only=True).verdict != WINNABLE


def test_the_fastest_search_keeps_to_taps_if_asked():
    walk = parse_script("R*200")
    quicker = fastest(FLAT, walk, 60_000, taps_only=True)
    assert len(quicker) < 150 and longest_wing_hold(quicker) == TAP_TICKS
    with pytest.raises(ValueError, match="taps only"):
        fastest(FLAT, parse_script("RX*9 R*200"), taps_only=True)
