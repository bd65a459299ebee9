"""What a page runs in place of main.py, when it has a maker's code.

That code comes with the modules that it needs and Ledgeling's first download lacks. They are
found only once this has run, so it is a module by itself, outside the package.
"""

import sys
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader, SourcelessFileLoader
from pathlib import Path

ADDED = "/own/added"
WHOLE = "/own/whole"  # library modules of which Ledgeling has only a stub


class FolderFinder:
    """`sys.path` will not do: a bundled package looks in no folder for its other modules."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        folder = "/".join([self._folder, *name.split(".")[:-1]])
        finder = FileFinder(folder, (SourcelessFileLoader, [".pyc"]), (SourceFileLoader, [".py"]))
        spec = finder.find_spec(name)
        return spec if spec and spec.loader else None


def find_own_modules() -> None:
    sys.meta_path.append(FolderFinder(ADDED))
    if Path(WHOLE).is_dir():
        sys.meta_path.insert(0, FolderFinder(WHOLE))
        for file in Path(WHOLE).iterdir():
            sys.modules.pop(file.stem, None)


if __name__ == "__main__":
    find_own_modules()

    from game.user_game.page import start

    start()
