"""`check` finds the rules that would break replays, and passes those that would not."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ledgeling
from tests.tools.running import ledgeling as run
from tests.tools.running import output
from tests.user_code.games import touching, write_game


@pytest.mark.parametrize(
    ("before", "statement", "line", "advice"),
    [
        ("import random", "random.randint(1, 6)", 4, "ledgeling.roll"),
        ("from random import choice as pick", "pick('ab')", 4, "ledgeling.roll"),
        ("from random import *", "randint(1, 6)", 4, "ledgeling.roll"),
        ("import random", "random.Random().random()", 4, "ledgeling.roll"),
        ("import os.path", "os.urandom(1)", 4, "ledgeling.roll"),
        ("import time as clock", "clock.monotonic()", 4, "world.tick"),
        ("from datetime import datetime", "datetime.now()", 4, "world.tick"),
        ("import math", "int(math.sin(world.tick))", 4, "ledgeling.wave"),
        ("pass", "hash('mud')", 4, "one start to the next"),
        ("NAMES = {'a', 'b'}", "[name for name in NAMES]", 4, "sorted()"),
        ("count = 0", "global count; count += 1", 4, "ledgeling.Variable"),
        ("SEEN = []", "SEEN.append(cell)", 2, "ledgeling.Variable"),
        ("STATE = {'count': 0}", "STATE['count'] += 1", 2, "ledgeling.Variable"),
        ("class State: count = 0", "State.count += 1", 2, "ledgeling.Variable"),
        ("import random; DICE = random.Random(7)", "DICE.random()", 2, "ledgeling.Variable"),
    ],
)
def test_a_fault_is_named_with_what_to_use_instead(tmp_path, before, statement, line, advice):
    game = write_game(tmp_path, touching(statement, before))
    status, out, _ = run("check", game)
    assert (status, out.count("\n")) == (1, 1)
    assert out.startswith(f"{game}, line {line}: ")
    assert advice in out


def test_state_that_hides_from_the_reader_shows_in_play(tmp_path):
    code = touching("world.player.dy = -next(TURNS)", "import itertools; TURNS = itertools.count()")
    status, out, _ = run("check", write_game(tmp_path, code))
    assert (status, "two different runs" in out) == (1, True)


@pytest.mark.parametrize(
    ("before", "statement"),
    [
        ("import random", "world.player.dy = -random.Random(world.tick).randint(0, 9)"),
        ("pass", "world.player.dy = -ledgeling.roll(0, 9, world.tick, *cell)"),
        ("import math", "world.player.dy = -math.isqrt(world.tick)"),
        ("COUNT = ledgeling.Variable(0)", "world.set(COUNT, min(2, world.get(COUNT) + 1))"),
        ("NAMES = {'a', 'b'}", "assert 'a' in NAMES and [it for it in sorted(NAMES)]"),
        ("import functools; double = functools.cache(lambda it: 2 * it)", "double(world.tick)"),
    ],
)
def test_a_rule_that_replays_exactly_passes(tmp_path, before, statement):
    assert "winnable" in output("check", write_game(tmp_path, touching(statement, before)))


def test_a_game_with_a_fault_is_not_shared(tmp_path):
    status, out, err = run("share", write_game(tmp_path, touching("time.time()", "import time")))
    assert (status, out, "line 4" in err) == (1, "", True)


def test_a_roll_gives_each_number_about_as_often():
    rolls = [ledgeling.roll(1, 6, tick, 3) for tick in range(600)]
    assert all(70 < rolls.count(face) < 130 for face in range(1, 7))
    assert rolls != [ledgeling.roll(1, 6, tick, 4) for tick in range(600)]


@settings(derandomize=True, max_examples=200)
@given(st.integers(-10_000, 10_000), st.integers(1, 600), st.integers(0, 20_000))
def test_a_wave_is_a_sine(tick, period, size):
    exact = size * math.sin(math.tau * tick / period)
    assert abs(ledgeling.wave(tick, period, size) - exact) <= 2 + size / 500
