"""How a map's tiles, objects and layers become pieces."""

import base64
import json
import random
import re
import tracemalloc
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
import zstandard
from hypothesis import given, settings
from PIL import Image

from game.sim.pieces import BUILT_IN
from game.strings import InputError
from game.tools.tiled import MAX_TILED_BYTES
from game.tools.tiled.__main__ import STARTER_LEVEL, write_kit
from game.tools.tiled.kit import KIT, STARTER, tilesets_of
from game.tools.tiled.reading import read_map
from game.tools.tiled.writing import format_map
from tests.levels.strategies import levels
from tests.tools.maps import EMBEDDED, FLOOR, layer, objects, read, tmx
from tests.tools.running import ledgeling, output

INFINITE = 'orientation="orthogonal" infinite="1"'

TILESETS = tilesets_of(BUILT_IN)


def refusal(text):
    with pytest.raises(InputError) as caught:
        read(text)
    return str(caught.value)


def chunks(*places):
    each = "".join(
        f'<chunk x="{x}" y="{y}" width="2" height="2">4,5,1,1</chunk>' for x, y in places
    )
    return f'<layer width="6" height="3"><data encoding="csv">{each}</data></layer>'


@settings(max_examples=50)
@given(levels())
def test_an_exported_level_comes_back_unchanged_with_nothing_assumed(level):
    assert read_map(format_map(level).encode(), Path()) == (level, [])


def test_the_kit_is_up_to_date(tmp_path):
    write_kit(tmp_path)
    advice = "Run python -m game.tools.tiled"
    for name in STARTER, *(tileset.file for tileset in TILESETS):
        assert (KIT / name).read_text("utf-8") == (tmp_path / name).read_text("utf-8"), advice
    for name in (tileset.picture for tileset in TILESETS):
        with Image.open(KIT / name) as kept, Image.open(tmp_path / name) as fresh:
            assert kept.tobytes() == fresh.tobytes(), advice


def test_the_starter_map_is_winnable_and_never_replaces_one_s_own(tmp_path):
    starter = Path(output("tiled", tmp_path / "new").strip())
    assert read_map(starter.read_bytes(), starter.parent) == (STARTER_LEVEL, [])
    assert "winnable" in output("check", starter)
    starter.write_text("mine")
    assert "Kept" in ledgeling("tiled", starter.parent).err
    assert starter.read_text() == "mine"


def test_an_export_has_the_tileset_beside_it(tmp_path):
    output("convert", "1-1", "-o", tmp_path / "one.tmx")
    files = {name for tileset in TILESETS for name in (tileset.file, tileset.picture)}
    assert {path.name for path in tmp_path.iterdir()} == {"one.tmx", *files}


def test_tiles_go_by_class_in_any_case_and_others_are_ground():
    rows, notes = read(tmx(layer("..3... 4.2..5 117611")))
    assert rows == "..*... P.^..F ###<##"
    assert "unclassed tiles in the layer 'Main' as ground (4)" in notes
    assert "unknown class 'grass'" in notes


def test_assumptions_go_to_standard_error():
    status, out, err = ledgeling("convert", "-", piped=tmx(FLOOR))
    assert (status, "P....F" in out, "as ground" in err) == (0, True, True)


@pytest.mark.parametrize(
    "tile",
    ['class="Key"/>', '><properties><property name="Name" value="key"/></properties></tile>'],
)
def test_a_tile_is_also_named_by_the_newer_spelling_or_a_property(tile):
    tileset = f'<tileset firstgid="8"><tile id="0" {tile}</tileset>'
    assert read(tmx(FLOOR, layer("8"), tileset=EMBEDDED + tileset))[0][0] == "K"


def test_unclassed_tiles_follow_their_layer_s_name_unless_it_could_mean_ground():
    more = layer("1.", 'name="Ladders"') + layer(".1", 'name="Platforms"')
    assert read(tmx(FLOOR, more))[0].startswith("H#.")


