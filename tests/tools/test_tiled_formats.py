"""One map, saved in each form by Tiled itself, gives one level."""

import json
import os
import subprocess

import pytest
from PIL import Image

from game.levels.files.level_file import parse_level
from game.tools.tiled.kit import TILESETS, copy_kit
from game.tools.tiled.reading import read_map
from game.tools.tiled.writing import format_map
from tests.tools.maps import EVERYTHING, FLOOR, TILESET, layer, objects, tmx

pytestmark = pytest.mark.tiled

ROWS = ("K.*...*.", "..==....", "P.^..S.F", "######<#")
# Tiled saves layer data in the form in which it found it, unless a script says otherwise.
FORMS = ("XML", "CSV", "Base64", "Base64Zlib", "Base64Gzip", "Base64Zstandard")
SIGNS = {
    "XML": "<tile gid=",
    "CSV": '"csv"',
    "Base64": '"base64">',
    "Base64Zlib": '"zlib"',
    "Base64Gzip": '"gzip"',
    "Base64Zstandard": '"zstd"',
}
SCRIPT = """
tiled.registerMapFormat("forms", {name: "forms", extension: "forms", write(map, path) {
    const folder = path.replace(/[^/]*$/, "");
    for (const form of %s) for (const size of ["finite", "infinite"]) {
        const copy = tiled.mapFormat("tmx").read(folder + "source.tmx");
        copy.layerDataFormat = TileMap[form];
        copy.infinite = size == "infinite";
        for (const kind of ["tmx", "json"])
            tiled.mapFormat(kind).write(copy, `${folder}${form}-${size}.${kind}`);
    }
}});
"""


def tiled(folder, *arguments):
    apart = {name: str(folder) for name in ("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR")}
    environment = os.environ | apart | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        ["tiled", *map(str, arguments)], cwd=folder, env=environment, check=True, timeout=60
    )


def level_in(path):
    return read_map(path.read_bytes(), path.parent)[0]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A map with an external tileset, a group, and templates in a folder of their own."""
    folder = tmp_path_factory.mktemp("tiled")
    Image.new("RGB", (256, 32)).save(folder / "theirs.png")
    (folder / "theirs.tsx").write_text(f"<tileset {TILESET}")
    (folder / "templates").mkdir()
    (folder / "templates" / "coin.tx").write_text(
        '<template><tileset firstgid="1" source="../theirs.tsx"/>'
        '<object gid="3" width="32" height="32"/></template>'
    )
    ledge = {"type": "platform", "width": 32, "height": 32, "name": "", "visible": True}
    (folder / "templates" / "ledge.json").write_text(
        json.dumps({"type": "template", "object": ledge})
    )
    things = objects(
        'id="1" template="templates/coin.tx" x="64" y="32"',
        'id="2" template="templates/coin.tx" x="0" y="32" type="key"',
        'id="3" template="templates/ledge.json" x="64" y="32" width="64" height="32"',
        'id="4" name="Snail" x="170" y="96"><point/>',
        f'id="5" gid="{3 | 1 << 31}" x="192" y="32" width="32" height="32"',
    )
    tiles = layer("........ ........ 4.2....5 11111161")
    hidden = layer("11111111 " * 4, 'name="Sketch" visible="0"')
    empty = layer("........ " * 4, 'name="Empty"')
    tileset = '<tileset firstgid="1" source="theirs.tsx"/>'
    parts = f'<group name="All">{tiles}{things}</group>', hidden, empty
    (folder / "source.tmx").write_text(tmx(*parts, width=8, height=4, tileset=tileset))
    (folder / "tiled" / "extensions").mkdir(parents=True)
    (folder / "tiled" / "extensions" / "forms.js").write_text(SCRIPT % json.dumps(FORMS))
    tiled(folder, "--export-map", "forms", folder / "source.tmx", folder / "out.forms")
    return folder


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("size", ["finite", "infinite"])
def test_each_kind_of_layer_data_gives_the_same_level(folder, form, size):
    saved = (folder / f"{form}-{size}.tmx").read_text()
    assert (SIGNS[form] in saved, "<chunk" in saved) == (True, size == "infinite")
    for kind in "tmx", "json":
        assert level_in(folder / f"{form}-{size}.{kind}").rows == ROWS


@pytest.mark.parametrize("kind", ["tmx", "json"])
def test_embedded_tilesets_and_detached_templates_give_the_same_level(folder, kind):
    out = folder / f"whole.{kind}"
    tiled(folder, "--embed-tilesets", "--detach-templates", "--export-map", kind, "source.tmx", out)
    assert "theirs.tsx" not in out.read_text()
    assert level_in(out).rows == ROWS


@pytest.mark.parametrize("template_format", ["tx", "tj"])
def test_a_template_gives_its_shape_as_when_tiled_detaches_it(folder, template_format):
    corners = [{"x": 0, "y": 0}, {"x": 128, "y": 0}, {"x": 128, "y": -64}]
    for shape in "polygon", "polyline":
        templates = {
            "tx": f'<template><object type="solid"><{shape} points="0,0 128,0 128,-64"/></object>'
            "</template>",
            "tj": json.dumps({"type": "template", "object": {"type": "solid", shape: corners}}),
        }
        (folder / f"{shape}.{template_format}").write_text(templates[template_format])
    items = objects(
        f'id="1" template="polygon.{template_format}" x="32" y="64"',
        f'id="2" template="polyline.{template_format}" x="0" y="32"',
    )
    (folder / "shapes.tmx").write_text(tmx(FLOOR, items))
    tiled(folder, "--export-map", "json", "shapes.tmx", "shapes.json")
    tiled(folder, "--detach-templates", "--export-map", "tmx", "shapes.tmx", "detached.tmx")
    for name in "shapes.tmx", "shapes.json", "detached.tmx":
        assert level_in(folder / name).rows == ("....#.", "P.###F", "######")


def test_a_json_tileset_gives_the_same_level(folder):
    tiled(folder, "--export-tileset", "json", "theirs.tsx", "theirs.json")
    for kind in "tmx", "json":
        text = (folder / f"CSV-finite.{kind}").read_text().replace("theirs.tsx", "theirs.json")
        assert read_map(text.encode(), folder)[0].rows == ROWS


@pytest.mark.parametrize("kind", ["tmx", "json"])
def test_an_export_that_tiled_saved_again_comes_back_unchanged(tmp_path, kind):
    level = parse_level(f"{EVERYTHING}gravity = 800\nrun = false")
    level = level._replace(title='<"巢" & 🐦>', theme="frost")
    (tmp_path / "ours.tmx").write_text(format_map(level), "utf-8")
    copy_kit(tmp_path, *(tileset.picture for tileset in TILESETS))
    tiled(tmp_path, "--export-map", kind, "ours.tmx", f"again.{kind}")
    assert level_in(tmp_path / f"again.{kind}") == level
