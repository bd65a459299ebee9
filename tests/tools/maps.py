"""Small Tiled maps, written as another game's would be."""

from pathlib import Path

from game.tools.tiled.reading import read_map

# Tile 1 has no class. The digits in a layer's drawing are these ids.
CLASSES = {2: "Spikes", 3: "coin", 4: "PLAYER", 5: "Goal", 6: "Belt Left", 7: "grass"}
TILES = "".join(f'<tile id="{number - 1}" type="{name}"/>' for number, name in CLASSES.items())
TILESET = f'name="theirs" tilewidth="32" tileheight="32" tilecount="8" columns="8">{TILES}'
TILESET += '<image source="theirs.png" width="256" height="32"/></tileset>'
EMBEDDED = f'<tileset firstgid="1" {TILESET}'


def layer(drawing, fields='name="Main"'):
    rows = drawing.split()
    ids = ",".join("".join(rows).replace(".", "0"))
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer {fields} {size}><data encoding="csv">{ids}</data></layer>'


def objects(*each, name="Things"):
    listed = "".join(f"<object {one}{'</object>' if '>' in one else '/>'}" for one in each)
    return f'<objectgroup name="{name}">{listed}</objectgroup>'


def tmx(*parts, width=6, height=3, tileset=EMBEDDED, fields='orientation="orthogonal"'):
    size = f'width="{width}" height="{height}" tilewidth="32" tileheight="32"'
    return f"<map {fields} {size}>{tileset}{''.join(parts)}</map>"


def read(text, folder=Path()):
    """The level's rows as one drawing, and the notes as one text."""
    level, notes = read_map(text.encode(), folder)
    return " ".join(level.rows), " ".join(notes)


FLOOR = layer("...... 4....5 111111")

EVERYTHING = """
title = "All of it"
author = "1984"
rules = "winged"
goal = "gems"
music = "brook"
time_of_day = "dusk"
hints = [[1, 0, "swoop"], [2, 0, "dive"], [3, 0, "skim"]]
map = '''
+A()X:[]\\/_345RGY678{}&
P.D.N.N.---.D..12..Z..*
#######################
'''
back = '''
##L.V..................
FBTRMN.................
.......................
'''
properties = [
  { at = [4, 0], speed = 60, phase = 25 },
  { at = [11, 0], seconds = 5 },
  { at = [2, 1], pair = 7 },
  { at = [12, 1], pair = 7 },
  { at = [4, 1], text = "<Dive> & \\"soar\\" 巢" },
  { at = [6, 1], text = "42" },
  { at = [9, 1], speed = 90 },
  { at = [15, 1], beat = 60 },
  { at = [19, 1], direction = "left", channel = "red" },
]

[tuning]
feathers = "no limit"
"""
