import pytest

from game.levels.runs.script import parse_script
from game.levels.solver import solve, traps
from game.levels.solver.traps import DEADLY_RETURN, LOST_RETURN, STUCK, find_traps, search_traps
from game.levels.solver.work import SLICE
from game.physics.units import TILE
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run, final_world
from tests.levels.winged_levels import winged
from tests.rooms import room

WELL = """
    P......F
    III..III
    III..III
    III..III
    III..III
    III..III
    III..III
    III..III
    III..III
    III{}III
    ########"""


def kinds(report):
    return [trap.kind for trap in report.traps]


@pytest.mark.parametrize("floor", ["..", "JJ"], ids=["bare", "springs"])
def test_a_well_with_no_way_out_is_one_trap_with_a_run_into_it(floor):
    level = room(WELL.format(floor))
    report = find_traps(level)
    assert (kinds(report), report.finished) == ([STUCK], True)
    (trap,) = report.traps
    assert trap.cell in trap.cells
    assert {column for column, _ in trap.cells} == {3, 4}
    world = final_world(level, Run(trap.inputs))
    assert (world.outcome, (world.player.x + world.player.width // 2) // TILE) == (
        None,
        trap.cell[0],
    )


@pytest.mark.parametrize(
    "drawing",
    [
        WELL.format(".^"),
        WELL.format(".F"),
        WELL.format("..").replace("I..I", "IH.I"),
        WELL.format("..").replace("I", "#"),
    ],
    ids=["spikes", "flag", "ladder", "wall jumps"],
)
def test_a_well_that_can_be_won_left_or_died_in_is_no_trap(drawing):
    assert find_traps(room(drawing)) == ((), True)


def test_a_key_spent_on_the_wrong_lock_is_a_trap():
    report = find_traps(room("############ ..L..P.K.L.F ############", "classic"))
    assert kinds(report) == [STUCK]
    assert (0, 1) in report.traps[0].cells


def test_a_return_over_a_pit_is_a_trap_only_where_the_rules_allow_it():
    level = room(".P....C....F ###I.....I##")
    inputs = solve(level).inputs
    (trap,) = find_traps(CompiledLevel(level, 1), inputs).traps
    assert (trap.kind, trap.cell) == (DEADLY_RETURN, (6, 0))
    assert final_world(level, Run(trap.inputs + bytes(100), revision=1)).deaths > 2
    assert find_traps(level, inputs) == ((), True)


def test_a_return_that_a_quick_player_survives_is_no_trap():
    level = room(".P..C..F ####..## ####..## ####.###")
    idle = Run(parse_script("R*36 L*10 .*300"), revision=1)
    assert final_world(level, idle).deaths > 2
    assert find_traps(CompiledLevel(level, 1)).traps == ()


def test_a_return_into_a_sealed_room_is_a_trap():
    level = room(".P.......^..F ############# ###.C.####### #############")
    (trap,) = find_traps(CompiledLevel(level, 1)).traps
    assert (trap.kind, trap.cells) == (STUCK, {(3, 2), (4, 2), (5, 2)})


def test_a_winning_run_leads_the_survey_past_what_random_play_cannot_do():
    hard = "..II" + ".......I" * 4
    rows = [(hard if not n else "." * len(hard)) + row for n, row in enumerate(WELL.split()[1:])]
    top = "..P" + "." * (len(hard) + 4) + "F"
    level = room(" ".join([top, *rows]).format(".."))
    assert kinds(find_traps(level, solve(level).inputs)) == [STUCK]


@pytest.mark.parametrize(
    "level",
    [
        winged("######### ..{.P...F #########"),
        winged("########### D.P..F#D}.. ###########"),
        winged("######### .*.P.}F.. #########", goal="gems"),
    ],
    ids=["one-way gate", "door", "gem left behind"],
)
def test_wiring_can_make_a_trap(level):
    assert kinds(find_traps(level, solve(level).inputs)) == [STUCK]


@pytest.mark.parametrize(
    "level",
    [
        winged("..*.#....... ....#....... ....}....... P...}.C.^..F ############", goal="gems"),
        winged("############ K.P.}.C...LF ########^###"),
        winged("############## ###.........## P3}....C.^..RF ##############", (1, 2, "seconds", 3)),
    ],
    ids=["gem left behind", "key left behind", "time up"],
)
def test_a_return_that_lives_but_cannot_win_is_a_trap_with_a_run_into_it(level, monkeypatch):
    monkeypatch.setattr(traps, "ESCAPE_LIMIT", 10_000)  # these rooms need no more
    (trap,) = find_traps(level, solve(level).inputs).traps
    dead = final_world(level, Run(trap.inputs))
    assert (trap.kind, dead.outcome, dead.checkpoint) == (LOST_RETURN, "dead", trap.cell)


@pytest.mark.parametrize(
    "level",
    [
        winged("..*......... ............ P.....C.^..F ############", goal="gems"),
        winged("############## ###.........## P3.....C.^..RF ##############", (1, 2, "seconds", 3)),
    ],
    ids=["gem", "switch"],
)
def test_a_return_that_can_go_back_for_what_it_lacks_is_no_trap(level):
    assert find_traps(level, solve(level).inputs) == ((), True)


def test_a_gate_that_can_be_opened_again_is_no_trap():
    assert find_traps(winged("########## 3...P.3R.F ##########")) == ((), True)


def test_the_work_is_sliced_and_bounded_and_a_cut_is_told():
    searching, reports = search_traps(room(WELL.format("..")), limit=5000), []
    with pytest.raises(StopIteration) as stop:
        while True:
            reports.append(next(searching))
    assert stop.value.value == ((), False)
    assert 5000 // (2 * SLICE) < len(reports) <= 5000 // SLICE + 1
