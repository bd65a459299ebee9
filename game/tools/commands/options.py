"""What can be typed after `ledgeling`, and the help for it."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.sim.level import THEMES
from game.sim.revisions import REVISIONS
from game.sim.tuning import RULES
from game.tools.messages import CommandError

VERSION = "0.3.0"
ABOUT = "A platformer for the browser, and the tools to make levels for it."
LEVEL_HELP = (
    "a level file, Tiled map, campaign name such as 1-1, link or code; - reads one piped in"
)
RUNTIMES = ("pyodide", "stock", "pygbag")
RUNTIME_HELP = "stock is Pyodide untrimmed, and pygbag's comes from its CDN"
PACK_HELP = "a game's main.py, a folder with a pack.toml, or a pack's link or file"
GAME_HELP = "the main.py of the game whose pieces the level uses; its code is run"
TAKE_PACKS = ("play", "desktop", "check", "share")
SCRIPT_HELP = 'held buttons and their ticks, as in "R*30 RJ*10 .*40"; - reads them piped in'
EXAMPLES = """\
examples:
  ledgeling                             play in the browser
  ledgeling new my-game                 start a game with your own art and rules
  ledgeling play my.toml                play a level, reloading it on each save
  ledgeling generate --seed 7 -o my.toml
  ledgeling share my.toml --base https://example.org/ledgeling/
  ledgeling build --pack my-pack        a folder of levels as a game for itch.io

"ledgeling COMMAND --help" tells more. The exit status is 0 on success, 1 when
a level fails its check, and 2 for bad input."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f'{message:.300}. See "{self.prog} --help".')


def parse_options(arguments: Sequence[str]) -> argparse.Namespace:
    if not arguments or arguments[0].startswith(("--port", "--host", "--no-open")):
        arguments = ["play", *arguments]
    return _parser().parse_args(arguments)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="ledgeling",
        description=ABOUT,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"ledgeling {VERSION}")
    commands = parser.add_subparsers(
        dest="command", title="commands", metavar="COMMAND", required=True
    )

    def command(name: str, about: str, levels: str | None) -> argparse.ArgumentParser:
        """`levels` is how many LEVEL arguments it takes: "1", "?", "*" or None."""
        added = commands.add_parser(name, help=about, description=f"{about[0].upper()}{about[1:]}.")
        if levels:
            count = None if levels == "1" else levels
            takes = f"{LEVEL_HELP}; or a pack: {PACK_HELP}" if name in TAKE_PACKS else LEVEL_HELP
            added.add_argument("level", nargs=count, metavar="LEVEL", help=takes)
            added.add_argument("--game", metavar="GAME", help=GAME_HELP)
        return added

    play = command("play", "serve the game and open it in the browser (the default)", "?")
    play.add_argument("--port", type=int, metavar="N", help="if it is busy, the next free one")
    play.add_argument("--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets a phone join")
    play.add_argument("--no-open", action="store_true", help="only print the address")

    command("desktop", "play in a window", "?")

    new = command("new", "write a small game to make your own: rules, levels and a look", None)
    new.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")

    look = command("look", "write the template sheet to draw a look on", None)
    look.add_argument("pack", nargs="?", metavar="PACK", help=f"fill in the look of {PACK_HELP}")
    look.add_argument("-o", "--out", type=Path, required=True, metavar="FILE", help="a .png")
    look.add_argument("--force", action="store_true", help="replace what FILE holds")

    build = command("build", "write the game as static files, and as a zip for itch.io", None)
    build.add_argument("--out", type=Path, default="dist", metavar="DIR", help="default: dist")
    _choice(build, "--runtime", RUNTIMES, "pyodide", RUNTIME_HELP)
    build.add_argument("--share-url", default="", metavar="URL", help="where shared links point")
    build.add_argument("--pack", metavar="PACK", help=f"make a game of its own from {PACK_HELP}")

    trace = command("trace", "print a line of JSON for each tick of a run", "1")
    _inputs(trace, "the level's stored run")

    solve = command("solve", "print an input script that wins", "1")
    solve.add_argument("--fastest", action="store_true", help="search on for a quicker run")
    solve.add_argument(
        "--from", dest="start", metavar="X,Y", help="start in this cell, as a rival there does"
    )
    command("check", "prove levels winnable (by default, the campaign)", "*")

    rate = command("rate", "print how a model of an ordinary player fares, as JSON", "1")
    _inputs(rate, "the level's stored run, or the solver's")
    rate.add_argument("--quick", action="store_true", help="fewer trials, for a rougher figure")

    generate = command("generate", "print a new level that is proven winnable", None)
    generate.add_argument("--seed", type=int, required=True, metavar="N", help="picks the level")
    generate.add_argument("--width", type=int, metavar="N", help="40 to 2000; default: 120")
    generate.add_argument("--difficulty", type=int, metavar="N", help="1 to 10; default: 4")
    _choice(generate, "--theme", THEMES, None, "default: by the seed")
    _choice(generate, "--rules", RULES, None, f"default: {RULES[0]}")
    _level_output(generate)

    share = command("share", "print a link that carries a level and a winning run", "1")
    _inputs(share, "the level's stored run, or the solver's")
    share.add_argument("--name", help="add the run to the link's race under this name")
    share.add_argument(
        "--base",
        default="",
        metavar="URL",
        help="where the game is; without it, only the code is printed",
    )

    convert = command("convert", "print a level as a level file or a Tiled map", "1")
    _choice(convert, "--to", ("toml", "tmx"), None, "default: by the name of FILE, or toml")
    _level_output(convert)

    render = command("render", "draw a whole level as a PNG, or a run as a GIF", "1")
    render.add_argument(
        "-o", "--out", type=Path, required=True, metavar="FILE", help="a .png or .gif"
    )
    _inputs(render, "none for a PNG, a winning run for a GIF")
    render.add_argument("--force", action="store_true", help="replace a picture from elsewhere")

    tiled = command("tiled", "copy a starter map and the tileset for the Tiled editor", None)
    tiled.add_argument(
        "folder", type=Path, nargs="?", default=".", metavar="DIR", help="default: here"
    )
    tiled.add_argument("--game", metavar="GAME", help="a game's main.py, for tiles of its pieces")
    return parser


def _level_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--out", type=Path, metavar="FILE", help="write a .toml or .tmx")
    parser.add_argument("--force", action="store_true", help="replace what FILE holds")


def _inputs(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument("--inputs", metavar="SCRIPT", help=f"{SCRIPT_HELP}; default: {default}")
    about = "the revision of the rules that SCRIPT was made under; or begin it with revision=N"
    parser.add_argument("--revision", type=int, choices=REVISIONS, help=about)


def _choice(
    parser: argparse.ArgumentParser,
    flag: str,
    known: Sequence[str],
    default: str | None,
    about: str,
) -> None:
    parser.add_argument(flag, type=str.lower, choices=known, default=default, help=about)
