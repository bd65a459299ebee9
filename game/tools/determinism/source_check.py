"""The faults that can be read in the source: chance, clocks, and what differs between machines."""

import ast
from collections.abc import Iterator

from game.user_code.errors import at_line

CHANCE = (
    "gives another result in each replay. Use ledgeling.roll(1, 6, world.tick), which looks "
    "random but follows from its arguments."
)
CLOCK = "reads the clock, which no replay repeats. Use world.tick, which counts 60 a second."
ROUNDING = (
    "can round differently in a player's browser. Use whole numbers: "
    "ledgeling.wave(world.tick, period, size) for a sine, or math.isqrt for a distance."
)
ADDRESS = "differs from one start to the next. Tell things apart by their name or their cell."
SHARED_STATE = (
    "is shared by every ghost, replay and branch of the solver. Keep it in a ledgeling.Variable, "
    "with world.get and world.set, or in a field of a creature."
)
SET_ORDER = "The order of a set differs from one start to the next. Use a tuple, or sorted()."

_INEXACT = (
    *("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh"),
    *("exp", "log", "log2", "log10", "pow", "hypot", "dist"),
)
# A name stands for everything inside it too.
ADVICE = {
    **dict.fromkeys(("random", "secrets", "uuid", "os.urandom"), CHANCE),
    **dict.fromkeys(("time", "datetime.date.today"), CLOCK),
    **{f"datetime.datetime.{name}": CLOCK for name in ("now", "utcnow", "today")},
    **{f"math.{name}": ROUNDING for name in _INEXACT},
    **dict.fromkeys(("builtins.hash", "builtins.id"), ADDRESS),
}
SEEDED = "random.Random"


def faults(tree: ast.Module, file: str) -> list[str]:
    found = dict(sorted(_find(tree)))  # one for each line
    return [at_line(file, line, message) for line, message in found.items()]


def _find(tree: ast.Module) -> Iterator[tuple[int, str]]:
    imported = _imported_names(tree)
    sets = {
        target.id
        for node in tree.body
        if isinstance(node, ast.Assign) and _is_set(node.value, set())
        for target in node.targets
        if isinstance(target, ast.Name)
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name = _full_name(node.func, imported)
            advice = next((ADVICE[it] for it in ADVICE if f"{name}.".startswith(f"{it}.")), "")
            if advice and not (name == SEEDED and node.args):
                yield node.lineno, f"{ast.unparse(node.func)}() {advice}"
        elif isinstance(node, ast.Global):
            yield node.lineno, f"The global {node.names[0]} {SHARED_STATE}"
        elif isinstance(node, ast.For | ast.comprehension) and _is_set(node.iter, sets):
            yield node.iter.lineno, SET_ORDER


def _imported_names(tree: ast.Module) -> dict[str, str]:
    """The full name of what each import binds, so that `from random import choice` is seen."""
    names = {"hash": "builtins.hash", "id": "builtins.id"}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                names[alias.asname or top] = alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom) and not node.level:
            for alias in node.names:
                taken = _public_names(node.module) if alias.name == "*" else [alias.name]
                names |= {alias.asname or it: f"{node.module}.{it}" for it in taken}
    return names


def _public_names(module: str | None) -> list[str]:
    """What a star imports, for those modules that matter here."""
    is_watched = module in {name.partition(".")[0] for name in ADVICE}
    return dir(__import__(module)) if module and is_watched else []


def _full_name(node: ast.expr, imported: dict[str, str]) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_full_name(node.value, imported)}.{node.attr}"
    return imported.get(node.id, "") if isinstance(node, ast.Name) else ""


def _is_set(node: ast.expr, sets: set[str]) -> bool:
    match node:
        case ast.Set() | ast.SetComp() | ast.Call(func=ast.Name(id="set" | "frozenset")):
            return True
    return isinstance(node, ast.Name) and node.id in sets
