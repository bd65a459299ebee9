"""Reads TOML as people type and save it, for level files and packs."""

import re
import tomllib
from collections.abc import Sequence
from typing import Any

from game.levels.files.limits import MAX_FILE_BYTES
from game.levels.files.toml_errors import explain
from game.strings import InputError

Table = dict[str, Any]

_STRINGS_AND_COMMENTS = (
    r"(?s)#[^\n]*"
    r"|'{3}.*?(?:'{3,5}|\Z)|'[^'\n]*'?"
    r'|"{3}(?:\\.|[^"]|"(?!""))*+"{0,5}|"(?:\\.|[^"\n])*+"?'
)
# tomllib's time and memory grow with the square of the parts in a key such as a.b.c.
_DEEP_KEY = r"(?:\.[ \t]*+[\w-]++[ \t]*+){32}"


def decode(content: bytes) -> str:
    if len(content) > MAX_FILE_BYTES:
        raise InputError("level.big_file", limit=MAX_FILE_BYTES // 1_000_000)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("level.not_utf8") from None


def normalized(text: str) -> str:
    # Text copied from a web page or a chat often has no-break spaces.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def parse_table(text: str) -> Table:
    """`text` has been normalized."""
    if re.search(_DEEP_KEY, re.sub(_STRINGS_AND_COMMENTS, "_", text)):
        raise InputError("level.deep_key")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise explain(text, str(error)) from None


def lower_keys(table: Table) -> Table:
    lowered: Table = {}
    for name, value in table.items():
        if name.lower() in lowered:
            raise InputError("level.twice", name=name[:40])
        lowered[name.lower()] = value
    return lowered


def typed(table: Table, name: str, default: object) -> Any:
    value = table.get(name, default)
    if type(value) is not type(default):
        raise InputError(f"level.not_{type(default).__name__}", name=name)
    return value


def choice(table: Table, name: str, known: Sequence[str]) -> str:
    value: str = typed(table, name, known[0]).strip().lower()
    if value not in known:
        raise InputError(
            "level.unknown_value", name=name, value=repr(value[:40]), known=", ".join(known)
        )
    return value


def check_keys(table: Table, known: Sequence[str]) -> Table:
    for name in table:
        if name not in known:
            raise InputError("level.unknown_key", name=name[:40], known=", ".join(known))
    return table
