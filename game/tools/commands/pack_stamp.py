"""Writes a pack's ID, edition and address into its pack.toml, and leaves the rest as it is."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Mapping

from game.levels.packs.folder import STAMP_KEYS, PackFile, read_pack
from game.strings import InputError
from game.tools.messages import CommandError


def stamp_of(file: PackFile) -> dict[str, object]:
    return {key: value for key in STAMP_KEYS if (value := getattr(file, key))}


def with_stamp(content: bytes, wanted: PackFile) -> bytes:
    """The file's content, changed so that it reads as `wanted`."""
    old = stamp_of(read_pack(content))
    changes = {key: value for key, value in stamp_of(wanted).items() if value != old.get(key)}
    mark = BOM_UTF8 if content.startswith(BOM_UTF8) else b""
    stamped = mark + _with_values(content.removeprefix(mark).decode(), changes).encode()
    try:
        if read_pack(stamped) == wanted:
            return stamped
    except InputError:
        pass
    raise CommandError("one of its values takes several lines")


def _with_values(text: str, values: Mapping[str, object]) -> str:
    """A new key goes at the top, where it is outside every table."""
    newline, added = "\r\n" if "\r\n" in text else "\n", ""
    for key, value in values.items():
        literal = json.dumps(value, ensure_ascii=False)
        line = rf"""(?im)^[ \t]*["']?{key}["']?[ \t]*=[ \t]*("[^"\r\n]*"|'[^'\r\n]*'|\w+)"""
        if found := re.search(line, text):
            text = text[: found.start(1)] + literal + text[found.end(1) :]
        else:
            added += f"{key} = {literal}{newline}"
    return added + text
