"""`python -m pygbag .` in a checkout."""

import re
import tomllib

from game.assets import PROJECT


def test_black_which_pygbag_runs_on_the_folder_is_given_no_file():
    settings = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["tool"]["black"]
    # black skips a file or folder if the pattern matches some of its path, written like these.
    paths = [f"/{path.name}{'/' * path.is_dir()}" for path in PROJECT.iterdir()]
    assert {"/main.py", "/game/"} <= set(paths)
    assert all(re.search(settings["force-exclude"], path)[0] for path in paths)
