"""Compiles the game and all that it could import. Runs inside Pyodide, in /job.

Follows every import statement, those inside functions too, and stops the build at one of the
game's that leads nowhere.
"""

import ast
import codecs
import encodings
import importlib.util
import json
import marshal
import sys
import tarfile
import warnings
from collections.abc import Iterator
from modulefinder import ModuleFinder
from opcode import opmap
from pathlib import Path
from types import CodeType
from typing import Any
from zipfile import ZipFile

from bytecode import compiled

JOB = Path("/job")
GAME_HOME, LIBRARY_HOME = "assets", "lib/python3.13"
# Python imports these before the table importer is there, so they are ordinary files.
BEFORE_IMPORTER = ("encodings", "encodings.aliases", "encodings.utf_8", "sitecustomize")
OUR_LIBRARY = ("sitecustomize.py", "named_tuples.py")
# What Pyodide imports by name from C and JavaScript.
RUNTIME = (
    *("_pyodide._core_docs", "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind"),
    *("pyodide._package_loader", "pyodide.code", "pyodide.ffi"),
    *("asyncio", "collections.abc", "inspect", "traceback"),
)
# The library imports these only inside functions that are no use in a page.
LEFT_OUT = (
    *("_pyrepl", "argparse", "doctest", "getopt", "pdb", "pydoc", "unittest"),  # at a terminal
    *("email", "http", "multiprocessing", "socketserver", "ssl", "webbrowser"),  # on a network
    *("concurrent", "logging", "signal", "socket", "subprocess"),  # with an operating system
    *("importlib.metadata", "importlib.readers", "pkgutil", "py_compile"),  # with packages
    "encodings.mbcs",  # on Windows
)
# Their stubs have what a start needs, and pass other names on to the whole, in the extras.
ABRIDGED = ("inspect", "traceback")
# What reads the names of characters, which the trimmed runtime lacks.
NEEDS_NAMES = {"lookup", "name", "ucd_3_2_0"}
FROM_THE_PAGE = {"ledgeling_page"}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def read_sources(folder: Path) -> dict[str, bytes]:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*.py")}


def code_within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_within(constant)


def imports(code: CodeType, package: str) -> Iterator[tuple[str, list[str]]]:
    """Each imported module, with the names taken from it."""
    for part in code_within(code):
        if opmap["IMPORT_NAME"] not in part.co_code[::2]:
            continue
        for kind, found in ModuleFinder().scan_opcodes(part):
            if kind != "store":
                details: Any = found if kind == "relative_import" else (0, *found)
                level, names, module = details
                yield importlib.util.resolve_name("." * level + module, package), names or []


def without_annotations(source: bytes) -> ast.Module:
    """Python would evaluate each at the start. Those that define a class's fields stay.

    Quoted types go too: `typing` compiles them, and the first `compile` sets up all of `ast`.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):
            node.annotation = ast.copy_location(ast.Name("object", ast.Load()), node)
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "TypeVar":
            node.keywords = []
        elif isinstance(node, ast.ClassDef):
            node.bases = list(map(without_quoted_argument, node.bases))
    return tree


def without_quoted_argument(base: ast.expr) -> ast.expr:
    match base:
        case ast.Subscript(generic, ast.Constant(str())):
            return generic
    return base


def with_quick_tuples(tree: ast.Module) -> ast.Module:
    """Follows an import of `typing.NamedTuple` with one of web/python/named_tuples.py's."""
    for at, node in enumerate(tree.body):
        from_typing = isinstance(node, ast.ImportFrom) and node.module == "typing"
        if from_typing and "NamedTuple" in ast.unparse(node):
            tree.body[at + 1 : at + 1] = ast.parse("from named_tuples import NamedTuple").body
    return tree


def codecs_named(code: CodeType) -> Iterator[str]:
    """Codecs are imported by name, so any string that names one counts as an import."""
    for part in code_within(code):
        for text in part.co_consts:
            if isinstance(text, str) and text.isascii() and text.replace("-", "_").isidentifier():
                try:
                    name = encodings.normalize_encoding(codecs.lookup(text).name)
                except LookupError:
                    continue
                yield f"encodings.{encodings.aliases.aliases.get(name, name)}"


