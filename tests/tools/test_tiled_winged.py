"""Properties, the back map and the later pieces, and the maps that were made before them."""

import re
from pathlib import Path

import pytest

from game.levels.files.level_file import parse_level
from game.sim.level import Level
from game.strings import InputError
from game.tools.tiled.kit import BACK, FIRST, KIT, TILESETS, WINGED
from game.tools.tiled.reading import read_map
from game.tools.tiled.writing import format_map
from tests.tools.maps import EMBEDDED, EVERYTHING, FLOOR, layer, objects, read, tmx
from tests.tools.running import output

IDS = FIRST.ids() | WINGED.ids()
OURS = "".join(f'<tileset firstgid="{it.first_id}" source="{it.file}"/>' for it in TILESETS)
AMBIGUOUS = ["door", "Sign", "track", "seeds"]


def properties(**values):
    listed = "".join(f'<property name="{name}" value="{it}"/>' for name, it in values.items())
    return f"<properties>{listed}</properties>"


def drawn(*ids, fields='name="More"'):
    size = f'width="{len(ids)}" height="1"'
    return f'<layer {fields} {size}><data encoding="csv">{",".join(map(str, ids))}</data></layer>'


def ours(*parts, folder=KIT, tileset=OURS):
    text = tmx(layer("...... 3....4 111111"), *parts, tileset=tileset)
    return read_map(text.encode(), folder)


def test_a_level_with_everything_comes_back_unchanged():
    level = parse_level(EVERYTHING)
    text = format_map(level)
    assert 'name="feathers" value="no limit"' in text
    assert read_map(text.encode(), Path()) == (level, [])


def test_released_tilesets_keep_their_tiles_where_they_are():
    glyphs = ["".join(tile.glyph for tile in tileset.tiles) for tileset in (FIRST, WINGED, BACK)]
    assert glyphs == [
        "#=PFC*@?!$B^VHKLJ%I<>-|12WESMUTOZ~",
        "+A()X:[]\\/_345RGY678{}D&N",
        "#FBTRMLVN",
    ]
    assert (FIRST.file, FIRST.picture_size, IDS["#"]) == ("ledgeling.tsx", (128, 80), 1)


def test_a_folder_with_the_first_tileset_alone_gains_the_others(tmp_path):
    bare = re.sub(r"(?s)<properties>.*?</properties>", "", (KIT / FIRST.file).read_text("utf-8"))
    (tmp_path / FIRST.file).write_text(bare, "utf-8")
    starter = Path(output("tiled", tmp_path).strip())
    level, notes = read_map(starter.read_bytes(), tmp_path)
    assert (level.rules, level.number_of("sign"), notes) == ("winged", 1, [])
    assert (tmp_path / FIRST.file).read_text("utf-8") == bare


@pytest.mark.parametrize(
    ("glyph", "flips", "turned"),
    [
        *(("^", 5, "]"), ("^", 3, "["), ("V", 5, "["), ("[", 4, "]")),
        *(("J", 5, "/"), ("J", 3, "\\"), ("J", 2, "_"), ("/", 3, "J")),
        *(("(", 4, ")"), ("A", 5, ")"), ("(", 5, "A"), ("}", 4, "{"), ("}", 2, "}")),
    ],
)
def test_a_turned_tile_is_the_piece_that_faces_that_way(glyph, flips, turned):
    level, notes = ours(drawn(IDS[glyph] | flips << 29))
    assert (level.rows[0][0], notes) == (turned, [])


@pytest.mark.parametrize(
    "thing",
    [
        'type="ferry" x="32" y="0" width="96" height="32">',
        'name="Ferry" x="32" y="0"><polygon points="0,0 96,0 96,32 0,32"/>',
        f'gid="{IDS["-"]}" x="32" y="32" width="96" height="32">',
    ],
)
def test_a_piece_placed_as_an_object_takes_its_properties(thing):
    level, notes = ours(objects(thing + properties(Speed="80.0", sped=3)))
    assert (level.rows[0], level.properties) == (".---..", ((1, 0, "speed", 80),))
    assert notes == ["Left out the property 'sped', which no piece there has."]


