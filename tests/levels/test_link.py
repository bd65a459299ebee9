"""What a link carries, and what happens to bytes that no honest encoder wrote."""

import random
import tracemalloc
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.levels.files import piece_names
from game.levels.files.limits import MAX_MOVERS, check_level
from game.levels.jobs import finish
from game.levels.links import records as link_bytes
from game.levels.links import values as link_values
from game.levels.links.coder import Decoder, Encoder
from game.levels.links.link import CHAT_LIMIT, decode, encode, link
from game.levels.links.records import VERSION, Field, pack
from game.levels.links.text import to_code
from game.levels.links.values import WORDS, Reader, Writer
from game.levels.packs.campaign import campaign, campaign_level, find_level, stored_runs
from game.levels.reference import LevelRef
from game.levels.runs.racers import Racer
from game.levels.sources import parse_source
from game.sim.level import LESSONS, THEMES, Hint, Level
from game.sim.run import MAX_TICKS, Run
from game.sim.tuning import ADDITIONS, DIALS, RULES
from game.strings import InputError
from tests.levels.strategies import levels, runs

NAMES = [level.source for level in campaign().levels]
SMALL = Level(("P.*.F", "#####"), "Hop")
PINNED = LevelRef(
    Level(SMALL.rows, "Hop 跳", "classic", "frost", (("gravity", 700),), (Hint(1, 0, "jump"),)),
    run=Run(b"\x02" * 9 + b"\x52" * 40, assisted=True, revision=2),
)
PINNED_CODE = "LDG2000m7I01gMyCLFxFyOaySFa22XvceB6luoUR6LsH0cYbTKTWd06DS1"


def refusal(packed):
    with pytest.raises(InputError) as caught:
        decode(to_code(packed, VERSION))
    return str(caught.value)


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 1_000_000))))
def test_the_coder_gives_back_the_numbers_it_was_given(numbers):
    encoder = Encoder()
    for context, number in numbers:
        encoder.number([context], number)
    decoder = Decoder(encoder.finish())
    assert [(context, decoder.number([context])) for context, _ in numbers] == numbers


@pytest.mark.parametrize("usual", [True, False])
def test_the_coder_can_still_be_surprised_after_a_long_sameness(usual):
    answers = [usual] * 20_000 + [not usual, usual]
    encoder = Encoder()
    for answer in answers:
        encoder.choice("abc", answer)
    decoder = Decoder(encoder.finish())
    assert [decoder.choice("abc", False) for _ in answers] == answers


@given(levels(), st.none() | runs())
def test_a_level_and_its_run_come_back_the_same(level, run):
    assert decode(encode(LevelRef(level, None, run))) == LevelRef(level, None, run)


@given(st.sampled_from([*NAMES, "daily=2027-01-02"]), st.none() | runs())
def test_a_challenge_names_its_level_and_does_not_carry_it(source, run):
    assert decode(encode(LevelRef(SMALL, parse_source(source), run))) == LevelRef(
        None, parse_source(source), run
    )


@pytest.mark.parametrize(("width", "height"), [(4096, 64), (5, 2), (128, 128), (129, 128)])
@pytest.mark.parametrize("ticks", [0, 1000, MAX_TICKS])
def test_noise_of_any_allowed_size_comes_back_the_same(width, height, ticks):
    rng = random.Random(1)
    rows = ["".join(rng.choices(".#=*B^", k=width)) for _ in range(height - 1)]
    run = Run(bytes(rng.choices(range(128), k=ticks)))
    shared = LevelRef(Level(("PF".ljust(width, "."), *rows)), None, run)
    assert decode(encode(shared)) == shared


def test_every_campaign_level_fits_in_a_chat_message_with_its_run():
    for name in NAMES:
        code = encode(LevelRef(campaign_level(name), None, Run(stored_runs(name).win)))
        assert len(link("https://example.org/ledgeling/", code)) <= CHAT_LIMIT


def test_every_name_that_a_level_can_hold_has_a_place_in_the_format():
    assert {*RULES, *THEMES, *LESSONS, *DIALS, *ADDITIONS} <= set(WORDS)


