"""Where the game's data files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries assets/, web/ and main.py inside the package; elsewhere they lie beside it.
PROJECT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parent
ASSETS = PROJECT / "assets"
