"""What a page runs in place of main.py, when it has a maker's code.

That code comes with the modules that it needs and Ledgeling's first download lacks. They are
found only once this has run, so it is a module by itself, outside the package.
"""

import sys
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader, SourcelessFileLoader

ADDED = "/own/added"


class AddedModules:
    """`sys.path` will not do: a bundled package looks in no folder for its other modules."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        folder = "/".join([ADDED, *name.split(".")[:-1]])
        finder = FileFinder(folder, (SourcelessFileLoader, [".pyc"]), (SourceFileLoader, [".py"]))
        spec = finder.find_spec(name)
        return spec if spec and spec.loader else None


def prepare(document: str) -> None:
    """As `preload_export.prepare`, with the maker's code. A live page has none yet."""
    import game.user_game.session  # noqa: F401
    from game import preload_export
    from game.user_game.built import built_registry

    preload_export.prepare(document, built_registry())


if __name__ == "__main__":
    from game.user_game.page import start

    start()
else:  # the page imports this module before it runs it
    sys.meta_path.append(AddedModules())
