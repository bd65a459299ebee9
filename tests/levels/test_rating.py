import json

import pytest

from game.levels.files.level_file import format_level
from game.levels.rating import (
    FULL,
    PREVIEW,
    QUICK,
    noisy_run,
    rate,
    rating,
    route,
    safe_run,
    search,
)
from game.levels.rating.noise import SPREAD, mistimed, quantiles
from game.levels.runs.script import parse_script
from game.levels.solver import solve
from game.sim.buttons import JUMP, RIGHT
from game.sim.run import Run, final_world
from tests.levels.measures.runs import wins_fairly
from tests.rooms import room, with_properties
from tests.tools.running import WALLED, ledgeling, output, refusal


def strip(*rows, sky=8, **tweaks):
    width = max(map(len, rows))
    return room(" ".join(row.ljust(width, ".") for row in [""] * sky + [*rows]), "winged", **tweaks)


def gap(width, landing=8):
    floor = "#" * 10 + "." * width + "#" * landing + "....####"
    return strip(".P".ljust(len(floor) - 1, ".") + "F", floor)


FLAT = strip(".P....................F", "#" * 23)
# Each is harmless to a player who knows the piece and takes care.
SAFE = {
    "flat": FLAT,
    "stones": strip(".P" + "." * 27 + "F", "######" + "...###" * 4),
    "ferry": strip(".P" + "." * 28 + "F", "######" + "-" * 20 + "#####", feathers=0),
    "burr": strip("#" * 18, "......X", "......:", ".P....:..........F", "#" * 18, sky=0),
    "switch, door and key": strip(
        *["." * 20 + "R......#......L"] * 3,
        "3.....P.............R....D.#..D.K.L.F",
        "#" * 37,
        sky=0,
    ),
    "timer": with_properties(
        strip(*["." * 26 + "R"] * 5, "3.....P...................R..F", "#" * 30, sky=0),
        "3",
        seconds=3,
    ),
    "gems": strip("....*", "...===", "", ".*.....P.......*", "#" * 18)._replace(goal="gems"),
    "chimney": strip("........F", *["###...####"] * 9, "......####", ".P....####", "#" * 10),
    "bricks": strip(".P", "####BB####", "####..####", "####BB####", "####.....F", "#" * 10),
    "updraft": strip(
        "......AAA...F", "......AAA.###", *["......AAA.###"] * 9, ".P....AAA.###", "#" * 13
    ),
    "flight": strip(".P" + "." * 48 + "F", "######" + "." * 40 + "#####", "", "", "", feathers=6),
    "storm": strip("Z.....P" + "." * 30 + "F", "#" * 38),
}


@pytest.mark.parametrize("effort", [QUICK, PREVIEW], ids=["quick", "preview"])
@pytest.mark.parametrize("name", SAFE)
def test_a_harmless_level_rates_about_zero_by_the_models_own_route(name, effort):
    rated = rate(SAFE[name], effort=effort)
    assert rated.deaths < 0.15 and not rated.unplanned
    assert wins_fairly(SAFE[name], rated.safe_run)


def test_the_model_beats_the_owl_by_itself():
    rows = "..........O...........#", *["." * 22 + "#"] * 4, ".P" + "." * 20 + "L.F", "#" * 25
    rated = rate(strip(*rows, sky=0), effort=QUICK)
    assert rated.deaths < 2 and not rated.unplanned
    assert wins_fairly(strip(*rows, sky=0), rated.safe_run)


def test_wider_gaps_and_narrower_landings_rate_higher():
    for levels in ([gap(3), gap(10), gap(12), gap(14)], [gap(9, 8), gap(9, 3), gap(9, 1)]):
        deaths = [rate(level, effort=QUICK).deaths for level in levels]
        assert deaths == sorted(set(deaths))


def test_the_preview_is_near_the_full_rating_for_less_work_than_the_quick_one():
    level = gap(13)
    guide = solve(level).inputs
    assert rate(level, guide, PREVIEW).deaths == pytest.approx(rate(level, guide).deaths, rel=0.5)
    preview, quick = (len(list(rating(level, guide, effort))) for effort in (PREVIEW, QUICK))
    assert preview < quick * 2 / 3


