"""What a maker is told about code that cannot run in a page."""

import pytest

from game.tools.bundle.browser_limits import check_for_browser
from game.user_code.errors import CodeError
from tests.tools.running import refusal
from tests.user_code.games import touching, write_game


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("import numpy as np", "numpy cannot run in a browser. A game can import ledgeling"),
        ("from pygame.math import Vector2", "pygame cannot run in a browser"),
        ("import tkinter.ttk", "tkinter cannot run in a browser. A page has no windows"),
        ("import json, socket", "socket cannot run in a browser. A page has no sockets"),
        ("from urllib import request", "urllib.request cannot run in a browser"),
        ("from subprocess import run", "subprocess cannot run in a browser"),
        ("from game.tools import cli", "game.tools cannot run in a browser"),
        ("rows = open('rows.txt')", "a page has none of your files, so open() cannot work"),
        ("rows = HERE.read_text()", "a page has none of your files, so read_text() cannot work"),
    ],
)
def test_what_a_page_lacks_is_refused_at_its_line(line, problem):
    sources = {"main.py": b"import rules", "rules.py": f"def rule():\n    {line}".encode()}
    with pytest.raises(CodeError) as raised:
        check_for_browser(sources, "mine")
    assert str(raised.value).startswith(f"mine/rules.py, line 2: {problem}")


@pytest.mark.parametrize(
    "source",
    [
        "import dataclasses, urllib.parse, ledgeling.units",
        "import socket",  # the maker's own
        "from . import anything",
        "if TYPE_CHECKING:\n    import numpy",
        'if __name__ == "__main__":\n    import tkinter\n    open("notes.txt")',
        "try:\n    import numpy\nexcept ImportError:\n    numpy = None",
        "def open(door): ...\nopen(1)\ndoor.open()",
    ],
)
def test_what_a_page_has_or_never_runs_is_allowed(source):
    imports = check_for_browser({"main.py": source.encode(), "socket.py": b""})
    assert not {it.module for it in imports if not it.is_optional} & {"numpy", "socket", "tkinter"}


def test_the_other_branch_of_a_test_for_main_does_run():
    with pytest.raises(CodeError, match="line 4: numpy"):
        check_for_browser({"main.py": b"if __name__ == '__main__':\n 1\nelse:\n import numpy"})


@pytest.mark.parametrize("command", [("play", "--no-open"), ("build", "--pack")])
@pytest.mark.parametrize(
    ("line", "problem"),
    [("import a_package", "a_package cannot run in a browser"), ("1 // 0", "ZeroDivisionError")],
)
def test_a_broken_game_is_neither_served_nor_built(tmp_path, command, line, problem):
    main = write_game(tmp_path, touching("pass", before=line))
    assert f"{main}, line 2: {problem}" in refusal(*command, main)
