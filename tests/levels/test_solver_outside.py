"""The solver and the rating on pieces that they have never heard of."""

import pytest

from game.levels.jobs import finish
from game.levels.rating import QUICK, rate
from game.levels.solver import NO_WAY, WINNABLE, solve
from game.levels.solver.grid import Grid
from game.levels.solver.traps import find_traps
from game.physics.grid import SOLID
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.piece import Piece
from game.sim.pieces import BUILT_IN
from game.sim.properties import Property
from game.sim.run import Run, final_world
from game.sim.traits import BREAKS, KEEPS_WALLS
from tests.outside import LEGEND, REGISTRY, ROWS, RUNG

TO_CODES = str.maketrans({glyph: REGISTRY.character(name) for glyph, name in LEGEND.items()})


def puzzle(rules="modern", rings=1):
    level = Level(tuple(row.translate(TO_CODES) for row in ROWS), rules=rules, registry=REGISTRY)
    hatches = level.cells_of("hatch")
    return level._replace(properties=tuple(Property(*cell, "rings", rings) for cell in hatches))


def room(drawing, *pieces):
    return Level(tuple(drawing.split()), registry=BUILT_IN.extended(*pieces))


@pytest.mark.parametrize("rules", ["classic", "modern", "winged"])
@pytest.mark.parametrize("rings", [1, 3])
def test_it_sees_the_state_that_a_piece_and_a_creature_add(rules, rings):
    level = puzzle(rules, rings)
    solution = solve(level, limit=1_000_000)
    assert solution.verdict == WINNABLE
    world = final_world(level, Run(solution.inputs))
    assert (world.outcome, world.defeated) == ("won", 1)
    assert world.get(RUNG) >= rings


def test_such_a_level_is_rated_and_has_no_false_trap():
    level = puzzle()
    inputs = solve(level).inputs
    rated = rate(level, inputs, QUICK)
    assert final_world(level, Run(rated.safe_run)).outcome == "won"
    assert find_traps(level, inputs).traps == ()


WALLED = "####### #P.Q.F# #######"


def test_a_solid_piece_is_a_wall_that_proves_a_level_closed():
    assert solve(room(WALLED, Piece("marble", "Q", traits=SOLID))).verdict == NO_WAY


def test_there_is_no_proof_while_a_behaviour_might_open_a_wall():
    def idle(world, piece, cell):
        pass

    level = "####### #P9#.F# #######"
    assert solve(room(level, Piece("idle", "9", on_touch=idle)), limit=50_000).verdict != NO_WAY
    promising = Piece("idle", "9", traits=KEEPS_WALLS, on_touch=idle)
    assert solve(room(level, promising)).verdict == NO_WAY


def test_a_wall_that_another_piece_removes_is_passed():
    def blast(world, piece, cell):
        for boulder in world.compiled.level.cells_of("boulder"):
            world.set_cell(boulder, "empty")

    pieces = Piece("boulder", "Q", traits=SOLID | BREAKS), Piece("lever", "9", on_touch=blast)
    level = room(f"{'#' * 25} #9.....P..........Q...F.# {'#' * 25}", *pieces)
    assert solve(level).verdict == WINNABLE


def test_a_piece_that_launches_like_a_spring_is_mapped_as_one():
    def takeoffs(glyph, hint=""):
        level = room(f"....F P.{glyph}.. #####", Piece("drum", "Q", launches_like=hint))
        finish((grid := Grid(CompiledLevel(level))).build())
        return grid.layers[0].takeoffs

    assert takeoffs("Q", "spring") == takeoffs("J") != takeoffs("Q")
