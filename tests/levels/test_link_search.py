"""Text that holds more than one thing: which is opened, what is joined, and what is left out."""

import time

import pytest

from game.levels.links.addresses import PackAddress, ScreenAddress
from game.levels.links.link import decode, encode, fragment_of, parse_address, parse_file
from game.levels.links.search import MOST_CODES, Found, Ignored, search_text
from game.levels.links.text import MAX_TEXT, to_code
from game.levels.reference import LevelRef
from game.levels.runs.racers import MAX_RACERS, Racer
from game.levels.sources import parse_source
from game.sim.level import Level
from game.sim.run import Run
from game.strings import LANGUAGES, InputError

PAGE = "https://example.org/game/#"
LEVEL, OTHER = Level(("P.F", "###")), Level(("P..F", "####"))
ANA, BO, CY = (
    Racer(Run(bytes([2]) * ticks), name) for ticks, name in enumerate(["A", "B", "C"], 9)
)


def race(*racers, level=LEVEL, race_id=0):
    return PAGE + encode(LevelRef(level, racers=racers, race_id=race_id))


def search(text):
    return search_text(text, screens=("map", "editor"))


def cause(read, text):
    with pytest.raises(InputError) as caught:
        read(text)
    return caught.value.key


def test_replies_on_one_level_are_joined_and_each_run_is_there_once():
    chat = f"[9:01] B: {race(ANA, BO)}\n[9:05] C: ha! {race(ANA, CY)}\n> {race(ANA, BO)}"
    joined = LevelRef(LEVEL, racers=(ANA, BO, CY))
    assert search(chat) == Found(joined)
    assert decode(chat) == parse_address(chat) == parse_file(chat.encode()) == joined


def test_a_reply_to_a_named_level_joins_a_run_with_no_name():
    first, reply = (
        LevelRef(source=parse_source("ledges/1-1"), run=ANA.run),
        LevelRef(None, parse_source("ledges/1-1"), None, (BO, Racer(ANA.run))),
    )
    assert decode(f"{encode(first)} {encode(reply)}") == first._replace(racers=(BO,))


def test_only_the_links_of_one_race_are_joined():
    first, reply = race(ANA, race_id=5), race(BO, race_id=5)
    found = search(f"{race()} {first} {race(ANA, CY, race_id=6)} {race(ANA, CY)} {reply}")
    assert found.level() == LevelRef(LEVEL, racers=(ANA, BO), race_id=5)
    assert found.note("en") == "Left out: links to another race (2)"


def test_released_links_are_joined_by_a_racer_that_they_share_in_any_order():
    assert decode(f"{race(ANA)} {race(CY)}").race == (ANA,)
    assert set(decode(f"{race(ANA)} {race(CY, BO)} {race(ANA, BO)}").race) == {ANA, BO, CY}


def test_runs_past_what_a_link_holds_are_the_slowest_and_are_counted():
    racers = [Racer(Run(bytes(ticks)), f"N{ticks}") for ticks in range(1, MAX_RACERS + 3)]
    found = search(f"{race(*racers[2:])} {race(*racers[:MAX_RACERS])}")
    assert found.level().race == tuple(racers[:MAX_RACERS])
    assert found.note("en") == "Left out: the slowest runs (2)"


def test_other_levels_and_broken_links_are_listed_and_a_shortened_copy_is_not():
    text = f"[{race(ANA)[:45]}…]({race(ANA)}), {race(BO, level=OTHER)}, {race(CY)[:-3]} in BLDG 12"
    found = search(text)
    assert found == Found(LevelRef(LEVEL, racers=(ANA,)), (Ignored("other"), Ignored("broken")))
    assert all(found.note(language) for language in LANGUAGES)


@pytest.mark.parametrize("word", ["#map", "#daily", "#climb", "#pack=ledges", "#daily=soon"])
@pytest.mark.parametrize("link", [race(ANA), f"{PAGE}play=ledges/2-3", f"{PAGE}climb=7"])
def test_a_link_is_preferred_to_a_word_on_either_side(link, word):
    expected = Found(parse_address(link), (Ignored("address", word),))
    assert search(f"{word} {link}") == search(f"{link} {word}") == expected


