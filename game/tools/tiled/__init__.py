"""Maps from and for the Tiled editor."""

from collections.abc import Callable
from pathlib import Path

MAX_TILED_BYTES = 10_000_000  # Tiled spends several bytes on each cell of each layer

Admit = Callable[[Path], None]  # is asked about each file that a map names, and raises to refuse


def admit_any(_path: Path) -> None:
    """A map by itself may keep its tilesets anywhere."""
