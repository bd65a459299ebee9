"""A small pack in a look, played as a game of its own or inside Ledgeling."""

import json

from game.levels.packs.document import format_pack
from game.levels.packs.folder import PackFile, WorldFile, make_pack
from game.sim.level import Hint, Level
from tests.look.moon import MOON
from tests.packs import cleared, walk
from tests.scenes.console import Console
from tests.scenes.memory_host import MemoryHost

BASE = Level(
    (
        *["." * 30] * 3,
        "..........S.....^^............",
        ".......#######.####...===.....",
        "........#####.................",
        "..............................",
        "..............................",
        ".P..*.@..*..*...............F.",
        "#" * 30,
        *["#" * 30] * 3,
    ),
    "Landing",
    "winged",
    hints=(Hint(3, 6, "swoop"),),
    back=("." * 30,) * 8 + ("...T..F..B" + "." * 20,) + ("." * 30,) * 4,
)


def pack_in(look=MOON):
    clears = {"one.toml": cleared(BASE), "two.toml": cleared(walk(4))}
    file = PackFile("Moon Robot", "Ann", (WorldFile("Moon", "meadow", tuple(clears)),))
    return make_pack(file._replace(words=look.words), clears, look.pictures)


def own_game(look=MOON, language="en", **options):
    return game_of(pack_in(look), language, **options)


def game_of(pack, language="en", **options):
    host = MemoryHost(locale=language)
    host.own_pack = json.dumps({"name": pack.name, "facts": format_pack(pack)})
    return Console(host=host, **options)