def test_a_word_in_a_link_is_preferred_to_a_hashtag():
    assert search(f"#daily {PAGE}editor").target == ScreenAddress("editor")
    assert search(f"#map {PAGE}daily").target == LevelRef(source=parse_source("daily"))


def test_a_broken_link_is_not_passed_over_for_a_word():
    assert cause(search, f"#daily {race(ANA)[:-5]}") == "link.cut"
    assert cause(search, f"#daily {race(ANA).lower()}") == "link.altered"
    assert search(f"BLDG 12 plays {PAGE}climb=7") == Found(LevelRef(source=parse_source("climb=7")))


@pytest.mark.parametrize(
    ("text", "target"),
    [
        (f"Try {PAGE}pack=ledges/3, it is short", PackAddress("ledges", "3")),
        ("Try #pack=ledges/3.", PackAddress("ledges", "3")),
        ("pack=0a1b/12", PackAddress("0a1b", "12")),
        (f"<{PAGE}pack%3Dledges>", PackAddress("ledges", "")),
        (f"Draw one at {PAGE}editor today", ScreenAddress("editor")),
        (" map ", ScreenAddress("map")),
    ],
)
def test_a_pack_or_a_screen_is_found_in_a_sentence(text, target):
    assert search(text) == Found(target)


def test_a_pack_is_not_taken_for_a_level():
    assert cause(parse_address, "pack=ledges") == "link.not_a_level"


@pytest.mark.parametrize("source", ["climb=123456", "endless=123456"])
def test_a_shared_climb_that_is_cut_short_opens_no_other(source):
    shared = fragment_of(LevelRef(source=parse_source(source)))
    assert parse_address(shared) == parse_address(source) == LevelRef(source=parse_source(source))
    causes = {cause(parse_address, PAGE + shared[:end]) for end in range(len(shared))}
    assert causes == {"link.cut", "link.not_a_link"}


def test_an_address_that_is_cut_at_its_equals_sign_is_a_mistake():
    assert cause(parse_address, "#daily=") == "link.bad_date"
    assert cause(parse_address, "#climb=") == "link.bad_seed"


def test_codes_past_the_limit_are_said_to_be_left_out():
    links = [race(Racer(Run(bytes(ticks)), "A")) for ticks in range(1, MOST_CODES + 2)]
    assert search(" ".join(links[:-1])).ignored == ()
    assert search(" ".join(links)).ignored == (Ignored("rest"),)


@pytest.mark.parametrize(
    "unit",
    [
        "#daily ",
        "#a=a/",
        "#climb=1 ",
        "! ",
        f"{race(ANA)} ",
        to_code(bytes(400_000), 2)[:10] + "a" * 999,
    ],
    ids=lambda unit: unit[:9],
)
def test_the_longest_text_is_read_in_one_pass(unit):
    started = time.process_time()
    assert search(f"{race(ANA)} " + unit * (MAX_TEXT // len(unit) - 99)).level().level == LEVEL
    assert time.process_time() - started < 5


@pytest.mark.parametrize(
    "text",
    [
        "#daily challenge idea\nlevel = '''\n.P..F\n#####\n'''\n",
        "#climb=7 was the model\nlevel = '''\n.P..F\n'''\n",
        f"# from {race(ANA)}\nlevel = '''\n.P..F\n'''\n",
        "title = 'My #daily idea'\nlevel = 'PF'\n",
    ],
)
def test_a_level_file_with_a_mistake_is_not_taken_for_a_link(text):
    with pytest.raises(InputError, match="Unknown key 'level'"):
        parse_file(text.encode())


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Shopping list: eggs, milk\n", "link.not_in_file"),
        ("#daily challenge idea\n.P..F\n#####\n", "link.not_in_file"),
        (race(ANA) + " word" * (MAX_TEXT // 5), "link.too_long"),
    ],
    ids=["prose", "a bare map", "too long"],
)
def test_a_file_that_is_not_toml_gets_no_message_about_toml(text, key):
    assert cause(parse_file, text.encode()) == key


@pytest.mark.parametrize(
    "text", ["daily\n", "#daily\r\n", f"[InternetShortcut]\r\nURL={PAGE}daily\r\n"]
)
def test_a_file_may_hold_an_address(text):
    assert parse_file(text.encode()) == LevelRef(source=parse_source("daily"))
