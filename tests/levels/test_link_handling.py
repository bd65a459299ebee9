"""Links as chat and mail apps hand them on, and the other addresses."""

import json
import quopri
import random
import re
import textwrap
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.levels.links.link import decode, encode, fragment_of, link, parse_address, parse_file
from game.levels.links.records import VERSION, pack
from game.levels.links.text import DIGITS, MARK, MAX_TEXT, from_code, to_code
from game.levels.packs.campaign import campaign
from game.levels.reference import LevelRef
from game.levels.sources import parse_source
from game.sim.level import Level
from game.sim.run import Run
from game.strings import LANGUAGES, InputError

SHARED = LevelRef(
    Level(("P.F", "###")), None, Run(bytes(random.Random(3).choices(range(64), k=250)))
)
CODE = encode(SHARED)
LINK = link("https://example.org/my-game/index.html?v=2#old", CODE)


def cause(text):
    with pytest.raises(InputError) as caught:
        parse_address(text)
    assert all(caught.value.told_in(language) for language in LANGUAGES)
    return caught.value.key.removeprefix("link.")


def wrapped(joint, width=72):
    return joint.join(textwrap.wrap(LINK, width, break_on_hyphens=False))


@given(st.binary(max_size=400))
def test_a_code_is_letters_and_digits_with_a_hyphen_each_hundred_and_never_last(content):
    code = to_code(content, VERSION)
    assert re.fullmatch(r"([0-9A-Za-z]{100}-)*[0-9A-Za-z]{1,100}", code)
    assert from_code(code) == (content, VERSION)


def test_a_link_puts_the_code_in_place_of_any_fragment():
    assert f"https://example.org/my-game/index.html?v=2#{CODE}" == LINK
    assert link("", CODE) == CODE


HANDLINGS = {
    "words": f"Try my level {LINK} and beat 12 seconds",
    "words with no space": f"快来玩{LINK}吧。",
    "brackets and punctuation": f'("<{LINK}>"), ok?!',
    "italics": f"_{CODE}_",
    "markdown, shortened": f"[{LINK[:70]}…]({LINK})",
    "wrapped": wrapped("\r\n"),
    "wrapped inside the mark": wrapped("\n", 2),
    "quoted in a reply": "On Monday, you wrote:\n> > " + wrapped("\n> > ") + "\n\nThanks",
    "quoted-printable": quopri.encodestring(LINK.encode()).decode(),
    "percent-encoded": "https://example.com/out?to=" + quote(wrapped(" "), safe="") + "&id=7",
    "percent-encoded twice": quote(quote(LINK.replace("-", "%2D"), safe=""), safe=""),
    "escaped hyphens": LINK.replace("-", "\\-"),
    "other dashes": LINK.replace("-", "\u2011"),
    "no hyphens": LINK.replace("-", ""),
    "invisible breaks": wrapped("\u200b\xad", 30),
    "HTML": f'<a href="x">{wrapped("<wbr>&shy;&#8203;<br />")}</a>',
    "JSON": json.dumps({"text": wrapped("\n\u200b")}),
    "after a word like the mark": f"BLDG 12: {LINK}",
}


@pytest.mark.parametrize("text", HANDLINGS.values(), ids=HANDLINGS)
def test_a_link_survives_its_handling(text):
    assert decode(text) == SHARED


def test_a_link_cut_anywhere_is_called_cut():
    assert {cause(CODE[:end]) for end in range(len(MARK) + 1, len(CODE))} == {"cut"}


def test_a_cut_link_is_called_cut_though_words_follow_it():
    assert cause(f"{LINK[:-9]}... is the link, see you on Sunday") == "cut"


def test_any_one_changed_character_is_called_altered():
    places = [at for at in range(len(MARK) + 1, len(CODE)) if CODE[at] != "-"]
    changed = [CODE[:at] + DIGITS[DIGITS.index(CODE[at]) - 1] + CODE[at + 1 :] for at in places]
    assert {cause(code) for code in changed} == {"altered"}


def test_a_link_put_in_one_case_is_called_altered():
    assert cause(LINK.lower()) == cause(LINK.upper()) == "altered"


def test_a_later_version_is_called_newer():
    assert cause(to_code(pack(SHARED), VERSION + 1)) == "newer"


@pytest.mark.parametrize(
    "text", ["", "hello", "https://example.org/", "#debug", "daily.toml", "bldg1.txt", "play it"]
)
def test_other_text_is_not_a_link(text):
    assert cause(text) == "not_a_link"


@pytest.mark.parametrize("unit", ["LDG1", "%25", "&a", "#", "\\", " ", "-", "a"])
def test_a_flood_of_anything_is_a_mistake(unit):
    assert cause(unit * (MAX_TEXT // 10)) in ("altered", "not_a_link")
    assert cause(unit * (MAX_TEXT + 1)) == "too_long"


@given(st.integers(0, len(LINK)), st.integers(0, 50), st.text(max_size=8))
def test_a_damaged_link_is_a_mistake_or_the_same_link(at, removed, added):
    with suppress(InputError):
        assert parse_address(LINK[:at] + added + LINK[at + removed :]) == SHARED


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("play=1-1", "home/1-1-v2"),
        ("play=home/1-1", "home/1-1"),
        ("4-1", f"{campaign().name}/4-1"),
        ("Ledges/4-6", "ledges/4-6"),
        ("see <https://example.org/#PLAY%3D2-3>.", f"{campaign().name}/2-3"),
        ("https://example.org/#play=ledges%2F2-3, then", "ledges/2-3"),
        ("https://example.org/#play=ledges/2-3/", "ledges/2-3"),
        ("daily", "daily"),
        ("https://example.org/#daily=2028-02-29, today's", "day=2028-02-29"),
        ("daily=2027-01-01", "daily=2027-01-01"),
        ("#climb=7", "climb=7"),
        ("#endless", "endless"),
        (" (endless=007) ", "endless=7"),
    ],
)
def test_an_address_names_a_level(text, source):
    ref = LevelRef(source=parse_source(source))
    assert parse_address(text) == parse_address(fragment_of(ref)) == ref


@pytest.mark.parametrize("text", HANDLINGS.values(), ids=HANDLINGS)
def test_a_file_that_holds_a_link_opens_as_its_text_does(text):
    assert parse_file(f"\ufeff{text}\r\n".encode()) == SHARED


def test_a_level_file_that_mentions_a_link_is_still_a_level_file():
    assert parse_file(f"# from {LINK}\rMap = 'PF'".encode()) == LevelRef(Level(("PF",)))
    with pytest.raises(InputError, match="no flag"):
        parse_file(f"# from {LINK}\nmap = 'P'".encode())


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("play=5-1", "no_such_level"),
        ("play=ledges/5-1", "no_such_level"),
        ("play=other/1-1", "no_such_level"),
        ("play=../1-1", "no_such_level"),
        ("daily=2027-02-29", "bad_date"),
        ("endless=-1", "bad_seed"),
        ("endless=" + "9" * 19, "bad_seed"),
    ],
)
def test_a_bad_address_says_what_is_wrong(text, key):
    assert cause(text) == key