def test_a_plain_object_gives_its_properties_to_the_tiles_that_it_covers():
    point = 'x="40" y="8"><point/>' + properties(text="007")
    box = 'x="64" y="0" width="128" height="32">' + properties(seconds=4)
    level, notes = ours(objects(point, box), drawn(0, IDS["N"], IDS["3"], 1, IDS["4"]))
    assert level.properties == ((1, 0, "text", "007"), (2, 0, "seconds", 4), (4, 0, "seconds", 4))
    assert notes == []


def test_an_object_s_own_value_beats_its_template_s_which_beats_its_tile_s(tmp_path):
    tile = f'<tile id="0" type="burr">{properties(speed=20, phase=10)}</tile>'
    (tmp_path / "burr.tsx").write_text(f'<tileset tilewidth="32" tileheight="32">{tile}</tileset>')
    (tmp_path / "fast.tx").write_text(
        '<template><tileset firstgid="1" source="burr.tsx"/>'
        f'<object gid="1">{properties(speed=100)}</object></template>'
    )
    own = 'template="fast.tx" x="32" y="32">' + properties(phase=50)
    tilesets = EMBEDDED + '<tileset firstgid="9" source="burr.tsx"/>'
    parts = FLOOR, objects('template="fast.tx" x="0" y="32"', own), drawn(0, 0, 9)
    level, _ = read_map(tmx(*parts, tileset=tilesets).encode(), tmp_path)
    assert [it.value for it in level.properties] == [10, 100, 50, 100, 10, 20]


def test_a_covered_piece_s_properties_go_with_it():
    level, _ = ours(objects('type="burr" x="8" y="8">' + properties(speed=20)), drawn(1))
    assert (level.rows[0][0], level.properties) == ("#", ())


@pytest.mark.parametrize("name", ["Level", "Background"])
def test_a_back_tile_goes_behind_from_whichever_layer_or_object(name):
    wall, _, _, tree = range(60, 64)
    level, _ = ours(drawn(1), drawn(wall, fields=f'name="{name}"'), objects(f'gid="{tree}" y="64"'))
    assert (level.rows[0], level.back) == ("#.....", ("#.....", "T.....", "......"))


@pytest.mark.parametrize(
    ("part", "told"),
    [
        (drawn(0, 0, IDS["D"]), "tile 2, 0: .*door"),
        (objects('type="burr" x="8" y="8">' + properties(speed=2.5)), "speed.*15 to 120"),
        (properties(music="song.ogg"), "music"),
    ],
)
def test_a_mistake_in_a_map_made_for_this_game_is_named(part, told):
    with pytest.raises(InputError, match=told):
        ours(part)


@pytest.mark.parametrize("name", AMBIGUOUS)
def test_everyday_names_in_another_game_s_map_are_not_our_pieces(name):
    tileset = f'{EMBEDDED}<tileset firstgid="9"><tile id="0" type="{name}"/></tileset>'
    things = objects(f'type="{name}" x="70" y="8"'), objects('x="99" y="8"', name=name)
    parts = FLOOR, layer("9"), layer(".1", f'name="{name}"'), *things
    rows, notes = read(tmx(*parts, tileset=tileset))
    assert (rows[:6], "rules to winged" in notes) == ("##....", True)


def test_they_are_ours_under_the_winged_rules():
    things = objects(*(f'type="{name}" x="{32 * at}"' for at, name in enumerate(AMBIGUOUS)))
    rows, _ = read(tmx(properties(rules="Winged"), FLOOR, things, objects('name="door" x="160"')))
    assert rows[:6] == "DN:+.D"


def test_another_game_s_values_are_left_out_unless_they_fit():
    given = properties(music="a.ogg", goal="Get out", author="A" * 99, feathers=30, gravity=600)
    lift = objects('type="lift" x="8" y="8">' + properties(speed=2.5))
    level, notes = read_map(tmx(given, FLOOR, lift).encode(), Path())
    assert level == Level(("|.....", "P....F", "######"), tweaks=(("gravity", 600),))
    assert sum(note.startswith("Left out the") for note in notes) == 5
    level, _ = read_map(tmx(properties(Author="Ann", feathers=2), FLOOR).encode(), Path())
    assert (level.author, level.tweaks) == ("Ann", (("feathers", 2),))
