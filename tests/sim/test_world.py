import re

import pytest

from game.assets import PROJECT
from game.levels.runs.script import parse_script
from game.physics.units import PIXEL, TILE
from game.sim.buttons import RIGHT
from game.sim.creatures import CREATURES
from game.sim.creatures.creature import SpawnPoint
from game.sim.pieces import BUILT_IN
from game.sim.probe import probed_step
from game.sim.run import Run, final_world, replay
from game.sim.world import World
from tests.rooms import events, everything, play, room

BUSY = room("""
    ..M...?.....O..
    ...............
    P*.C.E.S..T.2.F
    ###%%##>>--#1##
""")
BUSY_RUN = Run(parse_script("R*40 RJ*20 R*30 L*9 RJ*30 .*90 RX*60"))


def slots(thing):
    return [slot for kind in type(thing).__mro__ for slot in getattr(kind, "__slots__", ())]


@pytest.mark.parametrize("kind", ["world", "player", *(kind.name for kind in CREATURES)])
def test_a_copy_holds_every_slot(kind):
    world = World(BUSY)
    things = {"world": world, "player": world.player}
    thing = things.get(kind) or BUILT_IN.by_name[kind].creature(
        SpawnPoint(0, BUILT_IN.by_name[kind].creature, 0, 0)
    )
    marked = [slot for slot in slots(thing) if slot not in ("player", "creatures", "__dict__")]
    for slot in marked:
        setattr(thing, slot, slot)
    twin = thing.copy()
    assert [getattr(twin, slot) for slot in marked] == marked


def test_playing_on_leaves_earlier_copies_alone():
    copies = [(world.copy(), everything(world)) for world in replay(BUSY, BUSY_RUN)]
    assert all(everything(copy) == then for copy, then in copies)


def test_a_replay_restarted_midway_matches_a_fresh_one():
    fresh = [everything(world) for world in replay(BUSY, BUSY_RUN)]
    compiled = World(BUSY).compiled
    final_world(compiled, Run(BUSY_RUN.inputs[:150]))
    assert [everything(world) for world in replay(compiled, BUSY_RUN)] == fresh


def test_without_a_checkpoint_there_is_no_respawn():
    assert play(room("P^ ##"), "R*30")[-1].respawn() is None


def test_a_respawn_keeps_what_was_won_before_the_checkpoint_and_the_clock():
    dead = play(room("P*WC*K^ #######"), "R*99")[-1]
    world = dead.respawn()
    assert (dead.gems, dead.keys, dead.outcome) == (2, 1, "dead")
    assert (world.gems, world.keys, world.outcome, world.player.has_flap) == (1, 0, None, True)
    assert (world.player.x, world.tick, world.deaths) == (50 * PIXEL, dead.tick, 1)
    again = play(world, "R*99")[-1]
    assert (again.gems, again.respawn().deaths) == (2, 2)


def test_a_checkpoint_catches_a_bird_that_jumps_over_it():
    history = play(room("..... ..... ..... P.C.. #####"), "RJ*40")
    assert events(history).count("checkpoint") == 1


def test_a_replay_goes_on_through_a_death_at_a_checkpoint():
    level = room("FPC^ ####", "classic")
    last = final_world(level, Run(parse_script("R*22 L*40")))
    assert (last.outcome, last.deaths) == ("won", 1)


@pytest.mark.parametrize("danger", "^SU")
def test_nothing_hurts_an_invincible_bird(danger):
    level = room(f"P.{danger}.F #####")
    assert play(level, "R*90")[-1].outcome == "dead"
    assert play(level, "R*90", invincible=True)[-1].outcome == "won"


def test_the_storm_sleeps_until_the_bird_has_a_lead_and_then_catches_it():
    world = World(room("ZP........ ##########"))
    assert play(world, ".*200")[-1].fronts == (0,)
    assert play(world, "R*50 .*200")[-1].outcome == "dead"


def test_a_walking_bird_outpaces_the_storm_but_cannot_lose_it():
    last = play(room("ZP" + "." * 70 + " " + "#" * 72), "R*700")[-1]
    assert last.outcome is None
    assert 8 * TILE < last.player.x - last.fronts[0] < 10 * TILE


def test_the_flood_rises_and_an_eggshell_is_no_help():
    assert play(room("P E # . . . . ~"), ".*500")[-1].outcome == "dead"


def test_a_respawn_puts_the_storm_well_behind():
    world = play(room("ZP" + "." * 18 + "C.. " + "#" * 23), "R*500")[-1].respawn()
    assert world.player.x - world.fronts[0] > 8 * TILE


def test_the_storm_falls_back_from_an_invincible_bird():
    world = World(room("ZP........ ##########"))
    assert play(world, "R*50 .*400", invincible=True)[-1].outcome is None


class Counted(bytes):
    look_ups = 0

    def __getitem__(self, row):
        Counted.look_ups += 1
        return super().__getitem__(row)


def look_ups(level, script):
    world = World(level)
    world.terrain.columns[:] = map(Counted, world.terrain.columns)
    Counted.look_ups = 0
    play(world, script)
    return Counted.look_ups


def test_the_look_ups_of_a_tick_do_not_depend_on_the_size_of_the_level():
    def level(screens):
        rows = ["P....." + ".S..U." * 5 * screens, "#" * (6 + 30 * screens)]
        return room(" ".join(rows + ["." * len(rows[0])] * 12 * screens))

    assert look_ups(level(2), "RJ*30 L*60") == look_ups(level(12), "RJ*30 L*60") > 0


def test_a_classic_move_takes_four_look_ups():
    world = World(room("P... ####", "classic"))
    assert sum(len(sweep.points) for sweep in probed_step(world, RIGHT)) == 4


def test_the_probe_changes_nothing():
    plain, probed = World(BUSY), World(BUSY)
    for buttons in BUSY_RUN.inputs:
        plain.step(buttons)
        probed_step(probed, buttons)
        assert everything(probed) == everything(plain)


def test_only_the_state_machine_sets_the_birds_state():
    files = [*(PROJECT / "game/sim").glob("*.py"), *(PROJECT / "game/sim/pieces").glob("*.py")]
    files = [file for file in files if re.search(r"\.state = |change_state", file.read_text())]
    assert [file.name for file in files] == ["states.py"]


def test_events_name_their_subject_and_what_the_view_needs():
    def happened(drawing, script):
        history = play(room(drawing), script)
        return {event.type: event for world in history for event in world.events}

    gift = happened("? . P #", "J*50")
    assert (gift["jump"].subject, gift["bump"].subject) == ("bird", "spent_block")
    assert (gift["gem"].source, gift["gem"].points) == ("block", 100)
    assert gift["land"].speed > 0
    assert happened("P . S #", ".*30")["stomp"][1:5:3] == ("snail", 200)
    assert happened("..L PKL ###", "R*30")["unlock"].cells == ((2, 1), (2, 0))
