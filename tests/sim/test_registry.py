"""Pieces and creatures from outside, in the simulation."""

import pytest

from game.physics.grid import SOLID
from game.physics.units import TILE
from game.sim.compiled_level import CompiledLevel
from game.sim.interface import Variable
from game.sim.level import Level
from game.sim.piece import BEAT, EACH_CELL, ON_ENTRY, ONCE_A_TICK, Piece
from game.sim.pieces import BUILT_IN
from game.sim.properties import Option
from game.sim.world import World
from tests.outside import MARBLE, REGISTRY, RUNG, Toad
from tests.rooms import cell_of, events, play

TO_CODES = str.maketrans({"b": REGISTRY.character("bell"), "t": REGISTRY.character("toad")})


def room(drawing, *pieces):
    rows = tuple(drawing.translate(TO_CODES).split(" "))
    return Level(rows, registry=REGISTRY.extended(*pieces))


def test_a_solid_piece_stops_the_bird():
    assert cell_of(play(room("P.Q.F #####"), "R*99")[-1].player) == (1, 0)


def test_two_registries_give_one_glyph_two_meanings_and_leave_ours_alone():
    def outcome(piece):
        level = Level(("P.Q.F", "#####"), registry=BUILT_IN.extended(piece))
        return play(level, "R*99")[-1].outcome

    assert (outcome(MARBLE), outcome(Piece("mist", "Q"))) == (None, "won")
    assert "Q" not in BUILT_IN.by_glyph


def test_an_unknown_glyph_is_refused_with_its_place():
    with pytest.raises(ValueError, match="'Q', at column 2, row 0"):
        CompiledLevel(Level(("P.Q.F", "#####")))


@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        (Piece("gem"), "already a piece named 'gem'"),
        (Piece("Big Rock"), "cannot name a piece"),
        (Piece(""), "cannot name a piece"),
        (Piece("rock", "#"), "belongs to 'ground'"),
        (Piece("rock", "r"), "cannot stand for it"),
        (Piece("rock", "QQ"), "cannot stand for it"),
        (Piece("rock", group="rocks"), "group='rocks'"),
        (Piece("rock", turned_by="blue"), "turned_by='blue'"),
        (Piece("rock", traits=SOLID, on_touch=print), "never overlaps"),
        (type("Ox", (Toad,), {"name": "ox", "width": 2 * TILE}), "larger than a tile"),
        (type("Ox", (Toad,), {"name": "ox", "seen": []}), "would share 'seen'"),
        (type("Ox", (Toad,), {"name": "ox", "width": 12}), "smaller than a pixel"),
        (type("Ox", (Toad,), {"name": "ox", "states": "sit"}), "must be a tuple"),
        (type("Ox", (Toad,), {"name": "ox", "is_harmful": False}), "must be a method"),
        (Piece("rock", traits=[SOLID]), "Join traits"),
        (Piece("rock", options={"size": 3}), "option 'size'"),
        (Piece("rock", options={"size": Option(9, range(5))}), "option 'size'"),
        (Piece("rock", options={"size": Option(1, (1, 10))}), "option 'size'"),
        (Piece("rock", options={"size": Option(0, range(0, 99, 5))}), "option 'size'"),
        ([MARBLE], "is no Piece, Move, Sound or"),
    ],
)
def test_a_bad_definition_is_refused_with_its_cause(piece, cause):
    with pytest.raises(ValueError, match=cause):
        BUILT_IN.extended(piece)


def test_there_is_a_limit_to_pieces_with_no_glyph():
    BUILT_IN.extended(*(Piece(f"rock_{number}") for number in range(100)))
    with pytest.raises(ValueError, match="past the limit"):
        BUILT_IN.extended(*(Piece(f"rock_{number}") for number in range(128)))


def test_each_touch_rate_runs_a_behaviour_as_often_as_it_says():
    def touches(rate):
        def touch(world, piece, cell):
            world.emit_at("touch", piece.name, cell)

        history = play(
            room("P99.F #####", Piece("fog", "9", on_touch=touch, touch_rate=rate)), "R*99"
        )
        return [events([world]).count("touch") for world in history]

    each_cell = touches(EACH_CELL)
    assert max(each_cell) == 2
    assert touches(ONCE_A_TICK) == [min(count, 1) for count in each_cell]
    assert sum(touches(ON_ENTRY)) == 1


