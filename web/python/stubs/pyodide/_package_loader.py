"""What Pyodide reads from here as it starts. The bundle installs no packages."""

from pathlib import Path

from pyodide_js import loadedPackages  # a copy of memory is refused unless Python holds this

SITE_PACKAGES = Path("/lib/python3.13/site-packages")
DSO_DIR = Path("/usr/lib")


def init_loaded_packages():
    pass
