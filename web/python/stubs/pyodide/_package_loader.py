"""What Pyodide reads from here as it starts. The bundle installs no packages."""

from pyodide_js import loadedPackages  # a copy of memory is refused unless Python holds this


class _Folder:
    def __str__(self):
        return "/usr/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages():
    pass
