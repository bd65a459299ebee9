"""The browser's Python, which is 32-bit and another version, must agree with this one."""

from game.levels.files.level_file import format_level
from game.levels.packs.campaign import shipped_packs
from tests.levels.winged_levels import PUZZLES

STOCK_CHROMIUM = True  # so that the optimising compiler's arithmetic is compared too
# A checksum of every tick, so that a difference which later heals is still caught.
PLAY = """
import zlib
from game.sim.run import Run, replay

def play(level, run):
    checksum = 0
    for world in replay(level, run):
        bird = world.player
        bodies = [(body.x, body.y, body.dx, body.dy) for body in (bird, *world.creatures)]
        movers = [mover.at(world.tick) for mover in (*world.lifts, *world.burrs)]
        moment = (
            bodies, movers, bird.state.name, bird.feathers, bird.arc, world.events, world.gems,
            world.fronts, world.channels, world.timers, world.cell_timers,
        )
        checksum = zlib.crc32(repr(moment).encode(), checksum)
    return [world.outcome, world.tick, checksum]
"""
SHIPPED_RUNS = """
from game.levels.packs.campaign import campaign_level, shipped_packs, stored_berry_win

results = {
    it.source: play(campaign_level(it.source), stored_berry_win(it.source))
    for pack in shipped_packs().values()
    for it in pack.levels
}
"""
SOLVED_RUNS = """
from game.levels.files.level_file import parse_level
from game.levels.solver import solve

results = [play(level, Run(solve(level).inputs)) for level in map(parse_level, texts)]
"""
GENERATE_AND_SHARE = """
from game.levels.files.level_file import format_level
from game.levels.generator import generate
from segno.encoder import encode

proven = generate(7, width=60)
code = encode("https://example.org/#小鸟".encode(), error="L", micro=False)
results = [format_level(proven.level), proven.inputs.hex(), b"".join(code.matrix).hex()]
"""
RATE = """
from game.levels.rating import PREVIEW, QUICK, rate
from game.sim.level import Level

rows = ("." * 24,) * 6 + (".P" + "." * 20 + "F.", "######" + "." * 12 + "######")
results = repr([rate(Level(rows, rules="winged"), effort=effort) for effort in (QUICK, PREVIEW)])
"""


def in_both(game, code):
    exec(code, native := {})
    return game.python(f"{code}\nresults"), native["results"]


def test_recorded_runs_give_identical_states(game):
    browser, native = in_both(game.open().wait_for_extras(), PLAY + SHIPPED_RUNS)
    assert browser == native
    assert {outcome for outcome, _, _ in browser.values()} == {"won"}
    assert browser.keys() >= {level.source for level in shipped_packs()["showcase"].levels}


def test_the_solver_swoops_through_each_piece_by_the_same_states(game):
    texts = [format_level(level) for _, level in PUZZLES.values()]
    browser, native = in_both(
        game.open().wait_for_extras(), f"texts = {texts!r}{PLAY}{SOLVED_RUNS}"
    )
    assert browser == native
    assert [outcome for outcome, _, _ in browser] == ["won"] * len(PUZZLES)


def test_a_seed_gives_the_same_level_and_a_link_the_same_qr_code(game):
    browser, native = in_both(game.open().wait_for_extras(), GENERATE_AND_SHARE)
    assert browser == native


def test_a_level_gets_the_same_rating(game):
    browser, native = in_both(game.open().wait_for_extras(), RATE)
    assert browser == native and "HotSpot" in native
