"""Pyodide: getting it from npm, trimming it, and compiling with it."""

import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from game.tools.bundle import archives, contents, programs
from game.tools.bundle.contents import WEB, Files

SCRIPTS, WASM = ("pyodide.js", "pyodide.asm.js"), "pyodide.asm.wasm"
FILES = (*SCRIPTS, WASM)
PACKED_WASM = f"{WASM}.xz"
# The steps of web/build/trim.mjs. Any may be left out, as the `tricks` benchmark does.
TRIMS: tuple[str, ...] = ("code", "data", "relocations", "script")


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
    project = contents.read(WEB, ["package.json", "package-lock.json"])

    def download(folder: Path) -> None:
        contents.write(project, folder)
        options = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        programs.run("npm", [programs.find("npm"), "ci", *options], folder)

    home = _cached(f"packages-{contents.digest(project)}", download, "node_modules/pyodide")
    return home / "node_modules" / "pyodide"


def stock() -> Files:
    """Pyodide's files, as its makers ship them."""
    return contents.read(install(), [*FILES, "python_stdlib.zip", "pyodide-lock.json"])


def trimmed() -> Files:
    """Pyodide's files, and its WebAssembly again as the page downloads it."""
    inputs = contents.read(WEB / "build", ["*.py", "trim.mjs"])
    inputs |= contents.read(WEB, ["package-lock.json"]) | {"steps.json": json.dumps(TRIMS).encode()}

    def trim(folder: Path) -> None:
        with _job("trim.mjs", inputs) as job:
            files = contents.read(job / "runtime", FILES)
        contents.write(files | {PACKED_WASM: archives.xz(files[WASM])}, folder)

    home = _cached(f"runtime-{contents.digest(inputs)}", trim)
    return contents.read(home, [*FILES, PACKED_WASM])


def empty_lock() -> str:
    """Pyodide's list of installable packages, without the packages."""
    info = json.loads((install() / "pyodide-lock.json").read_bytes())["info"]
    return json.dumps({"info": info, "packages": {}})


def compile_game(game: Files) -> Bytecode:
    """Compile the game and the library that it needs, and prove that all of it imports."""
    files = (
        contents.within("game", game)
        | contents.within("runtime", trimmed())
        | contents.read(WEB / "python", ["**/*.py"])
        | contents.read(WEB / "build", ["bytecode.py"])
        | contents.read(Path(__file__).parent, ["compiler.py", "import_check.py"])
        | {"late.json": json.dumps(contents.LATE).encode(), "lock.json": empty_lock().encode()}
        | {"empty": b""}
    )
    with _job("compile.mjs", files) as job:
        first = contents.read(job / "first", ["**/*.pyc"])
        return Bytecode(first, **contents.read(job / "tables", ["*"]))


def compile_own_code(files: Files) -> dict[str, Files]:
    """Runs code_compiler.py on these files. Gives those of each folder that it may write."""
    files = (
        files
        | contents.within("runtime", trimmed())
        | contents.read(WEB / "build", ["bytecode.py"])
        | contents.read(Path(__file__).parent, ["compiler.py", "code_compiler.py"])
        | {"lock.json": empty_lock().encode(), "empty": b""}
    )
    with _job("own_code.mjs", files) as job:
        folders = ("first", "later", "mistake")
        return {name: contents.read(job / "out" / name, ["**/*"]) for name in folders}


def page_script(modules: Files) -> bytes:
    """boot.js and all that it imports, as one file."""
    with _job("script.mjs", contents.within("js", modules)) as job:
        return (job / "boot.js").read_bytes()


@contextmanager
def _job(script: str, files: Files) -> Iterator[Path]:
    """Runs one of web/build's scripts on a folder of these files, and gives that folder."""
    node = programs.node()
    with tempfile.TemporaryDirectory() as scratch:
        job = Path(scratch)
        contents.write(files, job)
        programs.run("Pyodide", [node, WEB / "build" / script, install().parent, job], job)
        yield job


def _cached(name: str, make: Callable[[Path], None], holding: str = ".") -> Path:
    """A folder in the cache, which appears whole or not at all."""
    home = cache() / name
    if not all((home / holding / file).is_file() for file in FILES):
        shutil.rmtree(home, ignore_errors=True)
        cache().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            make(Path(scratch, name))
            if not home.exists():  # another build may have been quicker
                Path(scratch, name).rename(home)
    return home
