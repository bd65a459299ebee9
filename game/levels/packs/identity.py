"""A pack's ID, which outlasts every edit. An exported game keeps its players' saves under it."""

import re

from game.strings import InputError

ID_DIGITS = 12  # hexadecimal


def short_hash(text: str) -> str:
    from hashlib import sha256  # the title screen needs none

    return sha256(text.encode()).hexdigest()[:ID_DIGITS]


def title_id(title: str, author: str) -> str:
    """For a pack that has no ID. Release 0.2.0's builds kept their players' saves under this."""
    return short_hash(ascii((title, author)))


def check_id(text: object) -> str:
    if not (isinstance(text, str) and re.fullmatch(f"[0-9a-fA-F]{{{ID_DIGITS}}}", text)):
        raise InputError("pack.bad_id", size=ID_DIGITS)
    return text.lower()
