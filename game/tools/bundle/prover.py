"""Imports the whole game on the cut-down library, and sorts the modules by when they are needed.

Runs inside Pyodide, in /job, after the compiler. It imports nothing that Pyodide has not.
"""

import importlib
import json
import marshal
import sys
from pathlib import Path
from types import ModuleType

JOB = Path("/job")
NO_SHARING = 2  # the last marshal version whose output does not depend on reference counts


def load(names: list[str], needs: dict[str, list[str]], unless: tuple[str, ...] = ()) -> None:
    for name in names:
        for module in (*needs[name], name):
            if module != "main" and not f"{module}.".startswith(unless):  # main starts the game
                importlib.import_module(module)


def main() -> None:
    table: dict[str, tuple[str, bytes]] = marshal.loads((JOB / "everything").read_bytes())
    needs: dict[str, list[str]] = json.loads((JOB / "needs.json").read_bytes())
    late = tuple(f"{package}." for package in json.loads((JOB / "late.json").read_bytes()))
    sys.modules["ledgeling_page"] = page = ModuleType("ledgeling_page")
    vars(page)["page"] = None
    Path("/assets/assets").symlink_to(JOB / "game" / "assets")

    load([name for name in needs if not f"{name}.".startswith(late)], needs, unless=late)
    early = {"main", *sys.modules}
    load(list(needs), needs)

    tables: dict[str, dict[str, tuple[str, bytes]]] = {"game": {}, "library": {}, "extras": {}}
    for name, entry in sorted(table.items()):
        spec = getattr(sys.modules.get(name), "__spec__", None)
        if getattr(spec, "origin", None) == "frozen":
            continue  # it is part of the interpreter
        tables["extras" if name not in early else "game" if name in needs else "library"][name] = (
            entry
        )
    (JOB / "tables").mkdir()
    for title, modules in tables.items():
        (JOB / "tables" / title).write_bytes(marshal.dumps(modules, NO_SHARING))


if __name__ == "__main__":
    main()
