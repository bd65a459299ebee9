"""A look with the detail that an artist would give it: outlines, shading and grain."""

from game.levels.packs.folder import as_edition
from game.look.look import Look, Picture

ROBOT = """
    .......r........
    .......k........
    ...kkkkkkkkk....
    ..kwwwllllmmk...
    ..kwlkkkkkkmk...
    ..klkbccbccmk...
    ..klkbcwbcwdk...
    ..kmlkkkkkkdk...
    ...kmmmmdddk....
    ..kkkkkkkkkkkk..
    .klkwlllmmmdkmk.
    .kmklrrlmcmdkdk.
    .kkkmllmmmddkkk.
    ...kkmdkkmdk....
    ...klmdkklmdk...
    ...kkkkkkkkkk...
"""
MOON_ROCK = """
    wwlwwwwlwwwlwwww
    llllmllllwllllml
    mlmmmmlmmlmmlmmm
    mmmdmmmmmmmmmddm
    mddkkdmmlmmdmmmm
    mdkkddlmmmmmmlmm
    mdkddmlmmddmmmmd
    mmdmllmmdkkdlmmm
    dmmlmmmmdkdmlmdm
    mmmmmdmmmlllmmmm
    mcmmmmmdmmmmmdmm
    cbdmddmmmmdmmmmd
    mdmdmmmdmmmmcbdm
    dmddmdmmddmdbddd
    ddmdddddmdddddmd
    dkdddkddddkdddkd
"""
CRAB = """
    ................
    ..kk........kk..
    .kyok..kk..kyok.
    .kork.kwwk.kork.
    .korrkkwgkkorrk.
    ..krk.kwwk.krk..
    ..kpk..kk..kpk..
    ...kpkkookkpk...
    ...kkyyooookk...
    ..kyyoyooorrrk..
    .kyoooorogrrrpk.
    .koorororrrprpk.
    ..krrrrprppppk..
    .kpkkpkkkkpkkpk.
    .kk.kpk..kpk.kk.
    ....kk....kk....
"""
COLOURS = {
    "hero": {"k": "1b1f3a", "d": "53608c", "m": "8795b8", "l": "bcc8e0", "w": "f4f7ff"}
    | {"r": "e8434f", "b": "136f8f", "c": "3fe0f0"},
    "ground": {"k": "241a38", "d": "463663", "m": "6b5a8e", "l": "9c8bbd", "w": "d9cfee"}
    | {"b": "1f9c7a", "c": "7dffc4"},
    "snail": {"k": "30101c", "p": "7a1f3d", "r": "c23b3b", "o": "f07f3c", "y": "ffd27a"}
    | {"w": "fffaf0", "g": "2fbf4a"},
}


def drawn(name, grid):
    rows = grid.split()
    colours = {letter: bytes.fromhex(f"{it}ff") for letter, it in COLOURS[name].items()}
    pixels = b"".join(colours.get(letter, bytes(4)) for letter in "".join(rows))
    return Picture(name, len(rows[0]), len(rows), pixels)


MOON = Look(
    (drawn("ground", MOON_ROCK), drawn("hero", ROBOT), drawn("snail", CRAB)),
    (("berry", "bolt"), ("goal", "rocket"), ("hero", "robot")),
)


def with_look(pack, look=MOON):
    return as_edition(pack._replace(look=look), pack.id, pack.edition)
