"""Imports every module in the bundle on the cut-down library, and sorts them by when needed.

Runs inside Pyodide, in /job, after the compiler. It imports only what Pyodide has, so no pathlib.
"""

import importlib
import json
import marshal
import os
import sys
from types import ModuleType

NO_SHARING = 2  # the last marshal version whose output does not depend on reference counts


def read(name: str) -> bytes:
    with open(f"/job/{name}", "rb") as file:
        return file.read()


def main() -> None:
    for_pyodide = set(sys.modules)
    table: dict[str, tuple[str, bytes]] = marshal.loads(read("everything"))
    needs: dict[str, list[str]] = json.loads(read("needs.json"))
    late = tuple(f"{package}." for package in json.loads(read("late.json")))
    sys.modules["ledgeling_page"] = page = ModuleType("ledgeling_page")
    vars(page)["page"] = None
    os.symlink("/job/game/assets", "/assets/assets")

    def is_early(name: str) -> bool:
        return not f"{name}.".startswith(late)

    for name in filter(is_early, needs):
        for module in filter(is_early, (*needs[name], name)):
            if module != "main":  # which would start the game
                importlib.import_module(module)
    early = {"main", *sys.modules}
    for name in sorted(table.keys() - early):
        importlib.import_module(name)

    tables: dict[str, dict[str, tuple[str, bytes]]] = {"game": {}, "library": {}, "extras": {}}
    for name, entry in sorted(table.items()):
        spec = getattr(sys.modules.get(name), "__spec__", None)
        if getattr(spec, "origin", None) == "frozen":
            continue  # it is part of the interpreter
        owner = "library" if name in for_pyodide else "game"
        tables[owner if name in early else "extras"][name] = entry
    os.mkdir("/job/tables")
    for title, modules in tables.items():
        with open(f"/job/tables/{title}", "wb") as file:
            file.write(marshal.dumps(modules, NO_SHARING))


if __name__ == "__main__":
    main()
