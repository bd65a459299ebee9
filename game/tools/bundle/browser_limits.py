"""Finds what a maker's code asks for that a page does not have. None of the code is run."""

import ast
import sys
from collections.abc import Iterator
from typing import NamedTuple

from game.user_code.compiler import parse
from game.user_code.errors import CodeError, at_line
from game.user_code.loader import OUR_PACKAGE, Sources, module_name

_LACKING = {
    "no windows of its own": ("tkinter", "turtle", "curses", "idlelib", "webbrowser", "winsound"),
    "no sockets": (
        *("socket", "socketserver", "ssl", "select", "selectors", "http", "urllib.request"),
        *("ftplib", "imaplib", "poplib", "smtplib", "wsgiref", "xmlrpc"),
    ),
    "no other processes": ("subprocess", "multiprocessing", "signal", "pty"),
    "one thread, which no rule may hold up": ("threading", "concurrent", "asyncio"),
    "no files": ("sqlite3", "dbm", "shelve", "mmap", "fcntl", "importlib.resources", "zoneinfo"),
    "no compiled libraries": ("ctypes",),
    "only the game itself, without its tools": ("game.tools", "game.hosts"),
}
REASONS = {module: reason for reason, modules in _LACKING.items() for module in modules}
NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")
FILE_METHODS = ("read_text", "read_bytes", "write_text", "write_bytes")
NO_FILES = (
    "a page has none of your files, so {call} cannot work there. "
    "Put the data in a Python file, and import that."
)


class Import(NamedTuple):
    """Of a module that is not the maker's own."""

    module: str
    names: list[str]  # taken from it
    file: str
    line: int
    is_optional: bool  # whether a `try` goes on without it


def check_for_browser(sources: Sources, folder: str = "") -> list[Import]:
    """Raises `CodeError` at the first thing that cannot work. `folder` is as for `load_game`."""
    own = {module_name(path).partition(".")[0] for path in sources}
    imports = []
    for path, source in sources.items():
        file = f"{folder}/{path}" if folder else path
        nodes = list(_run_in_a_page(parse(source, file)))
        defined = {it.name for it, _ in nodes if isinstance(it, ast.FunctionDef)}
        for node, is_optional in nodes:
            if isinstance(node, ast.Call) and (call := _file_call(node, defined)):
                raise CodeError(at_line(file, node.lineno, NO_FILES.format(call=call)))
            for module, names, line in _imported(node):
                if module.partition(".")[0] not in own:
                    imports.append(Import(module, names, file, line, is_optional))
    for it in imports:
        if not it.is_optional and (problem := _problem(it)):
            raise CodeError(at_line(it.file, it.line, problem))
    return imports


def _run_in_a_page(node: ast.AST, is_optional: bool = False) -> Iterator[tuple[ast.AST, bool]]:
    """Each node that may run, and whether an ImportError there is caught."""
    yield node, is_optional
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE:
        children = [*node.orelse]
    for child in children:
        is_tried = isinstance(node, ast.Try) and child in node.body and _catches_imports(node)
        yield from _run_in_a_page(child, is_optional or is_tried)


def _catches_imports(statement: ast.Try) -> bool:
    caught = " ".join(ast.unparse(it.type) for it in statement.handlers if it.type)
    return "ImportError" in caught or "ModuleNotFoundError" in caught


def _imported(node: ast.AST) -> Iterator[tuple[str, list[str], int]]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, [], node.lineno) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module, [alias.name for alias in node.names], node.lineno


def _file_call(call: ast.Call, defined: set[str]) -> str:
    match call.func:
        case ast.Name("open") if "open" not in defined:
            return "open()"
        case ast.Attribute(_, name) if name in FILE_METHODS and name not in defined:
            return f"{name}()"
    return ""


def _problem(wanted: Import) -> str:
    package = wanted.module.partition(".")[0]
    if package not in (OUR_PACKAGE, "game", *sys.stdlib_module_names):
        return (
            f"{package} cannot run in a browser. A game can import {OUR_PACKAGE}, "
            "Python's standard library, and its own files."
        )
    for name in (wanted.module, *(f"{wanted.module}.{it}" for it in wanted.names)):
        for module, reason in REASONS.items():
            if f"{name}.".startswith(f"{module}."):
                return f"{module} cannot run in a browser. A page has {reason}."
    return ""