class Compiler:
    def __init__(self) -> None:
        with ZipFile("/lib/python313.zip") as stock:
            library = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
        stubs = read_sources(JOB / "stubs")
        library |= {f"_whole_{name}.py": library[f"{name}.py"] for name in ABRIDGED}
        library |= stubs | {name: (JOB / name).read_bytes() for name in OUR_LIBRARY}
        self.stubbed = set(map(module_name, stubs)) - {"asyncio"}  # the game calls only its `run`
        self.sources = {
            module_name(path): (f"/{home}/{path}", source)
            for home, files in ((LIBRARY_HOME, library), (GAME_HOME, read_sources(JOB / "game")))
            for path, source in files.items()
        }
        self.game = sorted(name for name in self.sources if self.is_game(name))
        self.table: dict[str, tuple[str, bytes]] = {}
        self.needs: dict[str, list[str]] = {}  # for each of the game's modules

    def is_game(self, name: str) -> bool:
        return self.sources[name][0].startswith(f"/{GAME_HOME}/")

    def ships(self, name: str) -> bool:
        return name in self.sources and not any(
            f"{name}.".startswith(f"{out}.") for out in LEFT_OUT
        )

    def add(self, name: str) -> None:
        if name in self.table or not self.ships(name):
            return
        path, source = self.sources[name]
        is_typed = self.is_game(name) or name == "tomllib._parser"  # whose types are all quoted
        tree = with_quick_tuples(without_annotations(source)) if is_typed else source
        self.table[name] = path, compiled(tree, path, with_lines=self.is_game(name))
        code = marshal.loads(self.table[name][1])
        parent = name.rpartition(".")[0]
        needs = {parent} - {""}
        for module, names in imports(code, name if path.endswith("/__init__.py") else parent):
            needs |= {module} | ({f"{module}.{each}" for each in names} & self.sources.keys())
            if self.is_game(name):
                self.check(name, module, names)
        if self.is_game(name):
            needs.update(self.codecs(name, code))
            self.needs[name] = sorted(filter(self.ships, needs))
        for need in sorted(needs):
            self.add(need)

    def codecs(self, name: str, code: CodeType) -> Iterator[str]:
        for codec in codecs_named(code):
            if b"_multibytecodec" not in self.sources[codec][1]:
                yield codec
            elif not name.startswith("segno."):  # which is given bytes, so encodes nothing
                raise ImportError(f"{name} names {codec}, which is not in the bundle")

    def check(self, importer: str, module: str, names: list[str]) -> None:
        if module == "unicodedata" and (not names or NEEDS_NAMES & set(names)):
            raise ImportError(f"{importer} must import only unicodedata's functions without names")
        built_in = module in sys.builtin_module_names or module in ("collections.abc", "os.path")
        # main.py names the host of every target, and imports only its own.
        other_host = importer == "main" and module.startswith(("pygame", "game.hosts."))
        whole = self.ships(module) and module not in self.stubbed
        other_system = (importer, module) == ("png", "msvcrt")  # only pypng's command uses it
        if not (whole or built_in or other_host or other_system or module in FROM_THE_PAGE):
            raise ImportError(f"{importer} imports {module}, which is not in the bundle")


def main() -> None:
    warnings.simplefilter("ignore")
    compiler = Compiler()
    for name in (*BEFORE_IMPORTER, *RUNTIME, *compiler.game):
        compiler.add(name)

    first = JOB / "first"
    for name in BEFORE_IMPORTER:
        path, code = compiler.table.pop(name)
        file = first / f"{path[1:]}c"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(importlib.util.MAGIC_NUMBER.ljust(16, b"\0") + code)
    (JOB / "everything").write_bytes(marshal.dumps(compiler.table))
    (JOB / "needs.json").write_text(json.dumps(compiler.needs, sort_keys=True))
    with tarfile.open(JOB / "everything.tar", "w", format=tarfile.USTAR_FORMAT) as archive:
        archive.add(JOB / "everything", f"{GAME_HOME}/bytecode/everything")
        for file in first.rglob("*.pyc"):
            archive.add(file, file.relative_to(first).as_posix())


if __name__ == "__main__":
    main()
