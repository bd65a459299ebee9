"""`share --name` and the standings of `check`."""

import pytest

from game.levels.links.link import CHAT_LIMIT, decode, encode
from game.levels.reference import LevelRef
from game.levels.runs.racers import Racer
from game.sim.run import Run
from tests.rooms import room
from tests.tools.running import ledgeling

LINK = encode(LevelRef(room(".P...F ######")))


def join(link, name, script):
    status, out, err = ledgeling("share", link, "--inputs", script, "--name", name)
    assert status == 0, err
    return out.strip(), err


def test_each_name_keeps_its_best_and_check_prints_the_standings():
    link = LINK
    for reply in (
        ("Ann", ".*60 R*99"),
        ("{0}\x1b", "IR*99"),
        ("Bo", ".*30 R*99"),
        ("ann", ".*90 R*99"),
    ):
        link, _ = join(link, *reply)
    ticks = decode(link).race[-1].ticks
    status, out, _ = ledgeling("check", link)
    assert status == 0 and out.splitlines()[1:] == [
        f"  1. Bo: {(ticks + 30) / 60:.2f} s",
        f"  2. Ann: {(ticks + 60) / 60:.2f} s",
        f"  3. {{0}}: {ticks / 60:.2f} s (assisted)",
    ]
    assert ledgeling("share", link)[1].strip() == link


def test_the_slowest_drop_out_with_a_word():
    crowd = tuple(Racer(Run(bytes(n) + b"\2" * 99), f"P{n}") for n in range(1, 17))
    link, told = join(encode(decode(LINK)._replace(racers=crowd)), "Ann", "R*99")
    assert "drop out: P16." in told and len(link) <= CHAT_LIMIT
    assert decode(link).race[0].name == "Ann"


@pytest.mark.parametrize(("name", "told"), [("x" * 17, "at most 16"), (" ", "is empty")])
def test_a_bad_name_is_refused(name, told):
    status, out, err = ledgeling("share", LINK, "--inputs", "R*99", "--name", name)
    assert status and not out and told in err


def test_nobody_gets_another_racers_run_under_their_name():
    status, _, err = ledgeling("share", join(LINK, "Ann", "R*99")[0], "--name", "Bo")
    assert status and "--inputs" in err


def test_a_first_link_starts_a_race_that_its_replies_stay_in_and_all_its_names_are_told():
    first, other = (join(LINK, "Ann", "R*99")[0] for _ in range(2))
    reply, told = join(first, "Bo", ".*9 R*99")
    assert 0 != decode(first).race_id == decode(reply).race_id != decode(other).race_id
    assert "names and runs of Ann, Bo." in told


def test_a_reply_to_a_released_link_still_merges_with_it():
    released = encode(decode(LINK)._replace(racers=(Racer(Run(b"\2" * 99), "Ann"),)))
    reply, _ = join(released, "Bo", "R*99")
    assert "Bo" in [it.name for it in decode(f"{released} {reply}").race]


def test_runs_that_tie_share_a_place():
    link, _ = join(join(LINK, "Ann", "R*99")[0], "Bo", "R*99")
    assert [line[:4] for line in ledgeling("check", link)[1].splitlines()[1:]] == ["  1."] * 2