@pytest.mark.parametrize(
    ("shared", "told"),
    [
        (LevelRef(Level(("PF" + "." * 4095,))), "4,097 cells wide; the limit is 4,096"),
        (LevelRef(Level(("PF",) + ("..",) * 256)), "257 cells tall; the limit is 256"),
        (LevelRef(Level(("." * 4096,) * 65)), "266,240 cells; the limit is 262,144"),
        (LevelRef(Level(("PF" + "S" * (MAX_MOVERS + 1),))), "1,001 creatures"),
        (
            LevelRef(SMALL, None, Run(bytes(MAX_TICKS + 1))),
            "72,001 ticks long; the limit is 72,000",
        ),
        (LevelRef(SMALL, None, Run(b"\1\2" * MAX_TICKS)), "144,000 ticks long"),
        (LevelRef(SMALL._replace(tweaks=(("gravity", 9999),))), "gravity must be"),
        (LevelRef(Level(("P..",))), "no flag"),
    ],
)
def test_a_link_past_a_limit_is_neither_made_nor_read(shared, told):
    assert told in refusal(pack(shared))
    with pytest.raises(InputError, match=told):
        encode(shared)


def test_a_stream_is_inflated_no_further_than_its_level_needs():
    packed = pack(LevelRef(Level(("PF" + "." * 998,) + ("." * 1000,) * 19)))
    coded = packed[: 2 + int.from_bytes(packed[:2])]
    code = to_code(coded + zlib.compress(b"." * 30_000_000), VERSION)
    tracemalloc.start()
    with pytest.raises(InputError, match="no player"):
        decode(code)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000


def test_a_piece_name_or_level_that_this_version_lacks_is_called_newer(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(link_values, "WORDS", (*WORDS, "desert"))
        later.setattr(piece_names, "RELEASED_GLYPHS", {*"P;F"})
        with_later_glyph = pack(LevelRef(Level(("P;F",))))
        new_theme = pack(LevelRef(SMALL._replace(theme="desert")))
    unknown = find_level("ledges/1-1")._replace(name="5-1")
    for packed in (
        new_theme,
        with_later_glyph,
        pack(LevelRef(None, unknown)),
    ):
        assert "newer version" in refusal(packed)


def test_a_field_or_revision_that_this_version_lacks_is_called_newer(monkeypatch):
    run = {"inputs": b"\2", "revision": 1}
    with monkeypatch.context() as later:
        fields = (*link_bytes.LINK_FIELDS, Field("pack", Writer.text, Reader.text))
        later.setattr(link_bytes, "LINK_FIELDS", fields)
        assert encode(PINNED) == PINNED_CODE
    for more in {"pack": "x"}, {"runs": [run | {"revision": 99}]}:
        writer = Writer()
        finish(link_bytes._write_record(writer, fields, {"source": "ledges/1-1"} | more))
        assert "newer version" in refusal(writer.packed())


def test_version_2_is_spelt_as_it_always_was():
    assert (encode(PINNED), decode(PINNED_CODE)) == (PINNED_CODE, PINNED)


def test_every_field_of_a_level_and_a_run_has_a_place_in_the_format():
    fields = {*Level._fields, "listed_rows", "spelled_properties"} - {"registry"}
    assert {field.name for field in link_bytes.LEVEL_FIELDS} == fields
    assert {field.name for field in link_bytes.RUN_FIELDS} == {*Run._fields, *Racer._fields[1:]}


def test_a_title_from_a_link_is_one_plain_line():
    packed = pack(LevelRef(SMALL._replace(title="<b>a</b>\n\x1b\u202e{b}")))
    assert decode(to_code(packed, VERSION)).level.title == "<b>a</b> {b}"


def test_damaged_bytes_with_a_good_checksum_are_a_mistake_or_a_good_link():
    rng = random.Random(2)
    bulky = LevelRef(Level(("PF" + "." * 998,) + ("#" * 1000,) * 19), None, Run(b"\1\2" * 600))
    samples = [pack(LevelRef(SMALL, None, Run(b"\2" * 40))), pack(bulky), rng.randbytes(30)]
    read = 0
    for _ in range(1500):
        packed = bytearray(rng.choice(samples))
        at = rng.randrange(len(packed))
        packed[at : at + rng.randint(0, 3)] = rng.randbytes(rng.randint(0, 3))
        with suppress(InputError):
            shared = decode(to_code(bytes(packed), VERSION))
            check_level(shared.level)
            assert decode(encode(shared)) == shared
            read += 1
    assert 0 < read < 1500
