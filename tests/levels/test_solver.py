import pytest

from game.levels.packs.campaign import campaign_level
from game.levels.runs.script import holds, is_human
from game.levels.solver import (
    GAVE_UP,
    NO_WAY,
    NOT_FOUND,
    WINNABLE,
    search,
    solve,
)
from game.levels.solver.work import SLICE
from game.physics.units import TILE
from game.sim.buttons import JUMP, RIGHT
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.run import Run, final_world
from game.sim.world import World
from tests.levels.puzzles import PUZZLES, puzzle
from tests.levels.random_rooms import won_room
from tests.rooms import room

EACH_PUZZLE = [(name, rules) for name, (rule_sets, _, _) in PUZZLES.items() for rules in rule_sets]


def gap(width, rules, **tweaks):
    return room(f"P.{'.' * width}.F ##{'.' * width}II", rules, **tweaks)


def won(level, **options):
    solution = solve(level, **options)
    assert solution.verdict == WINNABLE
    world = final_world(level, Run(solution.inputs))
    assert (world.outcome, world.deaths, world.tick) == ("won", 0, len(solution.inputs))
    assert is_human(solution.inputs)
    return world


def jumps(inputs):
    return len([held for held, _ in holds(bytes(held & JUMP for held in inputs)) if held])


@pytest.mark.parametrize(("name", "rules"), EACH_PUZZLE)
def test_every_piece_is_handled(name, rules):
    won(puzzle(name, rules))


@pytest.mark.parametrize("name", [name for name, (_, needs, _) in PUZZLES.items() if needs])
def test_without_the_piece_no_win_is_found(name):
    rule_sets, needs, drawing = PUZZLES[name]
    bare = drawing.translate(dict.fromkeys(map(ord, needs), "."))
    assert solve(room(bare, rule_sets[-1])).verdict == (NO_WAY if needs in "KO" else NOT_FOUND)


@pytest.mark.parametrize(
    "tweaks",
    [
        {"gravity": 300, "terminal_velocity": 120},
        {"gravity": 2400, "jump_velocity": 600, "terminal_velocity": 960},
        {"walk_speed": 300},
        {"walk_speed": 30, "jump_cut": 0},
        {"jump_cut": 100, "run": False, "wall_jump": False},
    ],
)
def test_tuned_values_are_played_as_they_are(tweaks):
    won(room("..........F ......S..## P..#.###.## ####.###.##", **tweaks))


def test_tuning_decides_whether_a_gap_can_be_crossed():
    assert solve(gap(4, "classic")).verdict == NOT_FOUND
    won(gap(4, "classic", walk_speed=90))


@pytest.mark.parametrize("run_up", range(1, 7))
def test_the_widest_classic_gap_is_jumped_from_any_start(run_up):
    # It leaves a few pixels to spare, and a move covers six.
    won(room(f"P{'.' * run_up}...F {'#' * run_up}#...#", "classic"))


def test_the_widest_modern_gap_is_jumped_and_one_more_is_not():
    won(gap(8, "modern"))
    assert solve(gap(9, "modern")).verdict == NOT_FOUND


def test_a_ledge_half_a_pixel_too_high_is_not_reached():
    drawing = "....F ...## ...## P..## #####"
    assert solve(room(drawing, "classic")).verdict == NOT_FOUND
    won(room(drawing, "classic", jump_velocity=302))


def test_a_slot_between_spikes_is_threaded():
    won(room("P......... ####^.^### #####.#### #####F####", "classic"))


def test_a_toehold_beside_spikes_is_found():
    won(room("=....I.. %...I^.. .^...^.. I....... ...^F... P..I..I. #......#", "classic"))


@pytest.mark.parametrize("seed", range(20))
def test_wherever_random_play_gets_to_the_solver_gets_too(seed):
    level, inputs = won_room(seed)
    assert final_world(level, Run(inputs)).outcome == "won"
    won(level)


def test_a_creature_is_waited_out_from_a_hiding_place():
    won(room("############ ..P......U.F ###=######## ###.######## ############"))


