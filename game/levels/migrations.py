"""Every stored format is read through a chain of migrations that starts at version 1."""

from collections.abc import Callable, Sequence
from typing import Any

Document = dict[str, Any]
# The first takes version 1 to version 2, and so on. A released one never changes.
Migrations = Sequence[Callable[[Document], Document]]


class NewerError(ValueError):
    """The data is from a later release."""


def current_version(migrations: Migrations) -> int:
    return len(migrations) + 1


def migrate(document: Document, version: Any, migrations: Migrations) -> Document:
    """The document in the current version's form. ValueError if `version` is not a known one."""
    current = current_version(migrations)
    if isinstance(version, int) and version > current:
        raise NewerError(version)
    if version not in range(1, current + 1):
        raise ValueError(version)
    for migration in migrations[int(version) - 1 :]:
        document = migration(document)
    return document
