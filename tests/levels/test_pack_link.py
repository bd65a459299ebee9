"""A pack as one link."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.levels.jobs import finish
from game.levels.links.link import CHAT_LIMIT, decode, encode, link
from game.levels.links.pack_link import decoding, verifying
from game.levels.links.records import PACK_MARK, VERSION
from game.levels.links.text import from_code, to_code
from game.levels.packs import limits as pack_limits
from game.levels.packs.campaign import shipped_packs
from game.levels.packs.folder import PackFile, WorldFile, make_pack
from game.levels.reference import LevelRef, resolve_entry
from game.sim.level import Level
from game.sim.run import Run, with_invincible
from game.strings import InputError
from tests.packs import PACK_ID, cleared, code_of, pack_of, walk, walks


def error_of(job):
    with pytest.raises(InputError) as caught:
        finish(job)
    return caught.value.key


def test_a_pack_comes_back_whole_from_a_message():
    names = ("1-1", "1-2", "level-3")
    worlds = WorldFile("早晨", "frost", names[:2]), WorldFile("Night", "hollow", names[2:])
    file = PackFile("鸟 & co", "Ann", worlds, "开" * 300, "The end", (("1-2", 3),))
    pack = make_pack(file, {name: cleared(walk(size)) for size, name in enumerate(names)})
    message = f"Try this: <{link('https://example.test/', code_of(pack))}>.\nBye"
    assert finish(verifying(finish(decoding(message)))) == pack


def test_a_link_carries_the_id_the_edition_and_the_address():
    pack = walks(id=PACK_ID, edition=300, address="https://ann.test/鸟")
    assert finish(decoding(code_of(pack))) == pack


def test_any_five_levels_in_a_row_of_the_first_campaign_fit_in_a_chat_message():
    found = [resolve_entry(entry) for entry in shipped_packs()["ledges"].levels]
    clears = [(it.level, it.solution) for it in found]
    for first in range(0, 20, 4):
        code = code_of(pack_of(clears[first : first + 5], id=PACK_ID, edition=1))
        assert len(link("https://someone.github.io/ledgeling/", code)) <= CHAT_LIMIT


def test_fifty_levels_are_carried():
    pack = walks(*range(50))
    assert finish(decoding(code_of(pack))) == pack


def test_levels_and_packs_are_told_apart():
    with pytest.raises(InputError, match="a pack of levels"):
        decode(code_of(walks()))
    assert error_of(decoding(encode(LevelRef(walk(2))))) == "packs.not_a_pack"


@pytest.mark.parametrize(
    "spoil",
    [lambda it: it[:-1], lambda it: it + b"\0", lambda it: with_invincible(it, True)],
    ids=["short", "padded", "invincible"],
)
def test_a_clear_that_is_not_a_fair_win_is_refused(spoil):
    level, run = cleared(walk(3))
    pack = finish(decoding(code_of(pack_of([cleared(walk(2)), (level, Run(spoil(run.inputs)))]))))
    with pytest.raises(InputError, match="Level 2 "):
        finish(verifying(pack))


@pytest.mark.parametrize(
    ("limit", "clears", "key", "levels_read"),
    [
        ("MAX_LEVELS", [cleared(walk(1))] * 51, "packs.count", 0),
        ("MAX_PACK_TICKS", [(walk(1), Run(bytes(72_000)))] * 9, "packs.too_slow", 7),
        (
            "MAX_PACK_CELLS",
            [(Level(("PF" + "." * 1022, *["." * 1024] * 255)), Run(b"\0"))] * 7,
            "packs.too_large",
            5,
        ),
    ],
    ids=["levels", "ticks", "cells"],
)
def test_reading_stops_at_a_limit(monkeypatch, limit, clears, key, levels_read):
    with pytest.raises(InputError):
        pack_of(clears)
    with monkeypatch.context() as lifted:
        lifted.setattr(pack_limits, limit, 10**9)
        code = code_of(pack_of(clears))
    steps = []
    with pytest.raises(InputError) as caught:
        steps.extend(decoding(code))
    assert (caught.value.key, len(set(steps))) == (key, levels_read)


PACKED = from_code(code_of(walks(id=PACK_ID, edition=2, address="https://a.test")))[0]


@settings(max_examples=150)
@given(st.integers(len(PACK_MARK), len(PACKED) - 1), st.integers(1, 255))
def test_a_forged_link_gives_a_pack_or_a_message(place, change):
    forged = bytearray(PACKED)
    forged[place] ^= change
    try:
        pack = finish(verifying(finish(decoding(to_code(bytes(forged), VERSION)))))
    except InputError as error:
        outcome = error.told_in("zh-Hans")
    else:
        outcome = all(world.path for world in pack.worlds)
    assert outcome
