"""A maker's Python runs as it would under `python main.py`, and its mistakes name their line."""

import pytest

from game.tools.commands.game_file import GameFile
from game.user_code import loop_timer
from game.user_code.errors import CodeError
from game.user_code.loader import load_game
from tests.tools.running import output, refusal
from tests.user_code.games import touching, write_game

NAMED = b"import ledgeling\n%s\ngame = ledgeling.Game(ledgeling.Piece(NAME))\n"


@pytest.mark.parametrize(
    ("imports", "files"),
    [
        (b"from names import NAME", {"names.py": b"NAME = 'mud'"}),
        (b"import game as own\nNAME = own.NAME", {"game.py": b"NAME = 'mud'"}),
        (b"import random\nNAME = random.NAME", {"random.py": b"NAME = 'mud'"}),
        (b"import lib.names\nNAME = lib.names.NAME", {"lib/names.py": b"NAME = 'mud'"}),
        (
            b"from lib import NAME",
            {"lib/__init__.py": b"from .names import NAME", "lib/names.py": b"NAME = 'mud'"},
        ),
        (
            b"from names import Names\nNAME = Names().first",
            {
                "names.py": b"from __future__ import annotations\nimport dataclasses\n"
                b"@dataclasses.dataclass\nclass Names:\n    first: str = 'mud'"
            },
        ),
        (
            b"from names import NAME",
            {"names.py": b"\xef\xbb\xbf# \xe6\xb3\xa5\r\nNAME = 'mud'\r\n"},
        ),
    ],
)
def test_a_game_imports_its_own_modules_and_takes_no_others(tmp_path, imports, files):
    for name, source in (files | {"main.py": NAMED % imports, "unused.py": b"1 / 0"}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(source)
    game = GameFile(tmp_path / "main.py")
    assert set(game.sources()) == {"main.py", *files}
    assert "mud" in game.load().by_name


def test_two_loads_share_no_module():
    first, second = (
        load_game({"main.py": NAMED % b"from names import NAME", "names.py": b"NAME = %r" % name})
        for name in ("mud", "tar")
    )
    assert ("mud" in first.by_name, "mud" in second.by_name) == (True, False)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (touching("wrold.hurt()"), "line 4: NameError: name 'wrold' is not defined"),
        (touching("world.set_cell(cell, 'tar')"), "line 4: ValueError: The level's registry"),
        (touching("world.player.dx = 0.5"), "line 3: TypeError: 'mud' made"),
        (touching("if world"), "line 4: SyntaxError: expected ':'"),
        (touching("pass", before="return"), "line 2: SyntaxError: 'return' outside function"),
        (touching("pass", before="import nowhere"), "line 2: ModuleNotFoundError"),
        (touching("pass", before="raise SystemExit"), "line 2: SystemExit"),
        (touching("touch(world, piece, cell)"), "line 4: RecursionError"),
        ("def touch(world):\n    pass", "line 2: TypeError: touch() takes 1 positional"),
    ],
)
def test_a_mistake_names_the_makers_file_and_line(tmp_path, code, message):
    game = write_game(tmp_path, code)
    assert f"{game}, {message}" in refusal("solve", tmp_path / "1.toml", "--game", game)


def test_a_mistake_in_an_imported_module_names_that_module(tmp_path):
    rules = "def touch(world, piece, cell):\n    return 1 // 0\n"
    game = write_game(tmp_path, "from rules import touch", rules=rules)
    assert f"{tmp_path / 'rules.py'}, line 2: ZeroDivisionError" in refusal("check", game)


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "for _ in itertools.count(): pass",
        "[None for _ in itertools.count() if False]",
        "any(False for _ in iter(int, 1))",
    ],
)
def test_a_loop_that_never_ends_is_stopped(tmp_path, monkeypatch, loop):
    monkeypatch.setattr(loop_timer, "LONGEST_LOOP", 0.01)
    game = write_game(tmp_path, touching(loop, before="import itertools"))
    assert f"{game}, line 4: EndlessLoopError" in refusal("check", game)


def test_timed_loops_mean_what_they_did():
    code = b"""
NAME, turns = "", 0
while turns < 5:
    turns += 1
    if turns == 2:
        continue
    for letter in "abcde"[turns - 1 :]:
        NAME += letter
        break
else:
    NAME += "".join(it for it in "z")
"""
    assert "acdez" in load_game({"main.py": NAMED % code}).by_name


def test_a_file_that_defines_no_game_is_told_how():
    with pytest.raises(CodeError, match=r"game = ledgeling\.Game"):
        load_game({"main.py": b"import ledgeling"})


def test_each_command_for_one_level_takes_the_game(tmp_path):
    game, level = write_game(tmp_path, touching("world.win()")), tmp_path / "1.toml"
    assert "add --game" in refusal("solve", level)
    script = output("solve", level, "--game", game).strip()
    assert '"won"' in output("trace", level, "--game", game, "--inputs", script)
    assert '"deaths": 0' in output("rate", level, "--game", game, "--quick")
    assert '"mud"' in output("convert", level, "--game", game)
    output("render", level, "--game", game, "-o", tmp_path / "1.png")
    for shared in (output("share", level, "--game", game), output("share", game)):
        assert "winnable" in output("check", shared.strip(), "--game", game)
        assert "'mud'" in refusal("check", shared.strip())
