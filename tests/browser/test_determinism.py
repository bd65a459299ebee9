"""The browser's Python, which is 32-bit and another version, must agree with this one."""

from game.levels.campaign import campaign

# A checksum of every tick, so that a difference which later heals is still caught.
PLAY_THE_CAMPAIGN = """
import zlib
from game.levels.campaign import campaign, stored_runs
from game.levels.reference import LevelRef, resolve
from game.sim.run import replay

def play(source):
    checksum, found = 0, resolve(LevelRef(source=source))
    for world in replay(found.level, found.solution._replace(inputs=stored_runs(source).berry)):
        bodies = [(body.x, body.y, body.dx, body.dy) for body in (world.player, *world.creatures)]
        moment = bodies, world.player.state.name, world.events, world.gems, world.fronts
        checksum = zlib.crc32(repr(moment).encode(), checksum)
    return [world.outcome, world.tick, checksum]

results = {level.source: play(level.source) for level in campaign().levels}
"""
GENERATE_AND_SHARE = """
from game.levels.file import format_level
from game.levels.generator import generate
from segno.encoder import encode

proven = generate(7, width=60)
code = encode("https://example.org/#小鸟", error="L", micro=False)
results = [format_level(proven.level), proven.inputs.hex(), b"".join(code.matrix).hex()]
"""


def in_both(game, code):
    exec(code, native := {})
    return game.python(f"{code}\nresults"), native["results"]


def test_recorded_runs_give_identical_states(game):
    browser, native = in_both(game.open(), PLAY_THE_CAMPAIGN)
    assert browser == native
    assert [outcome for outcome, _, _ in browser.values()] == ["won"] * len(campaign().levels)


def test_a_seed_gives_the_same_level_and_a_link_the_same_qr_code(game):
    browser, native = in_both(game.open().wait_for_extras(), GENERATE_AND_SHARE)
    assert browser == native
