"""A look in a pack's name, its link and its document."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.levels.jobs import finish
from game.levels.links import look_link, pack_link
from game.levels.links.link import CHAT_LIMIT, decode, encode, link
from game.levels.links.look_link import read_look, write_look
from game.levels.links.pack_link import decoding
from game.levels.links.values import Reader, Writer
from game.levels.packs.campaign import shipped_packs
from game.levels.packs.document import format_pack, parse_pack
from game.levels.packs.folder import fingerprint, read_pack
from game.levels.packs.look_checks import check_look, clean_words
from game.levels.packs.look_document import CLEAR, format_look, parse_look
from game.levels.reference import LevelRef, resolve_entry
from game.look.cells import CELLS, MAX_COLOURS, MAX_WORD_LENGTH, WORDS
from game.look.look import Look, Picture
from game.strings import InputError
from tests.pack_looks import MOON, with_look
from tests.packs import PACK_ID, code_of, pack_of, walks


def speckled(cells, colours, seed=1):
    """Noise, which no model predicts."""
    chance = random.Random(seed)
    palette = [CLEAR, *(chance.randbytes(3) + b"\xff" for _ in range(colours))]
    pictures = []
    for cell in cells:
        pixels = b"".join(chance.choices(palette, k=cell.width * cell.height - 1)) + palette[1]
        pictures.append(Picture(cell.name, cell.width, cell.height, pixels))
    return tuple(sorted(pictures))


def packed(look):
    writer = Writer()
    finish(write_look(writer, look))
    return writer.packed()


@settings(max_examples=20)
@given(
    st.lists(st.sampled_from(CELLS), max_size=3, unique=True),
    st.integers(1, MAX_COLOURS),
    st.dictionaries(st.sampled_from(WORDS), st.text(max_size=MAX_WORD_LENGTH // 3)),
)
def test_any_look_comes_back_from_a_link_and_from_a_document(cells, colours, words):
    look = Look(speckled(cells, colours), clean_words(words))
    assert finish(read_look(Reader(packed(look)))) == look
    assert parse_look(json.loads(json.dumps(format_look(look)))) == look


def test_a_whole_sheet_of_noise_is_carried(monkeypatch):
    monkeypatch.setattr(look_link, "MOST_CODED_PIXELS", 1000)  # so that some cells are deflated
    pack = with_look(walks(id=PACK_ID, edition=2), Look(speckled(CELLS, MAX_COLOURS)))
    assert finish(decoding(code_of(pack))) == pack


def test_a_hero_ground_and_a_creature_fit_in_a_chat_message_with_three_levels():
    found = [resolve_entry(entry) for entry in shipped_packs()["ledges"].levels]
    clears = [(it.level, it.solution) for it in found]
    for first in range(0, 18, 3):
        pack = with_look(pack_of(clears[first : first + 3], id=PACK_ID, edition=1))
        assert len(link("https://someone.github.io/ledgeling/", code_of(pack))) <= CHAT_LIMIT


def test_a_look_makes_a_new_edition_and_keeps_the_results():
    plain = walks()
    looks = MOON, MOON._replace(words=()), MOON._replace(pictures=MOON.pictures[1:])
    packs = [plain, *(with_look(plain, it) for it in looks)]
    assert len({it.name for it in packs}) == len(set(map(fingerprint, packs))) == 4
    results = {tuple((it.digest, it.pack_id, it.twin) for it in pack.levels) for pack in packs}
    assert len(results) == 1
    assert all(parse_pack(it.name, format_pack(it)) == it for it in packs)
    assert "look" not in format_pack(plain)


def test_a_link_to_one_of_its_levels_holds_no_look():
    level, plain = with_look(walks()).levels[0], walks().levels[0]
    code = encode(LevelRef(source=level))
    assert code == encode(LevelRef(source=plain))
    assert decode(code).level.title == "Walk 2"


@pytest.mark.parametrize(
    ("module", "name", "older"),
    [(pack_link, "WITH_LOOK", 0), (look_link, "CELLS", CELLS[:1]), (look_link, "WORDS", WORDS[:1])],
)
def test_a_game_without_looks_or_without_a_cell_calls_the_link_newer(
    monkeypatch, module, name, older
):
    code = code_of(with_look(walks()))
    monkeypatch.setattr(module, name, older)
    with pytest.raises(InputError, match="newer version"):
        finish(decoding(code))


MOON_BYTES = packed(MOON)


@settings(max_examples=60)
@given(st.integers(0, len(MOON_BYTES) - 1), st.integers(1, 255))
def test_forged_bytes_give_a_sound_look_or_a_message(place, change):
    forged = bytearray(MOON_BYTES)
    forged[place] ^= change
    try:
        look = finish(read_look(Reader(bytes(forged))))
    except InputError as error:
        outcome = error.key in ("link.altered", "link.newer", "pack.bad_text")
    else:
        outcome = parse_look(format_look(look)) == look
    assert outcome


@pytest.mark.parametrize(
    "look",
    [
        Look(speckled([CELLS[0]._replace(width=8)], 2)),
        Look(speckled([CELLS[0]._replace(name="dragon")], 2)),
        Look((Picture("hero", 16, 16, CLEAR * 256),)),
        Look(words=(("hero", "two\nlines"),)),
        Look(words=(("dragon", "worm"),)),
    ],
)
def test_a_look_that_no_sheet_could_give_is_refused(look):
    with pytest.raises(InputError):
        check_look(look)


PACK_TOML = 'levels = ["a.toml"]\n'


def test_pack_toml_names_the_sheet_and_the_words():
    text = PACK_TOML + 'Look = "Moon.PNG"\r\n[Words]\r\nHero = " ro\u0301bot "\r\ngem = ""'
    file = read_pack(text.encode("utf-8-sig"))
    assert (file.sheet, file.words) == ("Moon.PNG", (("hero", "r\xf3bot"),))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('look = "../look.png"', "own folder"),
        ("look = true", "look"),
        ('words = "robot"', "is a table"),
        ('[words]\nbird = "robot"', 'no "bird". It takes hero'),
        ('[words]\nlook = "look.png"', "go above it"),
        ("[words]\nhero = 7", "hero must be text"),
        (f'[words]\nhero = "{"o" * 99}"', f"up to {MAX_WORD_LENGTH} characters"),
    ],
)
def test_a_mistake_in_pack_toml_is_named(lines, cause):
    with pytest.raises(InputError, match=cause):
        read_pack((PACK_TOML + lines).encode())