def test_flip_bits_are_not_part_of_the_id_and_turn_spikes_and_belts_round():
    ids = [3 | 0xF000_0000, 2 | 1 << 30, 6 | 1 << 31, 2 | 1 << 31]
    flipped = layer("0000").replace("0,0,0,0", ",".join(map(str, ids)))
    assert read(tmx(FLOOR, flipped))[0].startswith("*V>^.")


@pytest.mark.parametrize(
    ("tile", "flips", "degrees", "glyph"),
    [
        (2, 0, 180, "V"),
        (2, 0, -180, "V"),
        (2, 1 << 30, 180, "^"),
        (2, 1 << 31, 540, "V"),
        (2, 3 << 30, 0, "V"),
        (2, 0, 360, "^"),
        (6, 0, 180, ">"),
        (6, 1 << 31, 180, "<"),
    ],
)
def test_a_rotated_object_faces_the_way_that_tiled_shows(tile, flips, degrees, glyph):
    corner = 'x="96" y="0"' if degrees % 360 else 'x="64" y="32"'
    item = f'gid="{tile | flips}" {corner} width="32" height="32" rotation="{degrees}"'
    assert read(tmx(FLOOR, objects(item)))[0].startswith(f"..{glyph}...")


@pytest.mark.parametrize("name", ["spikes", "thorns"])
def test_a_named_object_with_upside_down_spikes_hangs(name):
    item = f'gid="{2 | 1 << 30}" type="{name}" x="0" y="32"'
    assert read(tmx(FLOOR, objects(item)))[0][0] == "V"


@pytest.mark.parametrize(("tile", "glyph"), [(2, "]"), (6, "<")])
def test_a_quarter_turn_makes_spikes_sideways_and_is_said_to_be_ignored_for_a_belt(tile, glyph):
    as_tile = layer("2").replace(">2<", f">{tile | 5 << 29}<")
    for turned in as_tile, objects(f'gid="{tile}" x="0" y="0" rotation="90"'):
        rows, notes = read(tmx(FLOOR, turned))
        assert (rows[0], "Ignored a turn" in notes) == (glyph, glyph == "<")


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        *((name, "#*") for name in ("Sky Islands", "CloudPlatforms", "Shadow Temple", "Decoys")),
        *((name, ".*") for name in ("Sky", "Far Clouds 2", "backWall", "Lights and shadows")),
        *((name, "..") for name in ("Sky Background", "farBG", "Decorations")),
    ],
)
def test_a_layer_s_name_leaves_out_only_what_it_calls_scenery(name, kept):
    for part in layer("13", f'name="{name}"'), f'<group name="{name}">{layer("13")}</group>':
        rows, notes = read(tmx(FLOOR, part))
        assert (rows[:2], "background layer" in notes) == (kept, kept != "#*")


def test_a_refusal_says_what_was_left_out():
    hidden = layer("...... 4....5 111111", 'name="Level" visible="0"')
    for rest, cause in ("", "empty"), (layer(".3."), "no floor"):
        told = refusal(tmx(hidden, rest))
        assert cause in told and "hidden layer 'Level'" in told


def test_a_start_that_is_sealed_in_or_covered_names_the_layer():
    rock = layer("111111 11111. 111111", 'name="Cave"')
    notes = read(tmx(rock, objects('type="start" x="40" y="40"', 'type="flag" x="170" y="40"')))[1]
    assert "start at tile 1, 1 is sealed off from the flag by the layer 'Cave'" in notes
    notes = read(tmx(FLOOR, layer(". 1", 'name="Cave"')))[1]
    assert "'Cave' covers the player at tile 0, 1" in notes
    assert "sealed" not in read(tmx(FLOOR, layer("..1 ..1", 'name="Wall"')))[1]