def test_a_variable_is_copied_and_saved_at_a_checkpoint():
    history = play(room("Pb.C.b.^ ########"), "R*200")
    assert [history[0].get(RUNG), history[-1].get(RUNG)] == [0, 2]
    assert history[-1].respawn().get(RUNG) == 1


def test_a_variable_refuses_a_value_that_copies_would_share():
    with pytest.raises(TypeError, match=r"not \[1\]"):
        World(room("PF ##")).set(RUNG, [1])
    with pytest.raises(TypeError, match=r"not \[\]"):
        Variable([])


@pytest.mark.parametrize(
    "slip",
    [
        lambda world: world.player.bounce(1500.5),
        lambda world: world.player.move(world.terrain, 3 / 2, 0),
    ],
)
def test_a_fraction_is_blamed_on_the_piece_that_made_it(slip):
    piece = Piece("bumper", "9", on_touch=lambda world, *_: slip(world))
    with pytest.raises(TypeError, match="'bumper' made the player's"):
        play(room("P9.F ####", piece), "R*30")


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [("y", 0.5, "made its y 0.5"), ("seen", [], "share 'seen'"), ("state", "jmp", "in 'jmp'")],
)
def test_a_creature_s_slip_is_named_in_the_tick_that_makes_it(field, value, cause):
    fields = {"name": "ox", "glyph": "9", "update": lambda self, _: setattr(self, field, value)}
    with pytest.raises((TypeError, ValueError), match=f"'ox'.* {cause}"):
        play(room("P..9F #####", type("Ox", (Toad,), fields)), ".*1")


def test_registries_of_the_same_definitions_are_equal():
    assert BUILT_IN.extended(MARBLE, Toad) == BUILT_IN.extended(MARBLE).extended(Toad)
    assert BUILT_IN.extended(MARBLE) != BUILT_IN.extended(Toad)


def test_a_piece_may_stand_for_its_name_and_a_cell_outside_the_level_is_left_alone():
    world = World(room("P.F ###"))
    assert [world.set_cell(cell, MARBLE) for cell in ((1, 0), (3, 0), (1, -1))] == [1, 0, 0]
    world.emit_at("spring", MARBLE, (1, 0))
    assert "marble" in world.events[-1]


def test_a_creature_s_own_field_is_copied_and_seen_by_the_solver():
    world = World(room("P..t.F ######"))
    before = world.copy()
    world.creatures[0].stomp(world)
    toads = before.creatures[0], world.copy().creatures[0]
    assert [toad.stomps for toad in toads] == [0, 1]
    assert toads[0].state_key(24) != toads[1].state_key(24)


def test_a_timed_cell_goes_back_to_what_the_level_began_with():
    def vanish(world, piece, cell):
        world.set_cell(cell, "empty")
        world.start_timer(cell, 20)

    history = play(room("P9..... #######", Piece("puff", "9", on_touch=vanish)), "R*40")
    assert [world.terrain.piece_at((1, 0)).name for world in history].count("empty") == 20
    assert history[-1].terrain.piece_at((1, 0)).name == "puff"


def test_a_misspelt_piece_is_named():
    with pytest.raises(ValueError, match="no piece named 'emty'"):
        World(room("P.F ###")).set_cell((1, 0), "emty")


def test_a_creature_knows_its_cell():
    assert World(room("P..t.F ######")).creatures[0].cell == (3, 0)


def test_a_cell_is_not_made_solid_round_the_bird():
    world = World(room("P.F ###"))
    assert (world.set_cell((0, 0), "marble"), world.set_cell((1, 0), "marble")) == (False, True)


def test_a_piece_can_turn_a_channel_for_a_time_with_no_switch_in_the_level():
    def pull(world, piece, cell):
        world.switch("red", 30)

    lever = Piece("lever", "9", on_touch=pull, touch_rate=ON_ENTRY)
    history = play(room("P9...R ######", lever), "R*9 .*60")
    assert sum(not world.terrain.is_solid((5, 0)) for world in history) == 29
    assert history[-1].terrain.is_solid((5, 0))


def test_a_piece_can_keep_the_beat():
    history = play(room("P.9 ###", Piece("pulse", "9", traits=SOLID, turned_by=BEAT)), ".*192")
    assert sum(world.terrain.is_solid((2, 0)) for world in history) == 96
