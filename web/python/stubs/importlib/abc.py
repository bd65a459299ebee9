"""The two base classes of Pyodide's importer. The whole needs `importlib.resources`."""

from importlib._abc import Loader


class MetaPathFinder:
    pass