@pytest.mark.parametrize(
    ("extra", "told"),
    [
        (layer("111", 'name="A" visible="0"'), "hidden layer 'A'"),
        (f'<group name="A" visible="0">{layer("111")}</group>', "hidden layer 'A'"),
        (layer("111", 'name="BG_2"'), "background layer 'BG_2'"),
        (layer("111", 'name="Far Background"'), "background layer"),
        (layer("111", 'name="Hills" parallaxx="0.5"'), "background layer 'Hills'"),
        ('<imagelayer name="Moon"/>', "image layer 'Moon'"),
        (objects('type="npc" x="0" y="32" gid="1"'), "objects called 'npc'"),
        (objects('type="gem" x="0" y="0" visible="0"'), "hidden objects"),
        (objects('type="gem" x="-99" y="0"'), "beyond the map's edges"),
        (objects('type="spawn" x="99" y="40"'), "every start but the first"),
        ('<properties><property name="tint" type="color" value=""/></properties>', "'tint'"),
    ],
)
def test_what_is_left_out_is_said(extra, told):
    rows, notes = read(tmx(FLOOR, extra))
    assert (rows, told in notes) == ("...... P....F ######", True)


@pytest.mark.parametrize(
    ("thing", "above_the_floor"),
    [
        ('name="SNAIL" x="64" y="32" width="32" height="32"', "...... P.S..F"),
        ('class="snail" x="50" y="4" width="60" height="60"', "...... P.S..F"),
        ('name="Bob" type="Snail" x="70" y="64"><point/>', "...... P.S..F"),
        ('gid="3" x="64" y="32" width="32" height="32"', "..*... P....F"),
        ('gid="3" type="key" x="64" y="32"', "..K... P....F"),
        ('gid="1" x="32" y="64" width="64" height="64"', ".##... P##..F"),
        ('type="platform" x="32" y="0" width="96" height="6"', ".===.. P....F"),
        ('type="ladder" x="96" y="0" width="64" height="32" rotation="90"', "..H... P.H..F"),
        ('type="solid" x="32" y="64"><polygon points="0,0 128,0 128,-64"/>', "....#. P.###F"),
    ],
)
def test_an_object_takes_the_cells_where_tiled_shows_it(thing, above_the_floor):
    assert read(tmx(FLOOR, objects(thing)))[0] == f"{above_the_floor} ######"


def test_tile_objects_follow_their_tileset_s_alignment():
    tileset = EMBEDDED.replace("name=", 'objectalignment="topright" name=')
    assert read(tmx(FLOOR, objects('gid="3" x="64" y="0"'), tileset=tileset))[0][:3] == ".*."


def test_offsets_of_groups_and_layers_add_up():
    inner = layer("3", 'offsetx="32" offsety="32"') + objects('type="key" x="0" y="0"')
    assert read(tmx(FLOOR, f'<group offsetx="64">{inner}</group>'))[0][:13] == "..K... P..*.F"


@pytest.mark.parametrize(
    ("drawing", "placed"),
    [
        ("...... ....1. 11.111", "...... P...#F ##.###"),
        ("...... .....4 111111", "...... F....P ######"),
        ("...... 5..... 11111.", "...... F...P. #####."),
        ("111... .1.... 111111", "###... .#P..F ######"),
        ("111111 111111 111111", "...... ...... ...... P....F ###### ###### ######"),
    ],
)
def test_missing_ends_go_far_apart_on_floors_that_are_not_sealed_off(drawing, placed):
    rows, notes = read(tmx(layer(drawing)))
    assert (rows, "Found no" in notes) == (placed, True)


def test_an_infinite_map_is_cut_to_what_is_drawn():
    assert read(tmx(chunks((-900, 7000)), fields=INFINITE))[0] == "PF ##"


def test_settings_may_be_typed_as_text_in_any_case():
    given = {"Theme": "FROST", "Gravity": "600", "wall_jump": "False"}
    listed = "".join(f'<property name="{name}" value="{v}"/>' for name, v in given.items())
    level, _ = read_map(tmx(f"<properties>{listed}</properties>", FLOOR).encode(), Path())
    assert (level.theme, level.tweaks) == ("frost", (("gravity", 600), ("wall_jump", False)))


