"""Compiles a maker's code, plays it, and sorts the modules that it needs by when it needs them.

Runs in the trimmed Pyodide, in /job, on Ledgeling's first download and `library_tar`. At its top
it imports only what that download has, so that all else which is imported is the game's need.
"""

import json
import marshal
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

JOB = Path("/job")
NO_SHARING = 2  # the last marshal version whose output does not depend on reference counts
SCREEN = ["Screen", 390, 844, [0, 0, 390, 844], 1]
FRAMES, LONGEST_WAIT = 4, 120  # frames on each screen, and at most while it opens
SKIP_LESSON = ["Key", "Enter", True], ["Key", "Enter", False]
# Opening a level does not import these, but a rule can bring them about at any moment.
FOR_RULES = ("game.scenes.play.said_line", "game.view.own_effects")
LIVE = "game.user_game.live"  # which takes code from a server, so no built site may have it


class StandIn:
    """For the page, or any part of it. Unless it is given an answer, a call does nothing."""

    def __init__(self, **answers: object) -> None:
        vars(self).update(answers)

    def __getattr__(self, name: str) -> "StandIn":
        return StandIn()

    def __call__(self, *_: object) -> Any:
        return None


class MistakeError(Exception):
    pass


def compile_makers(sources: dict[str, str]) -> bytes:
    from game.user_code.errors import naming_lines
    from game.user_code.loader import compile_modules

    with naming_lines():
        compiled = compile_modules({path: text.encode("latin-1") for path, text in sources.items()})
    return marshal.dumps(compiled, NO_SHARING)  # type: ignore[arg-type]


def play(pack: str) -> None:
    """Opens the title and each level, as in a page whose extras have yet to arrive."""

    def report(message: str) -> None:
        raise MistakeError(message)

    page = StandIn(
        locale="en", ownPack=pack, shareUrl="", storage=StandIn(keys=list), extras=StandIn(ready=0)
    )
    sys.modules["ledgeling_page"] = module = ModuleType("ledgeling_page")
    vars(module).update(page=page, own_code=StandIn(isLive=False, report=report))
    step = import_module("game.hosts.frame_loop").start("own_main")
    times = iter(range(sys.maxsize))

    def send(*events: object) -> None:
        step(next(times), json.dumps(events))
        for _ in range(LONGEST_WAIT):
            state = json.loads(str(page.state()))
            if state["busy"] or state["scene"] == "waiting":
                step(next(times), "")
            else:
                break
        for _ in range(FRAMES):
            step(next(times), "")

    send(SCREEN)
    document = json.loads(pack)
    for number in range(sum(len(world["levels"]) for world in document["facts"]["worlds"])):
        send(["Address", f"pack={document['name']}/{number + 1}"])
        send(*SKIP_LESSON)


def replay_wins(pack: str) -> None:
    from game.levels.packs.document import parse_pack
    from game.levels.reference import resolve_entry
    from game.sim.run import final_world
    from game.user_game.built import built_registry

    registry = built_registry()
    for entry in parse_pack(**json.loads(pack)).levels:
        found = resolve_entry(entry, registry)
        if not found.solution or final_world(found.level, found.solution).outcome != "won":
            raise MistakeError(
                f"The run that wins the level {entry.name} here does not win it in a browser. "
                '"ledgeling check" looks for rules that do not play the same way each time.'
            )


def import_all(imports: list[Any]) -> None:
    """Also those in functions that playing did not reach."""
    for module, names, file, line, is_optional in imports:
        try:
            __import__(module, fromlist=names)
        except ImportError as error:
            if not is_optional:
                problem = f"{module} cannot run in a browser, whose Python has no {error.name}."
                raise MistakeError(f"{file}, line {line}: {problem}") from None


def compiled(file: Path) -> CodeType:
    return compile(file.read_bytes(), file, "exec", dont_inherit=True, optimize=2)


def as_pyc(code: CodeType) -> bytes:
    from importlib.util import MAGIC_NUMBER

    return MAGIC_NUMBER.ljust(16, b"\0") + marshal.dumps(code, NO_SHARING)


def code_of(spec: ModuleSpec) -> CodeType:
    if str(spec.origin).startswith("/own/"):
        return compiled(Path(str(spec.origin)))
    return spec.loader.get_code(spec.name)  # type: ignore[union-attr,no-any-return]


def write(archive: str, path: str, content: bytes) -> None:
    file = JOB / "out" / archive / path.lstrip("/")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def write_module(archive: str, spec: ModuleSpec, code: CodeType) -> None:
    path = str(spec.origin)
    if not path.startswith("/own/"):  # it is from the extras
        is_package = spec.submodule_search_locations is not None
        path = f"/own/added/{spec.name.replace('.', '/')}{'/__init__' * is_package}.py"
    write(archive, f"{path}c", as_pyc(code))


def could_import(spec: ModuleSpec, code: CodeType) -> Iterator[str]:
    """By every import statement, those inside functions too."""
    from compiler import LEFT_OUT, imports  # type: ignore[import-not-found]

    for module, names in imports(code, spec.parent):
        parts = module.split(".")
        wanted = [".".join(parts[: end + 1]) for end in range(len(parts))]
        for name in (*wanted, *(f"{module}.{it}" for it in names)):
            if not f"{name}.".startswith(tuple(f"{it}." for it in (*LEFT_OUT, LIVE))):
                yield name


def build(task: dict[str, Any], unpack_extras: Callable[[], None]) -> None:
    ledgelings = list(sys.meta_path)

    def is_bundled(name: str) -> bool:
        """Built in, or in what has been unpacked."""
        return any(finder.find_spec(name, []) for finder in ledgelings)

    at_start, own_main = set(sys.modules), import_module("own_main")
    added = own_main.AddedModules()
    Path("/own/code").write_bytes(makers := compile_makers(task["sources"]))
    for name in sys.modules.keys() - at_start:  # a page compiles nothing
        del sys.modules[name]

    early = {name for finder in ledgelings for name in getattr(finder, "modules", ())}
    unpack_extras()
    from game.user_code.errors import naming_lines

    with naming_lines():
        play(task["pack"])
        replay_wins(task["pack"])
    import_all(task["imports"])
    for name in FOR_RULES:
        import_module(name)

    first = {
        name: spec
        for name, module in sys.modules.items()
        if (spec := getattr(module, "__spec__", None)) and spec.has_location and spec.name == name
        if name not in early and name not in at_start
    }
    sys.path.append(str(JOB))
    waiting, seen = [("first", spec) for spec in first.values()], set(first)
    while waiting:
        archive, spec = waiting.pop()
        write_module(archive, spec, code := code_of(spec))
        for name in sorted(set(could_import(spec, code)) - seen):
            seen.add(name)
            if not is_bundled(name) and (needed := added.find_spec(name)):
                waiting.append(("later", needed))
    write("first", "/own/code", makers)
    entry = Path(str(own_main.__file__))
    write("first", f"{entry}c", as_pyc(compiled(entry)))


def main(unpack_extras: Callable[[], None]) -> None:
    try:
        build(json.loads((JOB / "task.json").read_bytes()), unpack_extras)
    except Exception as error:
        if type(error).__name__ not in ("MistakeError", "CodeError"):
            raise
        write("mistake", "message", str(error).encode())
