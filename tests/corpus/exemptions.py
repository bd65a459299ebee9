"""Why a value cannot change a released run: by a rule, or by a listed reason."""

import ast
import tomllib
from functools import cache

from tests.corpus.recordings import CORPUS, recorded_runs

OTHER_TOOLS = (
    "arcs.py", "mistakes.py", "move_mistakes.py", "notes.py", "physics/clock.py", "presses.py",
    "probe.py", "sound.py",
)  # fmt: skip


def rule_for(value):
    """The rule that puts a value outside the corpus, if one does. Every other value is tried."""
    if value.file in OTHER_TOOLS:
        return "in a module that a replay does not use"
    for parent in value.parents:
        match parent:
            case (
                ast.FunctionDef(name="state_key" | "phase")
                | ast.Assign(targets=[ast.Name(id="solver_range")])
                | ast.AnnAssign(target=ast.Name(id="keeps_walls"))
                | ast.keyword(arg="seen_by_solver")
            ):
                return "read only by the solver"
            case (
                ast.ClassDef(name="Event")
                | ast.FunctionDef(name="emit" | "emit_at")
                | ast.Call(func=ast.Attribute(attr="emit" | "emit_at"))
            ):
                return "part of an event, which only the view and the sounds read"
            case ast.Assign(targets=[ast.Name(id="animations")]):
                return "read only by the view"
            case ast.keyword(arg="strict"):
                return "a check of lengths, which changes no result"
            case ast.Assign(
                targets=[ast.Subscript(ast.Name(id="REVISIONS"), ast.Constant(revision))]
            ) if revision not in _released_revisions():
                return "in the record of a revision that is not yet released"
    return None


def listed_reasons():
    """By file and marked line, from survivors.toml."""
    groups = tomllib.loads((CORPUS / "survivors.toml").read_text("utf-8"))["survivors"]
    return {value: group["reason"] for group in groups for value in group["values"]}


@cache
def _released_revisions():
    return {recorded.get("revision", 1) for recorded in recorded_runs()}