def test_the_seed_changes_little_and_the_same_seed_nothing():
    level = gap(12)
    first, again, *others = (rate(level, seed=seed) for seed in (0, 0, 1))
    assert first == again
    assert all(other.deaths == pytest.approx(first.deaths, abs=0.15) for other in others)
    assert all(10 <= spot.column <= 22 for spot in first.hot_spots)
    assert sum(spot.deaths for spot in first.hot_spots) == pytest.approx(first.deaths, abs=0.05)
    assert first.seconds * 60 > len(first.safe_run)


def test_a_checkpoint_between_two_risks_lowers_the_deaths():
    floor = ("#" * 10 + "." * 13) * 2 + "####"
    apart, together = (
        rate(strip(".P" + "." * 23 + middle + "." * 23 + "F", floor)) for middle in "C."
    )
    assert [section.start for section in apart.sections] == [(1, 8), (25, 8)]
    for section in (*apart.sections, *together.sections):
        assert section.deaths == pytest.approx(1 / section.chance - 1, abs=0.03)
    assert apart.deaths < together.deaths * 0.9


def test_a_risky_short_cut_in_the_guide_is_not_taken():
    leap = gap(13)
    guide = solve(leap).inputs
    bridged = leap._replace(rows=(*leap.rows, *["." * 39] * 2, "." * 8 + "J" * 17 + "." * 14))
    assert wins_fairly(bridged, guide)
    assert rate(bridged, guide).deaths < 0.05 < 0.4 < rate(leap, guide).deaths


def test_a_guide_that_does_not_win_is_replaced_and_no_win_gives_no_rating():
    assert rate(FLAT, parse_script("L*30")).deaths == 0
    assert rate(room("##### #P#F# #####")) is None


def test_where_planning_fails_the_rating_says_so(monkeypatch):
    monkeypatch.setattr(route, "MOST_WORK", -1)
    rated = rate(gap(9))
    assert rated.unplanned == ((1, 8),)
    assert wins_fairly(gap(9), rated.safe_run)


def test_it_pauses_often_and_its_progress_never_goes_back():
    percentages = list(rating(gap(12), solve(gap(12)).inputs, FULL))
    assert len(percentages) > 200 and percentages == sorted(percentages) and percentages[-1] <= 100


def test_noisy_runs_win_and_differ():
    level = SAFE["stones"]
    runs = [noisy_run(level, seed=seed) for seed in range(3)]
    assert len({*runs, safe_run(level)}) == 4
    for world in (final_world(level, Run(inputs)) for inputs in runs):
        assert (world.outcome, world.deaths) == ("won", 0)


def test_errors_have_the_stated_spread_and_move_each_change():
    errors = quantiles(1000, SPREAD)
    assert sum(errors) == 0
    assert sum(error**2 for error in errors) / 1000 == pytest.approx(SPREAD**2, rel=0.03)
    jump = ((RIGHT, 20), (RIGHT | JUMP, 10), (RIGHT, 30))
    assert mistimed(jump, (3, -2)) == ((RIGHT, 23), (RIGHT | JUMP, 8), (RIGHT, 30))
    assert mistimed(jump, (0, -15))[1] == (RIGHT | JUMP, 1)


def test_the_command_prints_json_or_says_why_not():
    report = json.loads(output("rate", "-", "--quick", piped=format_level(gap(13))))
    assert report["deaths"] > 0.3 and report["seconds"] > 4
    assert set(report["hot_spots"][0]) == {"column", "row", "deaths"}
    status, out, err = ledgeling("rate", "-", piped=WALLED)
    assert (status, out) == (1, "") and "no way" in err
    assert "do not win" in refusal("rate", "-", "--inputs", "L*9", piped=format_level(FLAT))


def test_a_wait_that_wins_is_not_played_on_from(monkeypatch):
    monkeypatch.setattr(search, "SLIGHT_RISK", -1)  # so that no move ends the search early
    belt = strip(".PF.U.", ">>>###")
    assert wins_fairly(belt, rate(belt, effort=QUICK).safe_run)
