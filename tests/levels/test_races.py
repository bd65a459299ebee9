"""Named runs: their order, their links, and what their replays show."""

import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.levels.jobs import finish
from game.levels.links import records as link_bytes
from game.levels.links.link import CHAT_LIMIT, decode, encode, fitting
from game.levels.links.text import to_code
from game.levels.reference import LevelRef
from game.levels.runs.racers import MAX_RACERS, PLAYER_IDS, Racer, labels, standings
from game.levels.runs.script import parse_script
from game.levels.runs.trace import QUICK, SLOW, TUMBLED, Trace, grade_sections
from game.levels.sources import parse_source
from game.sim.buttons import JUMP, LEFT, RIGHT, WING
from game.sim.compiled_level import CompiledLevel
from game.sim.run import MAX_TICKS, Run
from game.strings import InputError
from tests.rooms import room

DAILY = LevelRef(source=parse_source("daily=2027-01-02"))
POST = 200  # characters of words and address round the code

racers = st.builds(
    Racer,
    st.builds(Run, st.sampled_from([b"\2", b"\2\2", b"\1\2"]), st.booleans(), st.integers(1, 2)),
    st.sampled_from(["Sam", "sam", "鸟", ""]),
    st.sampled_from(["canary", "dove"]),
    st.sampled_from([0, 7, PLAYER_IDS - 1]),
    st.integers(0, 1),
)
races = st.lists(racers, max_size=6)


def fidgeting(seed, changes):
    """Less regular than any player: each change is of a random button, after a random time."""
    rng, held, inputs = random.Random(seed), RIGHT, b""
    for _ in range(changes):
        inputs += bytes([held]) * (1 + int(rng.lognormvariate(2.3, 0.8)))
        held ^= rng.choices([JUMP, WING, RIGHT, LEFT], [5, 3, 2, 0 if held & RIGHT else 1])[0]
    return Racer(Run(inputs), f"Wolfgang no. {seed}", "greenfinch", rng.randrange(PLAYER_IDS))


def refusal(*crowd):
    with pytest.raises(InputError) as caught:
        decode(to_code(link_bytes.pack(DAILY._replace(racers=crowd)), link_bytes.VERSION))
    with pytest.raises(InputError):
        encode(DAILY._replace(racers=crowd))
    return str(caught.value)


@given(races, races, races)
def test_merging_gives_the_same_leaders_in_any_order_even_if_the_slowest_were_dropped(a, b, c):
    def merged(one, other):
        return standings([*one, *other])[:3]

    assert merged(merged(a, b), c) == merged(merged(c, a), merged(b, b)) == merged(a + b, c)


@given(races)
def test_a_race_comes_back_the_same(crowd):
    assert decode(encode(DAILY._replace(racers=tuple(crowd)))).race == tuple(crowd)


def test_assisted_runs_come_last_and_namesakes_keep_their_numbers():
    quick, slow = Racer(Run(b"\2", True), "Sam", player=1), Racer(Run(b"\2\2"), "Sam", player=2)
    assert standings([quick, slow]) == [slow, quick]
    assert labels([slow, quick], "") == labels([quick, slow], "")[::-1] == ["Sam (2)", "Sam"]


def test_eight_busy_runs_fit_in_a_post_and_then_the_slowest_drop_out():
    crowd = standings(fidgeting(seed, 150) for seed in range(12))
    code, count = finish(fitting(DAILY, crowd, CHAT_LIMIT - POST))
    assert 8 <= count < 12 and len(code) <= CHAT_LIMIT - POST
    assert list(decode(code).race) == crowd[:count]


def test_a_link_that_is_too_long_with_one_run_loses_nobody():
    crowd = [fidgeting(seed, 900) for seed in range(5)]
    code, _ = finish(fitting(DAILY, crowd, 100))
    assert list(decode(code).race) == crowd


def test_a_race_past_a_limit_is_neither_made_nor_read():
    ann = Racer(Run(b"\2"), "Ann")
    assert "17 runs; the limit is 16" in refusal(*[ann] * (MAX_RACERS + 1))
    assert "at most 16 characters" in refusal(ann._replace(name="x" * 17))
    assert "limit of 144,000 ticks" in refusal(*[Racer(Run(bytes(MAX_TICKS)))] * 3)


def test_a_name_from_a_link_is_one_plain_line():
    sent = DAILY._replace(racers=(Racer(Run(b"\2"), "a\n\x1b[2J\u202e<b>"),))
    assert decode(encode(sent)).racers[0].name == "a [2J<b>"


def test_a_damaged_race_with_a_good_checksum_is_a_mistake_or_a_good_race():
    rng = random.Random(3)
    sample = link_bytes.pack(DAILY._replace(racers=tuple(fidgeting(n, 6) for n in range(3))))
    for _ in range(300):
        packed = bytearray(sample)
        packed[rng.randrange(len(packed))] = rng.randrange(256)
        with suppress(InputError):
            shared = decode(to_code(bytes(packed), link_bytes.VERSION))
            assert decode(encode(shared)).race == shared.race


def test_sections_show_where_time_was_lost():
    compiled = CompiledLevel(room(".PC" + "." * 57 + "F " + "." + "#" * 60))

    def grades(script):
        mine, par = (Trace(compiled, Run(parse_script(it))) for it in (script, "R*900"))
        finish(mine.steps), finish(par.steps)
        return grade_sections(mine, par)

    assert grades("R*900") == [QUICK] * 6
    assert grades("R*260 .*90 R*900") == [QUICK, QUICK, SLOW, QUICK, QUICK, QUICK]
    assert grades("R*20 L*60 R*900") == [TUMBLED, *[QUICK] * 5]