def test_a_start_in_mid_air_hangs_on_the_jump_button():
    won(room("#... .... .... .... .... ..P. ..^. F..@"))


@pytest.mark.parametrize(
    ("sky", "stretch"), [("....", "...K"), ("...L", ".K.L")], ids=["keys", "walls of locks"]
)
def test_many_keys_in_a_huge_level_cost_little_more_than_few(sky, stretch):
    rows = [".." + sky * 255 + ".."] * 254 + ["P." + stretch * 255 + ".F", "#" * 1024]
    assert solve(Level(tuple(rows)), limit=3_500_000).verdict == WINNABLE


def test_a_win_that_takes_a_death_is_not_called_impossible():
    level = room("P...^.. ####### ..C...F #######")
    assert final_world(level, Run(bytes([RIGHT]) * 200, revision=1)).outcome == "won"
    assert solve(CompiledLevel(level, 1), limit=5000).verdict != NO_WAY


def test_a_search_that_finds_nothing_says_how_far_one_gets():
    level = room("............F P....#......# ###.###.....#", "classic")
    solution = solve(level)
    world = final_world(level, Run(solution.inputs))
    assert solution.verdict == NOT_FOUND
    assert solution.furthest[0] in (6, 7)
    assert (world.outcome, world.player.x // TILE) == (None, 6)


@pytest.mark.parametrize(
    "ending", ["...### ...#F# ######", "...### ...LF# ######"], ids=["walled", "locked"]
)
def test_a_walled_off_flag_is_no_way_without_searching_everything(ending):
    top, middle, bottom = ending.split()
    level = room(f"{'.' * 201}{top} P{'....S' * 40}{middle} {'#' * 201}{bottom}")
    solution = solve(level, limit=300_000)
    assert solution.verdict == NO_WAY
    assert solution.furthest[0] > 200


def test_the_limit_gives_up_and_still_says_how_far():
    level = campaign_level("ledges/1-1")
    solution = solve(level, limit=solve(level).work // 2)
    assert solution.verdict == GAVE_UP
    assert level.find("P")[0][0] < solution.furthest[0] < level.find("F")[0][0]
    assert final_world(level, Run(solution.inputs)).outcome is None


def test_a_limit_of_nothing_gives_up_at_the_start():
    assert solve(gap(1, "modern"), limit=0)[:3] == (GAVE_UP, b"", (0, 0))


def test_the_berry_is_fetched_only_when_asked_for():
    level = room("@......... ==...P...F ##########")
    assert won(level).berries == 0
    assert won(level, berry=True).berries == 1


@pytest.mark.parametrize("drawing", ["P..F ####", "....### P..F#@# #######"])
def test_a_berry_that_is_missing_or_walled_off_is_no_way(drawing):
    assert solve(room(drawing), berry=True).verdict == NO_WAY


@pytest.mark.parametrize("rules", ["modern", "classic"])
def test_runs_jump_only_where_they_must(rules):
    assert len(holds(solve(room(f"P{'.*' * 20}F {'#' * 42}", rules)).inputs)) == 1
    level = room(f"P{'.' * 40}F {'#' * 12}..{'#' * 14}..{'#' * 12}", rules)
    inputs = solve(level).inputs
    assert jumps(inputs) <= 2
    assert all(held & RIGHT for held in inputs)


def test_a_search_in_slices_is_the_same_search():
    level = campaign_level("ledges/1-2")
    searching, reports = search(World(level).compiled), []
    with pytest.raises(StopIteration) as stop:
        while True:
            reports.append(next(searching))
    assert stop.value.value == solve(level)
    assert [report.work for report in reports] == sorted(report.work for report in reports)
    assert len(reports) > reports[-1].work // (2 * SLICE)
    assert reports[0].furthest < reports[-1].furthest


def test_full_speed_is_carried_over_a_pillar_of_ice():
    won(room(f"..P{'.' * 18}F ..II{'........I' * 2}"))
