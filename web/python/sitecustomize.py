"""Imports the bundle's modules from tables of bytecode. Python runs this as it starts.

A table is a marshalled dictionary, so finding a module is one look-up and no file access.
"""

import gc
import marshal
import os
import sys
import unicodedata
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False  # neither `typing` nor `types` can be imported yet
if TYPE_CHECKING:
    from types import CodeType, ModuleType

TABLES = "/assets/bytecode"


class TableImporter:
    def __init__(self) -> None:
        self.tables: set[str] = set()
        self.modules: dict[str, tuple[str, bytes]] = {}  # name -> source path, marshalled code

    def read_new_tables(self) -> None:
        os.makedirs(TABLES, exist_ok=True)  # Python starts before any has arrived
        for name in set(os.listdir(TABLES)) - self.tables:
            self.tables.add(name)
            with open(f"{TABLES}/{name}", "rb") as table:
                self.modules.update(marshal.loads(table.read()))

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.modules:
            self.read_new_tables()
        if name not in self.modules:
            return None
        path, _code = self.modules[name]
        is_package = path.endswith("/__init__.py")
        spec = ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        spec.cached = path  # or Python would work out a name in __pycache__, which is slow
        return spec

    def get_code(self, name: str) -> "CodeType":
        code: CodeType = marshal.loads(self.modules[name][1])
        return code

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        exec(self.get_code(module.__name__), module.__dict__)


# The build empties the tables that these would read: see web/build/unused_data.py.
for region in ("cn", "hk", "iso2022", "jp", "kr", "tw"):
    sys.modules[f"_codecs_{region}"] = None  # type: ignore[assignment]
for reader in ("name", "lookup", "ucd_3_2_0", "_ucnhash_CAPI"):
    delattr(unicodedata, reader)

gc.disable()  # imports make no garbage worth finding; the frame loop turns it on again
sys.meta_path.insert(-1, TableImporter())  # just before the search of the file system
