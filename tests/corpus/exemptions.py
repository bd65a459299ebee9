"""Why a value cannot change a run of version 1: by a rule, or by a listed reason."""

import ast
import sys
import tomllib
from functools import cache

from game.sim.revisions import FIRST, NEWEST
from game.sim.run import final_world
from game.sim.tuning import RULES
from tests.corpus.mutants import SIM, find_uses
from tests.corpus.recordings import CORPUS, VERSION_1, open_link, recorded_runs

FIRST_RULES = ("modern", "classic")
OTHER_TOOLS = ("arcs.py", "clock.py", "probe.py")
FOR_THE_SOLVER = {"state_key", "phase", "solver_range"}
FOR_EVENTS = {"Event", "emit", "emit_at"}


def rule_for(value):
    """The rule that puts a value outside the corpus, if one does."""
    names = _names_round(value)
    if value.file in OTHER_TOOLS:
        return "in a module that a replay does not use"
    if names & FOR_THE_SOLVER:
        return "read only by the solver"
    if names & FOR_EVENTS:
        return "part of an event, which only the view and the sounds read"
    if _is_in_a_later_revision(value) or _is_used_only_later(value):
        return "used only by later revisions or rule sets"
    return None


def listed_reasons():
    """By file and marked line, from survivors.toml."""
    groups = tomllib.loads((CORPUS / "survivors.toml").read_text("utf-8"))["survivors"]
    return {value: group["reason"] for group in groups for value in group["values"]}


def _names_round(value):
    """Those of the function or class that holds it, the call that takes it, and what it sets."""
    names = set()
    for parent in value.parents:
        match parent:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.Call(func=ast.Attribute(attr=name))
            ):
                names.add(name)
    return names


def _is_in_a_later_revision(value):
    match value.parents[::-1]:
        case _, ast.Assign(targets=[ast.Name(id="REVISIONS")]), ast.Dict() as table, *_:
            at = [key.value for key in table.keys].index(FIRST)
            return value.node not in (table.keys[at], *ast.walk(table.values[at]))
    return False


def _is_used_only_later(value):
    match value.parents[::-1]:
        case _, ast.Assign(targets=[ast.Name(id=constant)]), *_:
            uses = find_uses(constant)
        case _:
            uses = {(value.path, value.node.lineno)}
    first, later = _lines_run()
    return uses & later and not uses & first


@cache
def _lines_run():
    """The lines that the corpus runs as recorded, and those that its buttons run when moved on."""
    runs = [open_link(recorded["link"]) for recorded in recorded_runs(VERSION_1.name)]
    first = _trace(runs)
    carried = [(level, run._replace(revision=NEWEST)) for level, run in runs]
    new_rules = [rules for rules in RULES if rules not in FIRST_RULES]
    carried += [(level._replace(rules=rules), run) for level, run in carried for rules in new_rules]
    later = (open_link(it["link"]) for it in recorded_runs() if it["release"] != VERSION_1.name)
    return first, _trace([*carried, *later])


def _trace(runs):
    unseen, lines = {}, set()
    paths = {str(path): path for path in SIM.rglob("*.py")}

    def on_call(frame, *_):
        code = frame.f_code
        if code not in unseen:
            body = {line for *_, line in code.co_lines() if line} - {code.co_firstlineno}
            unseen[code] = body if code.co_filename in paths else set()
        return on_line if unseen[code] else None  # tracing is slow, so stop once all is seen

    def on_line(frame, *_):
        if frame.f_lineno in unseen[frame.f_code]:
            unseen[frame.f_code].remove(frame.f_lineno)
            lines.add((paths[frame.f_code.co_filename], frame.f_lineno))
        return on_line

    before = sys.gettrace()
    sys.settrace(on_call)
    try:
        for level, run in runs:
            final_world(level, run)
    finally:
        sys.settrace(before)
    return lines