def test_a_map_reads_the_same_with_a_byte_order_mark_and_windows_line_ends():
    text = format_map(STARTER_LEVEL)
    assert read("\ufeff\n" + text.replace("\n", "\r\n")) == read(text)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (tmx(FLOOR, fields='orientation="isometric"'), "is isometric"),
        (tmx(FLOOR, tileset='<tileset firstgid="1" source="gone.tsx"/>'), "gone.tsx is missing"),
        (tmx(FLOOR, tileset=""), "tileset of tile 4 is missing"),
        (tmx(FLOOR, objects('template="gone.tx"')), "template gone.tx is missing"),
        (EMBEDDED, "not a Tiled map"),
        ('{"name": "package"}', "not a Tiled map"),
        (tmx(FLOOR)[:-30], "not valid XML or JSON"),
        ('{"a":' * 50_000, "damaged"),
        (tmx(FLOOR.replace("1,1,1,", "")), "fewer tiles than the 18"),
        (tmx(layer("...")), "empty"),
        (tmx(layer(".3.")), "no floor"),
        (tmx(FLOOR, width=10**9), "the limit is 4,096"),
        (tmx(FLOOR.replace('width="6"', 'width="999999999"')), "limit of 2,097,152 cells"),
        (tmx(FLOOR, objects('type="ice" width="1e9" height="1e9"')), "limit of 2,097,152 cells"),
        (tmx(chunks((0, 0), (10**12, 0)), fields=INFINITE), "the limit is 4,096"),
        (tmx(" " * MAX_TILED_BYTES), "limit of 10 MB"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_a_map_that_cannot_be_read_names_the_cause(text, told):
    assert told in refusal(text)


@pytest.mark.parametrize("packer", [zlib, zstandard], ids=["zlib", "zstd"])
def test_a_layer_is_unpacked_no_further_than_its_size(packer):
    name = "zlib" if packer is zlib else "zstd"
    packed = base64.b64encode(packer.compress(bytes(40_000_000))).decode()
    data = f'<data encoding="base64" compression="{name}">{packed}</data>'
    tracemalloc.start()
    told = refusal(tmx(f'<layer width="6" height="3">{data}</layer>'))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert ("more tiles than the 18" in told, peak < 4_000_000) == (True, True)


JSON_MAP = {
    "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8,
    "properties": [{"name": "title", "type": "string", "value": "Old"}],
    "tilesets": [{"firstgid": 1, "tiles": {"1": {"type": "flag"}}}],
    "layers": [
        {"type": "tilelayer", "name": "A", "width": 2, "height": 2, "data": [0, 2, 1, 1]},
        {"type": "objectgroup", "objects": [{"name": "start", "type": "", "x": 4, "y": 4}]},
    ],
}  # fmt: skip


def test_an_old_json_map_needs_no_tile_count():
    assert read(json.dumps(JSON_MAP))[0] == "PF ##"


def test_json_from_other_programs_may_have_nulls_and_decimal_points():
    text = json.dumps(JSON_MAP).replace("[0, 2, 1, 1]", "[0.0, 2.0, 1.0, 1.0]")
    assert read(text.replace('"A"', "null"))[0] == "PF ##"


def test_a_map_with_any_value_spoilt_is_a_mistake_or_a_level():
    rng = random.Random(4)
    odd = ['""', '"x"', '"-1"', '"0"', '"nan"', '"1e999"', "null", "[]", "{}", "-1", "0.5", "1e999"]
    things = objects('gid="3" x="1" y="2" rotation="3"', 'type="hint" name="jump" x="1" y="1"')
    readable = 0
    for text in tmx(FLOOR, things), tmx(chunks((0, 0)), fields=INFINITE), json.dumps(JSON_MAP):
        for value in re.finditer(r'"[^"]*"|\d+', text):
            for spoilt in rng.sample(odd, 8):
                with suppress(InputError):
                    assert "P" in read(text[: value.start()] + spoilt + text[value.end() :])[0]
                    readable += 1
    assert readable
