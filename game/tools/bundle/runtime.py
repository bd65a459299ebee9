"""Pyodide: getting it from npm, and compiling with it."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from game.tools.bundle import contents, programs
from game.tools.bundle.contents import WEB, Files

SHIPPED = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm")


class Bytecode(NamedTuple):
    """Files for Python's file system. Each table holds the modules that arrive together."""

    first: Files  # what runs before tables can be read
    library: bytes
    game: bytes
    extras: bytes


def cache() -> Path:
    return user_cache_path("ledgeling", appauthor=False)


def version() -> str:
    return str(json.loads((WEB / "package.json").read_bytes())["dependencies"]["pyodide"])


def install() -> Path:
    """Gives the folder of the pinned Pyodide. npm checks it against the lock file's hash."""
    home = cache() / f"pyodide-{version()}"
    package = home / "node_modules" / "pyodide"
    if not all((package / name).is_file() for name in SHIPPED):
        shutil.rmtree(home, ignore_errors=True)
        cache().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            project = Path(scratch, "project")
            contents.write(contents.read(WEB, ["package.json", "package-lock.json"]), project)
            options = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
            programs.run("npm", [programs.find("npm"), "ci", *options], project)
            if not home.exists():  # another build may have been quicker
                project.rename(home)
    return package


def empty_lock(package: Path) -> str:
    """Pyodide's list of installable packages, without the packages."""
    info = json.loads((package / "pyodide-lock.json").read_bytes())["info"]
    return json.dumps({"info": info, "packages": {}})


def compile_game(game: Files) -> Bytecode:
    """Compile the game and the library that it needs, and prove that all of it imports."""
    node = programs.node()
    with tempfile.TemporaryDirectory() as scratch:
        job = Path(scratch)
        contents.write(game, job / "game")
        contents.write(contents.read(WEB / "python", ["**/*.py"]), job)
        contents.write(
            contents.read(Path(__file__).parent, ["compiler.py", "import_check.py"]), job
        )
        contents.write({"late.json": json.dumps(contents.LATE).encode(), "empty": b""}, job)
        programs.run("Pyodide", [node, WEB / "compile.mjs", install(), job], job)
        first = contents.read(job / "first", ["**/*.pyc"])
        return Bytecode(first, **contents.read(job / "tables", ["*"]))
